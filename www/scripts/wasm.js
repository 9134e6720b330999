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
/**
 * The build settings of each wasm module, keyed by the Cargo feature that selects the module.
 * `page` is built first, because compiling its many dependencies keeps every core busy.
 */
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

/** Returns flags for rustc that keep this machine's paths out of the wasm's panic messages. */
function withoutLocalPaths() {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const folders = existsSync(sources) ? readdirSync(sources) : [];
  return folders.map((name) => `--remap-path-prefix=${join(sources, name)}=`);
}

/**
 * Unsets two environment variables for the wasm build. If either is set, Cargo ignores the
 * `rustflags` in its config, including our flag that turns on SIMD. The user's flags still reach
 * rustc, because `usersFlags` reads them and `rustFlags` passes them with `--config`.
 */
const UNSET_RUSTFLAGS = { CARGO_ENCODED_RUSTFLAGS: undefined, RUSTFLAGS: undefined };

function usersFlags() {
  const { CARGO_ENCODED_RUSTFLAGS: encoded, RUSTFLAGS: plain = "" } = process.env;
  return (encoded?.split("\x1f") ?? plain.split(/\s/)).filter(Boolean);
}

/**
 * Returns the Cargo arguments that set rustc's flags. Every wasm module must get the same flags, or
 * Cargo would compile the dependencies again for each module.
 */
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
  // Fetch the crates first, because `withoutLocalPaths` lists the folders that they are downloaded
  // to.
  attempt("cargo", "fetch", "--quiet", "--target", "wasm32-unknown-unknown");
  const out = join(root, "target/pkg", name);
  // `--mode force` skips wasm-pack's check that the crate's library is a cdylib. Our cdylib is the
  // Cargo example named `module` instead, for a reason that `Cargo.toml` gives.
  const pack = ["--target", "web", "--mode", "force", "--no-pack", "--no-opt"];
  const place = ["--profile", "wasm", "--out-dir", out, "--out-name", "fair_tally"];
  const cargo = ["--example", "module", "--features", name, ...settings.cargo, ...rustFlags()];
  const command = ["wasm-pack", "--quiet", "build", ...pack, ...place, "--", ...cargo];
  if (!attemptWith(UNSET_RUSTFLAGS, ...command))
    throw new Error(`The ${name}'s wasm didn't build.`);
  return join(out, "fair_tally_bg.wasm");
}

/**
 * Optimises a wasm file in place. Throws if the result has no SIMD instructions, according to the
 * statistics that `wasm-opt --metrics` prints.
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

/**
 * Builds every wasm module whose sources have changed. Cargo compiles one module at a time.
 * wasm-opt uses only one core, so it optimises each module while Cargo compiles the next.
 */
export async function buildWasm() {
  let latestCompilation = Promise.resolve("");
  const builds = Object.entries(MODULES).map(([name, settings]) =>
    unlessDone(`target/pkg/${name}/.built`, RUST_INPUTS, async () => {
      latestCompilation = latestCompilation.then(() => compile(name, settings));
      await optimise(await latestCompilation, settings.wasmOpt);
    }),
  );
  await Promise.all(builds);
}
