// Compiles the crate into its wasm modules, in `target/pkg/`.

import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ask, attempt, attemptWith, root, say, unlessDone } from "./shell.js";

/** @typedef {{ cargo: string[], wasmOpt: string[] }} Settings */

/** @type {Settings} */
const FAST = {
  cargo: ["--config", "profile.wasm.package.fair-tally.opt-level=3"],
  wasmOpt: ["-O3"],
};
/** @type {Settings} */
const SMALL = {
  cargo: [],
  wasmOpt: [
    // Rebuilds the branches and loops, which then shrink further.
    ...["--flatten", "--rereloop", "-Oz", "--gufa", "-Oz", "-Oz"],
    // Inlining makes the file smaller, but its gzip larger.
    "--one-caller-inline-max-function-size=0",
  ],
};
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

/** Flags for rustc that keep the builder's own folders out of the wasm's panic messages. */
function withoutLocalPaths() {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const folders = existsSync(sources) ? readdirSync(sources) : [];
  return folders.map((name) => `--remap-path-prefix=${join(sources, name)}=`);
}

/**
 * Flags for rustc that copy a struct with one instruction, not word by word. That takes 5 KB off
 * a first visit. The option came with LLVM 22, which Rust 1.95 has.
 */
function withShortCopies() {
  const llvm = Number(/LLVM version: (\d+)/.exec(ask("rustc", "-vV"))?.[1]);
  return llvm >= 22 ? ["-Cllvm-args=-max-store-memcpy=1"] : [];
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

/** @type {(wasm: string) => boolean} */
export const usesSimd = (wasm) => /SIMD/.test(ask("wasm-opt", "--all-features", "--metrics", wasm));

/** The same for every module, or Cargo would compile what they depend on again for each. */
function rustFlags() {
  const flags = [...withoutLocalPaths(), ...withShortCopies(), ...usersFlags()];
  return ["--config", `target.wasm32-unknown-unknown.rustflags=${JSON.stringify(flags)}`];
}

/**
 * @param {string} name
 * @param {Settings} settings
 */
function compile(name, settings) {
  // `withoutLocalPaths` lists the registry's folders, which a first build has yet to make.
  attempt("cargo", "fetch", "--quiet", "--target", "wasm32-unknown-unknown");
  const out = join(root, "target/pkg", name);
  const wasm = join(out, "fair_tally_bg.wasm");
  // Unless forced, wasm-pack insists on a library that is itself a cdylib. See Cargo.toml.
  const pack = ["--target", "web", "--mode", "force", "--no-pack", "--no-opt"];
  const place = ["--profile", "wasm", "--out-dir", out, "--out-name", "fair_tally"];
  const cargo = ["--example", "module", "--features", name, ...settings.cargo, ...rustFlags()];
  const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
  const strip = ["--strip-debug", "--strip-producers"];
  const built =
    attemptWith(HIDDEN_FLAGS, "wasm-pack", "--quiet", "build", ...pack, ...place, "--", ...cargo) &&
    attempt("wasm-opt", ...settings.wasmOpt, ...features, ...strip, wasm, "-o", wasm);
  if (!built) throw new Error(`The ${name}'s wasm didn't build.`);
  if (!usesSimd(wasm)) {
    throw new Error(`The ${name}'s wasm has no SIMD. See whether RUSTFLAGS turns simd128 off.`);
  }
}

export async function buildWasm() {
  for (const [name, settings] of Object.entries(MODULES)) {
    await unlessDone(`target/pkg/${name}/.built`, RUST_INPUTS, () => {
      const first = !existsSync(join(root, "target/pkg"));
      say(`Building the ${name}'s wasm${first ? " (a minute or so, the first time)" : ""}`);
      compile(name, settings);
    });
  }
}
