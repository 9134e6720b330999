// Gathers the licence of every package that the built site includes.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ask, read, root } from "./shell.js";
import { MODULES } from "./wasm.js";

/** @typedef {[name: string, text: string]} Licence */

/**
 * Returns the text of a package's licence files. If the package offers a choice, we take MIT.
 * @param {string} folder
 * @param {string} declared The licence that the manifest names. It is used if no file is found.
 */
function textIn(folder, declared) {
  const names = readdirSync(folder).filter((name) => /^(licen[cs]e|copying)/i.test(name));
  const mit = names.filter((name) => /mit/i.test(name));
  const texts = (mit.length > 0 ? mit : names).map((name) =>
    readFileSync(join(folder, name), "utf8"),
  );
  return (
    texts.join("\n") || `${declared}. Its package holds no licence file; the MIT terms are above.`
  );
}

/** @returns {Licence[]} The licences of the crates that are linked into the wasm. */
function crates() {
  const build = ["--features", Object.keys(MODULES).join()];
  const tree = ask(
    "cargo",
    "tree",
    ...build,
    "--target",
    "wasm32-unknown-unknown",
    "-e",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  );
  /** @type {{ packages: { name: string, version: string, license: string, authors: string[], manifest_path: string }[] }} */
  const { packages } = JSON.parse(
    ask(
      "cargo",
      "metadata",
      "--format-version",
      "1",
      ...build,
      "--filter-platform",
      "wasm32-unknown-unknown",
    ),
  );
  return packages
    .filter(({ name, version }) => tree.includes(`\n${name} v${version}`))
    .map(({ name, version, license, authors, manifest_path }) => [
      `${name} ${version}`,
      textIn(
        dirname(manifest_path),
        `Copyright ${authors.join(", ") || "its authors"}, under ${license}`,
      ),
    ]);
}

/**
 * @param {Iterable<string>} inputs The files that esbuild read.
 * @returns {Licence[]}
 */
function npmPackages(inputs) {
  const folders = new Set(
    [...inputs].flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  return [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(
      readFileSync(join(root, folder, "package.json"), "utf8"),
    );
    const text =
      name === "pyodide"
        ? readText("www/licences/pyodide.txt")
        : textIn(join(root, folder), license);
    return [`${name} ${version}`, text];
  });
}

/** @type {(path: string) => string} */
const readText = (path) => read(path).toString();

/**
 * Returns the text of `licences.txt`. Packages with the same licence text share one copy of it.
 * @param {Iterable<string>} inputs The files that esbuild read.
 * @returns {string}
 */
export function licences(inputs) {
  /** @type {Licence[]} */
  const all = [
    ["Fair Tally", readText("LICENSE")],
    ["Also included", readText("www/licences/others.txt")],
    ...crates(),
    ...npmPackages(inputs),
    ["Python, within Pyodide", readText("www/licences/python.txt")],
  ];
  /** @type {Map<string, string[]>} */
  const byText = new Map();
  for (const [name, text] of all) {
    byText.set(text.trim(), [...(byText.get(text.trim()) ?? []), name]);
  }
  return [...byText]
    .map(([text, names]) => `${"=".repeat(72)}\n${names.join("\n")}\n\n${text}\n`)
    .join("\n");
}
