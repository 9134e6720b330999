// Finds or installs the tools that a build needs.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ask, putOnPath, read, root, say, unlessDone } from "./shell.js";
import { cargo, conda, provide, rustup } from "./sources.js";

const TARGET = "wasm32-unknown-unknown";
/**
 * The version of Rust to install from conda-forge. It is pinned because conda-forge has the wasm32
 * standard library for only some versions.
 */
const CONDA_RUST = "1.96.0";
const WASM_PACK = "0.14.0";

export async function setUpBuild() {
  await unlessDone("node_modules/.fair-tally", ["package-lock.json"], () => {
    say("Installing the npm packages");
    // npm's lifecycle scripts are turned off, because our own `prepare` script would call this
    // function again.
    const command = "npm ci --ignore-scripts --include=dev --no-dry-run --no-global";
    // This can't use our `attempt` helper, because `attempt` needs cross-spawn, which is one of the
    // packages that this command installs.
    const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
    if (status !== 0) throw new Error("npm ci failed.");
  });
  putOnPath(join(root, "node_modules/.bin"));
  provide({
    name: "Rust's wasm32 target",
    isReady: () => existsSync(ask("rustc", "--print", "target-libdir", "--target", TARGET)),
    sources: [
      rustup("target", "add", TARGET),
      conda("rust", `rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`),
    ],
    advice: "Install Rust from rustup (https://rustup.rs). Homebrew's Rust has no wasm32 target.",
  });
  provide({
    name: "wasm-pack",
    isReady: () => Number(ask("wasm-pack", "--version").split(".")[1]) >= 14,
    sources: [
      conda("wasm-pack", "wasm-pack>=0.14"),
      cargo(`wasm-pack-${WASM_PACK}`, `wasm-pack@${WASM_PACK}`),
    ],
    advice: "Install wasm-pack 0.14 or newer.",
  });
  const lock = read("Cargo.lock").toString();
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1] ?? "";
  const crate = ["--path", "www/scripts/bindgen", "--target-dir", "target/bindgen"];
  provide({
    name: "wasm-bindgen's CLI",
    isReady: () => ask("wasm-bindgen", "--version").split(" ")[1] === version,
    sources: [cargo(`wasm-bindgen-cli-${version}`, ...crate)],
    advice: `Install wasm-bindgen-cli ${version}; its version must equal the crate's.`,
  });
}
