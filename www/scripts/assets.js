// Gathers the large files that go in `assets/`. Each is named by a hash of its content, so that a
// tab can never mix the files of two builds.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import subsetFont from "subset-font";
import { toText } from "./esbuild.js";
import { read } from "./shell.js";
import { wasmOf } from "./wasm-tools.js";

/** @typedef {{ name: string, bytes: Buffer }} AssetFile */
/** @typedef {Record<Asset | "font", AssetFile>} Assets */

export const FONT_SOURCE =
  "node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2";

/**
 * Returns a hash that is short enough for a file's name.
 * @param {...(string | Uint8Array)} parts
 */
export function hash(...parts) {
  const sum = createHash("sha256");
  for (const part of parts) sum.update(part);
  return sum.digest("hex").slice(0, 10);
}

/** @type {(stem: string, extension: string, bytes: Buffer) => AssetFile} */
export const assetFile = (stem, extension, bytes) => ({
  name: `${stem}-${hash(bytes)}.${extension}`,
  bytes,
});

/**
 * Returns an asset's path, relative to the root of the built site.
 * @type {(file: AssetFile) => string}
 */
export const pathOf = ({ name }) => `assets/${name}`;

/**
 * Bundles the web worker that runs the learner's Python. The bundle includes Pyodide's JavaScript,
 * and `harness.py`, which calls the learner's function.
 */
async function pythonWorker() {
  /** @type {import("esbuild").BuildOptions} */
  const options = {
    format: "iife",
    external: ["node:*", "ws"],
    // Hide `importScripts` from Pyodide, which refuses to run if that function shows that it is in
    // a classic worker. We can't use a module worker, because the sandbox for the learner's code
    // can't start one.
    define: { "import.meta.url": '"file:///python/"', "globalThis.importScripts": "undefined" },
    logLevel: "error",
  };
  return Buffer.from(await toText("sandbox/python-worker.ts", options));
}

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, n) => 32 + n));
/**
 * Our font with only the characters and weights that the page uses, which halves its size. The
 * browser draws any other character in the system's font.
 */
const FONT = await subsetFont(read(FONT_SOURCE), `${ASCII}\u00a0½−–×·…“”‹›`, {
  targetFormat: "woff2",
  variationAxes: { wght: { min: 400, max: 800 } },
  // These OpenType features are kerning, and digits of equal width.
  keepFeatures: ["kern", "tnum"],
});

/** @returns {Promise<Assets>} */
export async function gatherAssets() {
  return {
    pageWasm: assetFile("app", "wasm", readFileSync(wasmOf("page"))),
    judgeWasm: assetFile("judge", "wasm", readFileSync(wasmOf("judge"))),
    font: assetFile("figtree", "woff2", FONT),
    // The page fetches this worker's source as text. It is named `.txt` because the build tools of
    // a site that embeds us might rewrite a `.js` file.
    pythonWorker: assetFile("python", "txt", await pythonWorker()),
    pythonWasm: assetFile("python", "wasm", read("node_modules/pyodide/pyodide.asm.wasm")),
    pythonLibrary: assetFile("python", "zip", read("node_modules/pyodide/python_stdlib.zip")),
  };
}
