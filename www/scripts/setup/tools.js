// The tools that the build and `npm test` need, and where each can come from.

import { existsSync } from "node:fs";
import { ask, read, which } from "../shell.js";
import { apt, cargo, conda, found, installer, provide, rustup } from "./sources.js";

const TARGET = "wasm32-unknown-unknown";
/** conda-forge has the wasm32 standard library for only some versions of Rust. This is one. */
const CONDA_RUST = "1.96.0";
const WASM_PACK = "0.14.0";
const RUST = ["cargo", "rustc", "rustdoc", "rustfmt", "cargo-fmt", "cargo-clippy"];

export async function provideBuildTools() {
  await provide({
    name: "Rust's wasm32 target",
    programs: RUST,
    isReady: () => existsSync(ask("rustc", "--print", "target-libdir", "--target", TARGET)),
    sources: [
      rustup("target", "add", TARGET),
      conda("rust", `rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`),
    ],
    advice: "Install Rust from rustup (https://rustup.rs). Homebrew's Rust has no wasm32 target.",
  });
  await provide({
    name: "wasm-pack",
    programs: ["wasm-pack"],
    isReady: () => Number(ask("wasm-pack", "--version").split(".")[1]) >= 14,
    sources: [
      conda("wasm-pack", "wasm-pack>=0.14"),
      cargo(`wasm-pack-${WASM_PACK}`, `wasm-pack@${WASM_PACK}`, "--locked"),
    ],
    advice: "Install wasm-pack 0.14 or newer.",
  });
  const lock = read("Cargo.lock").toString();
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1] ?? "";
  // wasm-pack would fetch this CLI by itself. But where GitHub is out of reach, it compiles all of
  // the CLI's programs with optimisation, which takes minutes longer. We don't pass `--locked`,
  // because some registry mirrors lack the versions in the CLI's lock file.
  const cli = [`wasm-bindgen-cli@${version}`, "--bin", "wasm-bindgen"];
  await provide({
    name: "wasm-bindgen's CLI",
    programs: ["wasm-bindgen"],
    isReady: () => ask("wasm-bindgen", "--version").split(" ")[1] === version,
    sources: [cargo(`wasm-bindgen-${version}`, ...cli)],
    advice: `Install wasm-bindgen-cli ${version}; its version must equal the crate's.`,
  });
}

export async function provideTestTools() {
  await provide({
    name: "rustfmt and clippy",
    programs: RUST,
    isReady: () => !!ask("cargo", "fmt", "--version") && !!ask("cargo", "clippy", "--version"),
    sources: [rustup("component", "add", "rustfmt", "clippy")],
    advice: "Install them for your Rust.",
  });
  const { chromium } = await import("@playwright/test");
  const headlessShell = "chromium-headless-shell";
  await provide({
    name: "Chromium",
    // Whichever browser works is linked under this name, where `tests/tools.js` looks for it.
    programs: ["test-chromium"],
    isReady: () => !!ask("node", "tests/try-browser.js", "chromium"),
    sources: [
      // The headless shell is Chromium without its user interface. It runs tests in half the time.
      { ...apt(headlessShell), locate: () => which(headlessShell) },
      { ...apt("chromium"), locate: () => which("chromium") },
      found(() => which("chromium-browser")),
      found(() => which("google-chrome")),
      found(() => "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"),
      {
        ...installer("playwright", "install", "chromium"),
        locate: () => chromium.executablePath(),
      },
    ],
    advice: "Install it or Chrome, or set CHROMIUM to the path of one that starts.",
  });
}
