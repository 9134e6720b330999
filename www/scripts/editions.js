// Bundles the TypeScript of the `<fair-tally>` element. There are three editions, which differ only
// in how they get the wasm and the Python runtime (see `www/assets.ts`):
//
// - "site" is `index.html` and `fair-tally.js`. It fetches both at run time.
// - "bundler" is `fair-tally.bundler.js`, for sites that import us through their own bundler. It
//   embeds the wasm and fetches Python.
// - "one-file" is `fair-tally.html`. It embeds the wasm and has no Python.

import { relative } from "node:path";
import { toFiles, toText } from "./esbuild.js";
import { colouredSolutions } from "./lesson.js";
import { dist, isDev } from "./shell.js";

/**
 * What every edition is built from, apart from the TypeScript.
 * @typedef {object} Ingredients
 * @property {import("./assets.js").Assets} assets
 * @property {import("./esbuild.js").Modules} modules
 */

/**
 * Returns the contents of the virtual modules, such as `built:styles`, that the element's
 * TypeScript imports. They exist only at build time, and `www/built.d.ts` declares them.
 * @param {string} styles
 * @returns {Promise<import("./esbuild.js").Modules>}
 */
export async function elementModules(styles) {
  const worker = await toText("sandbox/script-worker.ts", {
    format: "iife",
    globalName: "fairTally",
  });
  // Remove "use strict", because the learner's code is appended to this script and would otherwise
  // run in strict mode too.
  const scriptWorker = worker.replace(/^"use strict";/, "");
  return {
    styles: { styles },
    workers: { scriptWorker },
    lesson: { colouredSolutions: colouredSolutions() },
  };
}

/**
 * Returns esbuild's `define` option for the constants that `www/built.d.ts` declares.
 * @param {typeof EDITION} edition
 * @param {import("./assets.js").Assets} assets
 */
export function constantsFor(edition, assets) {
  /** @type {Record<string, string>} */
  const define = { EDITION: JSON.stringify(edition), IS_DEV: String(isDev) };
  for (const [key, { name, bytes }] of Object.entries(assets)) {
    define[`ASSETS.${key}`] = JSON.stringify(`./${name}`);
    define[`SIZES.${key}`] = String(bytes.length);
  }
  return define;
}

/**
 * Bundles `entryPoints` with code splitting. Code that several entry points share, or that is
 * imported dynamically, goes into separate chunks in `assets/`.
 * @param {"site" | "bundler"} edition
 * @param {Record<string, string>} entryPoints The source of each output, by the output's name.
 * @param {Ingredients} ingredients
 * @param {string} footer Text to append to every file.
 * @returns {Promise<Record<string, string>>} Each script, by its path in the site.
 */
export async function scriptsWithChunks(edition, entryPoints, { assets, modules }, footer) {
  const options = {
    entryPoints,
    define: constantsFor(edition, assets),
    outdir: dist,
    splitting: true,
    footer: { js: footer },
    chunkNames: "assets/[name]-[hash]",
  };
  const files = await toFiles(options, modules);
  return Object.fromEntries(
    files.map(({ path, text }) => [relative(dist, path).replaceAll("\\", "/"), text]),
  );
}

/**
 * Bundles the script of the single-file page, `fair-tally.html`. This one script includes the wasm
 * and the code that the site loads as separate chunks.
 * @param {Ingredients} ingredients
 */
export function oneFileScript({ assets, modules }) {
  return toText("page/single.ts", { define: constantsFor("one-file", assets) }, modules);
}
