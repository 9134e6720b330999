// How we call wasm-pack and wasm-opt. Each crate in `src/web/` is one wasm module.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { isDev, root } from "./shell.js";

const WASM_OPT = join(root, "node_modules/binaryen/bin/wasm-opt");
/**
 * The wasm features that wasm-opt may use. They are listed one by one, because with
 * `--all-features` wasm-opt writes code that browsers can't run.
 */
const WASM_FEATURES = [
  "simd",
  "bulk-memory",
  "sign-ext",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "multivalue",
];

/** @type {(module: string) => string} */
const folderOf = (module) => join(root, isDev ? "target/dev/pkg" : "target/pkg", module);
/** @type {(module: string) => string} */
export const wasmOf = (module) => join(folderOf(module), "fair_tally_bg.wasm");
/**
 * Returns the path of the JavaScript that wasm-bindgen generates for a module.
 * @type {(module: string) => string}
 */
export const bindingsOf = (module) => join(folderOf(module), "fair_tally.js");

/** @param {string} module */
export function wasmPackArguments(module) {
  const output = ["--out-dir", folderOf(module), "--out-name", "fair_tally", "--no-pack"];
  const profile = isDev ? "--dev" : "--release";
  return ["--quiet", "build", `src/web/${module}`, profile, "--target", "web", ...output];
}

/**
 * Optimises a wasm file in place. Throws if the result has no SIMD instructions, according to the
 * statistics that `wasm-opt --metrics` prints.
 * @param {string} wasm
 * @param {string[]} passes
 */
export function optimise(wasm, passes) {
  const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
  const strip = ["--strip-debug", "--strip-producers"];
  const args = [...passes, ...features, ...strip, "--metrics", wasm, "-o", wasm];
  if (!execFileSync(process.execPath, [WASM_OPT, ...args]).includes("SIMD")) {
    throw new Error(`${wasm} has no SIMD. See whether RUSTFLAGS turns simd128 off.`);
  }
}
