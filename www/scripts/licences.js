// Gathers the licence of every package that the built site includes.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { ask, root } from "./shell.js";

/** @typedef {[name: string, text: string]} Licence */

/**
 * Chooses the files that hold the terms under which we use a package. Every licence that is joined
 * by AND applies. Where OR offers a choice that includes MIT, we take MIT.
 * @param {string[]} files The names of the package's licence files.
 * @param {string} declared An SPDX expression, such as `(MIT OR Apache-2.0) AND Unicode-3.0`.
 */
export function filesThatApply(files, declared) {
  const chosen = declared.split(" AND ").map((choice) => {
    const [word = ""] = /\bMIT\b/.exec(choice) ?? /[a-z]+/i.exec(choice) ?? [];
    return files.filter((file) => file.toUpperCase().includes(word.toUpperCase()));
  });
  // If the files aren't named after their licences, we can't tell which to leave out.
  return chosen.every((names) => names.length > 0) ? chosen.flat() : files;
}

/**
 * Returns the text of a package's licence files.
 * @param {string} folder
 * @param {string} declared The licence that the manifest names.
 * @param {string} authors
 */
function textIn(folder, declared, authors = "its authors") {
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copying)/i.test(name));
  const texts = filesThatApply(files, declared).map((name) => readText(join(folder, name)));
  const withoutFile = `Copyright ${authors}, under ${declared}. Its package holds no licence file; the MIT terms are above.`;
  return texts.join("\n") || withoutFile;
}

/** @returns {Licence[]} The licences of other people's crates that are linked into the wasm. */
function crates() {
  const target = "wasm32-unknown-unknown";
  const linked = ["--package", "fair-tally-web-*", "--edges", "normal,no-proc-macro"];
  const tree = ask("cargo", "tree", ...linked, "--target", target, "--prefix", "none");
  /** @type {{ packages: { name: string, version: string, source: string | null, license: string, authors: string[], manifest_path: string }[] }} */
  const { packages } = JSON.parse(
    ask("cargo", "metadata", "--format-version", "1", "--filter-platform", target),
  );
  return packages
    .filter(({ name, version, source }) => source && tree.includes(`\n${name} v${version}`))
    .map(({ name, version, license, authors, manifest_path }) => [
      `${name} ${version}`,
      textIn(dirname(manifest_path), license, authors.join(", ") || undefined),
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
const readText = (path) => readFileSync(resolve(root, path), "utf8");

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
