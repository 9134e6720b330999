// Compiles the crate into its wasm modules, in `target/pkg/`.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, root, say, unlessDone } from "./shell.js";

/** @typedef {{ cargo: string[], wasmOpt: string[] }} Aim */

/** @type {Aim} */
const FAST = {
  cargo: ["--config", "profile.wasm.package.fair-tally.opt-level=3"],
  wasmOpt: ["-O3"],
};
/** Inlining makes the file smaller, but its gzip larger. @type {Aim} */
const SMALL = { cargo: [], wasmOpt: ["-Oz", "--one-caller-inline-max-function-size=0"] };
/** By Cargo feature. The page is first, as its many dependencies keep every core busy. */
export const MODULES = { page: SMALL, judge: SMALL, solver: FAST };

const RUST_INPUTS = ["src", "Cargo.toml", "Cargo.lock", ".cargo", "www/scripts/wasm.js"];
/** Named, since `--all-features` lets wasm-opt write what browsers can't read. */
const WASM_FEATURES = [
  "simd",
  "bulk-memory",
  "sign-ext",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "multivalue",
];

const HASHED_NAME = /(__wbg_\w+?_|wasm_bindgen__convert\w+?__h)[0-9a-f]{16}/g;

/** Cargo flags that keep the builder's own folders out of the wasm's panic messages. */
function withoutLocalPaths() {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const folders = existsSync(sources) ? readdirSync(sources) : [];
  const flags = folders.map((name) => `--remap-path-prefix=${join(sources, name)}=`);
  return ["--config", `target.wasm32-unknown-unknown.rustflags=${JSON.stringify(flags)}`];
}

/**
 * wasm-bindgen's names for what it imports and exports end in a hash, which gzip can't shrink.
 * A number padded to the same length shrinks to almost nothing.
 * @param {string[]} paths The wasm and its JavaScript. No length changes, so the wasm stays valid.
 */
function numberImports(paths) {
  /** @type {Map<string, string>} */
  const numbers = new Map();
  for (const path of paths) {
    const text = readFileSync(path, "latin1").replace(HASHED_NAME, (name) => {
      if (!numbers.has(name)) numbers.set(name, String(numbers.size).padStart(name.length, "_"));
      return numbers.get(name) ?? name;
    });
    writeFileSync(path, text, "latin1");
  }
}

/**
 * @param {string} name
 * @param {Aim} aim
 */
function compile(name, aim) {
  // So that the folders to leave out exist.
  attempt("cargo", "fetch", "--quiet", "--target", "wasm32-unknown-unknown");
  const out = join(root, "target/pkg", name);
  const wasm = join(out, "fair_tally_bg.wasm");
  // Unless forced, wasm-pack insists on a library that is itself a cdylib. See Cargo.toml.
  const pack = ["--target", "web", "--mode", "force", "--no-pack", "--no-opt"];
  const place = ["--profile", "wasm", "--out-dir", out, "--out-name", "fair_tally"];
  const cargo = ["--example", "module", "--features", name, ...aim.cargo, ...withoutLocalPaths()];
  const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
  const strip = ["--strip-debug", "--strip-producers"];
  const built =
    attempt("wasm-pack", "--quiet", "build", ...pack, ...place, "--", ...cargo) &&
    attempt("wasm-opt", ...aim.wasmOpt, ...features, ...strip, wasm, "-o", wasm);
  if (!built) throw new Error(`The ${name}'s wasm didn't build.`);
  numberImports([wasm, join(out, "fair_tally.js")]);
}

export async function buildWasm() {
  for (const [name, aim] of Object.entries(MODULES)) {
    await unlessDone(`target/pkg/${name}/.built`, RUST_INPUTS, () => {
      const first = !existsSync(join(root, "target/pkg"));
      say(`Building the ${name}'s wasm${first ? " (a minute or so, the first time)" : ""}`);
      compile(name, aim);
    });
  }
}
