// Adds syntax highlighting to a read-only copy of the learner's code. It uses the same CSS classes
// as the reference solutions, which are highlighted at build time.

import { highlightCode } from "@lezer/highlight";
import { loadParser } from "./parsers.ts";
import { TOKEN_CLASSES } from "./token-classes.js";

export async function colour(listing: Element, language: string): Promise<void> {
  const { parser } = (await loadParser(language)).language;
  const source = listing.textContent;
  const parts: (Node | string)[] = [];
  const add = (textContent: string, className: string): void => {
    parts.push(Object.assign(document.createElement("span"), { textContent, className }));
  };
  highlightCode(source, parser.parse(source), TOKEN_CLASSES, add, () => parts.push("\n"));
  listing.replaceChildren(...parts);
}
