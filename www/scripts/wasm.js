// Builds one wasm module for shipping: `node www/scripts/wasm.js page -Oz`. The last argument goes
// to wasm-opt.

import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { run } from "./shell.js";
import { optimise, wasmOf, wasmPackArguments } from "./wasm-tools.js";

/** Returns flags for rustc that keep this machine's paths out of the wasm's panic messages. */
function withoutLocalPaths() {
  // Fetch the crates first, so that the folders which they are downloaded to exist.
  run("cargo", "fetch", "--quiet", "--target", "wasm32-unknown-unknown");
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const folders = existsSync(sources) ? readdirSync(sources) : [];
  return folders.map((name) => `--remap-path-prefix=${join(sources, name)}=`);
}

/**
 * Removes the user's flags for rustc from the environment, and returns them. While either variable
 * is set, Cargo ignores the `rustflags` in its config, including our flag that turns on SIMD.
 */
function takeUsersFlags() {
  const { CARGO_ENCODED_RUSTFLAGS: encoded, RUSTFLAGS: plain = "" } = process.env;
  delete process.env.CARGO_ENCODED_RUSTFLAGS;
  delete process.env.RUSTFLAGS;
  return (encoded?.split("\x1f") ?? plain.split(/\s/)).filter(Boolean);
}

const [name = "", ...passes] = process.argv.slice(2);
const flags = JSON.stringify([...withoutLocalPaths(), ...takeUsersFlags()]);
const cargo = ["--config", `target.wasm32-unknown-unknown.rustflags=${flags}`];
run("wasm-pack", ...wasmPackArguments(name), "--", ...cargo);
optimise(wasmOf(name), passes);
