// Compiles the crate into its wasm modules, in `target/pkg/`.

import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { attempt, attemptWith, root, say, unlessDone } from "./shell.js";

/** @typedef {{ cargo: string[], wasmOpt: string[] }} Settings */

/** @type {Settings} */
const FAST = {
  cargo: ["--config", "profile.wasm.package.fair-tally.opt-level=3"],
  wasmOpt: ["-O3"],
};
/** @type {Settings} */
const SMALL = { cargo: [], wasmOpt: ["-Oz"] };
/** By Cargo feature. The page is first, as its many dependencies keep every core busy. */
export const MODULES = { page: SMALL, judge: SMALL, solver: FAST };

const WASM_OPT = join(root, "node_modules/binaryen/bin/wasm-opt");
const RUST_INPUTS = [
  "src",
  "Cargo.toml",
  "Cargo.lock",
  ".cargo",
  "www/lesson",
  "www/solutions",
  "www/scripts/wasm.js",
];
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

/** Flags for rustc that keep the builder's own folders out of the wasm's panic messages. */
function withoutLocalPaths() {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const folders = existsSync(sources) ? readdirSync(sources) : [];
  return folders.map((name) => `--remap-path-prefix=${join(sources, name)}=`);
}

/**
 * Cargo takes either of these variables in place of all other flags, SIMD's among them. So they are
 * hidden from it, and `usersFlags` adds what they held.
 */
const HIDDEN_FLAGS = { CARGO_ENCODED_RUSTFLAGS: undefined, RUSTFLAGS: undefined };

function usersFlags() {
  const { CARGO_ENCODED_RUSTFLAGS: encoded, RUSTFLAGS: plain = "" } = process.env;
  return (encoded?.split("\x1f") ?? plain.split(/\s/)).filter(Boolean);
}

/** The same for every module, or Cargo would compile what they depend on again for each. */
function rustFlags() {
  const flags = [...withoutLocalPaths(), ...usersFlags()];
  return ["--config", `target.wasm32-unknown-unknown.rustflags=${JSON.stringify(flags)}`];
}

/**
 * @param {string} name
 * @param {Settings} settings
 * @returns {string} The wasm's path.
 */
function compile(name, settings) {
  const first = !existsSync(join(root, "target/pkg"));
  say(`Building the ${name}'s wasm${first ? " (a minute or so, the first time)" : ""}`);
  // `withoutLocalPaths` lists the registry's folders, which a first build has yet to make.
  attempt("cargo", "fetch", "--quiet", "--target", "wasm32-unknown-unknown");
  const out = join(root, "target/pkg", name);
  // Unless forced, wasm-pack insists on a library that is itself a cdylib. See Cargo.toml.
  const pack = ["--target", "web", "--mode", "force", "--no-pack", "--no-opt"];
  const place = ["--profile", "wasm", "--out-dir", out, "--out-name", "fair_tally"];
  const cargo = ["--example", "module", "--features", name, ...settings.cargo, ...rustFlags()];
  const command = ["wasm-pack", "--quiet", "build", ...pack, ...place, "--", ...cargo];
  if (!attemptWith(HIDDEN_FLAGS, ...command)) throw new Error(`The ${name}'s wasm didn't build.`);
  return join(out, "fair_tally_bg.wasm");
}

/**
 * Rewrites a wasm with wasm-opt, whose count of its instructions shows whether it has SIMD.
 * @param {string} wasm
 * @param {string[]} passes
 */
export async function optimise(wasm, passes) {
  const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
  const strip = ["--strip-debug", "--strip-producers"];
  const args = [...passes, ...features, ...strip, "--metrics", wasm, "-o", wasm];
  const { stdout } = await promisify(execFile)(process.execPath, [WASM_OPT, ...args]);
  if (!stdout.includes("SIMD")) {
    throw new Error(`${wasm} has no SIMD. See whether RUSTFLAGS turns simd128 off.`);
  }
}

/** Compiles the modules in turn. wasm-opt uses one core, so it runs beside the next compilation. */
export async function buildWasm() {
  let turn = Promise.resolve("");
  const builds = Object.entries(MODULES).map(([name, settings]) =>
    unlessDone(`target/pkg/${name}/.built`, RUST_INPUTS, async () => {
      turn = turn.then(() => compile(name, settings));
      await optimise(await turn, settings.wasmOpt);
    }),
  );
  await Promise.all(builds);
}
