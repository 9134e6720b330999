// Adds syntax colours to our solutions at build time, so that the page needs no parser.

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
 * Returns `source` as HTML with the same lines. No span crosses the end of a line, so the page can
 * highlight each line separately.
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
  const folder = join(root, "www/solutions");
  const names = readdirSync(folder, { withFileTypes: true })
    // Editors, file managers and Python leave hidden files and folders behind.
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map(({ name }) => name)
    .sort();
  return Object.fromEntries(
    names.map((name) => [name, coloured(name, readFileSync(join(folder, name), "utf8"))]),
  );
}
