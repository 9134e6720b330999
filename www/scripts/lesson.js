// Adds syntax highlighting to the solutions in `src/judge/solutions/` at build time, so that the page can
// show them without loading a parser.

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { parser as cpp } from "@lezer/cpp";
import { highlightCode } from "@lezer/highlight";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { parser as rust } from "@lezer/rust";
import { TOKEN_CLASSES } from "../editor/token-classes.js";
import { root } from "./shell.js";

/** @type {Record<string, typeof python>} */
const PARSERS = {
  ".cpp": cpp,
  ".java": java,
  ".js": javascript,
  ".py": python,
  ".rs": rust,
  ".ts": javascript.configure({ dialect: "ts" }),
};

/** @type {(text: string) => string} */
const escaped = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/**
 * Returns `source` as syntax-highlighted HTML, with one line for each line of the source. No
 * `<span>` crosses a line break, so the page can split the HTML into lines and mark one of them.
 * @param {string} name The file's name, whose extension tells the language.
 * @param {string} source
 * @returns {string}
 */
export function coloured(name, source) {
  const parser = PARSERS[extname(name)];
  if (!parser) throw new Error(`www/scripts/lesson.js has no parser for ${name}.`);
  let html = "";
  highlightCode(
    source,
    parser.parse(source),
    TOKEN_CLASSES,
    (text, kind) => {
      html += kind ? `<span class="${kind}">${escaped(text)}</span>` : escaped(text);
    },
    () => {
      html += "\n";
    },
  );
  return html;
}

/** @returns {Record<string, string>} Each of our solutions as coloured HTML, by file name. */
export function colouredSolutions() {
  const folder = join(root, "src/judge/solutions");
  const names = readdirSync(folder, { withFileTypes: true })
    // Skip the hidden files and the folders that other tools leave here, such as `.DS_Store` and
    // `__pycache__`.
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map(({ name }) => name)
    .sort();
  return Object.fromEntries(
    names.map((name) => [name, coloured(name, readFileSync(join(folder, name), "utf8"))]),
  );
}
