// Makes sure of the tools that each command needs: what is installed, or else the quickest to get.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ask, attempt, putOnPath, root, say, unlessDone, which } from "./shell.js";
import {
  apt,
  bindgenSource,
  canUseApt,
  cargo,
  conda,
  npm,
  provide,
  release,
  rustup,
  tryToProvide,
} from "./sources.js";

const TARGET = "wasm32-unknown-unknown";
/** conda-forge has a wasm32 library for only some versions of Rust. */
const CONDA_RUST = "1.96.0";
const WASM_PACK = "0.14.0";
const BINARYEN = "123";
/** Older versions don't know all the wasm features that Rust emits. */
const OLDEST_WASM_OPT = 116;

/** How the makers name their builds, by Node's name for the machine. */
const MACHINES = new Map([
  ["linux x64", { rust: "x86_64-unknown-linux-musl", binaryen: "x86_64-linux" }],
  ["linux arm64", { rust: "aarch64-unknown-linux-musl", binaryen: "aarch64-linux" }],
  ["darwin x64", { rust: "x86_64-apple-darwin", binaryen: "x86_64-macos" }],
  ["darwin arm64", { rust: "aarch64-apple-darwin", binaryen: "arm64-macos" }],
  ["win32 x64", { rust: "x86_64-pc-windows-msvc", binaryen: "x86_64-windows" }],
]);

/**
 * The makers' own build of a tool, if they have one for this machine.
 * @param {string} repository
 * @param {string} tag
 * @param {"rust" | "binaryen"} naming
 */
function prebuilt(repository, tag, naming) {
  const machine = MACHINES.get(`${process.platform} ${process.arch}`)?.[naming];
  return machine ? [release(repository, tag, machine)] : [];
}

const condaRust = conda("rust", `rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`);

export async function setUpBuild() {
  await unlessDone("node_modules/.fair-tally", ["package-lock.json"], () => {
    say("Installing the npm packages");
    // Without scripts, or our own `prepare` would start this again.
    const command = "npm ci --ignore-scripts --include=dev --no-dry-run --no-global";
    // Not `attempt`, which needs one of those packages.
    const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
    if (status !== 0) throw new Error("npm ci failed.");
  });
  putOnPath(join(root, "node_modules/.bin"));
  provide(
    "Rust's wasm32 target",
    () => existsSync(ask("rustc", "--print", "target-libdir", "--target", TARGET)),
    [rustup("target", "add", TARGET), condaRust],
    "Install Rust with rustup, or install micromamba.",
  );
  provide(
    "wasm-pack",
    () => Number(ask("wasm-pack", "--version").split(".")[1]) >= 14,
    [
      ...prebuilt("wasm-bindgen/wasm-pack", `v${WASM_PACK}`, "rust"),
      conda("wasm-pack", "wasm-pack>=0.14"),
      cargo("wasm-pack", WASM_PACK),
    ],
    "Install wasm-pack 0.14 or newer.",
  );
  provide(
    "wasm-opt",
    () => Number(/\d+/.exec(ask("wasm-opt", "--version"))) >= OLDEST_WASM_OPT,
    [
      ...prebuilt("WebAssembly/binaryen", `version_${BINARYEN}`, "binaryen"),
      conda("binaryen", `binaryen>=${OLDEST_WASM_OPT}`),
      npm("binaryen", BINARYEN),
    ],
    `Install Binaryen ${OLDEST_WASM_OPT} or newer.`,
  );
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1] ?? "";
  provide(
    "wasm-bindgen's CLI",
    () => ask("wasm-bindgen", "--version").split(" ")[1] === version,
    [...prebuilt("wasm-bindgen/wasm-bindgen", version, "rust"), bindgenSource(version)],
    `Install wasm-bindgen-cli ${version}; its version must equal the crate's.`,
  );
}

/** Sets `CHROMIUM` to the browser's path, for the tests and the benchmark. */
export async function setUpChromium() {
  const { chromium } = await import("@playwright/test");
  const find = () =>
    [
      process.env.CHROMIUM,
      which("chromium", "chromium-browser", "google-chrome"),
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      chromium.executablePath(),
    ].find((path) => path && existsSync(path));
  const download = {
    from: "Playwright",
    folders: [],
    install: () => attempt("playwright", "install", "chromium"),
  };
  provide("Chromium", () => !!find(), [apt("chromium"), download], "Set CHROMIUM to its path.");
  process.env.CHROMIUM = find();
}

/** The same engine without the browser's windows, which runs the tests in half the time. */
function headlessShell() {
  const name = "chromium-headless-shell";
  if (canUseApt()) tryToProvide("Chromium's headless shell", () => !!which(name), [apt(name)]);
  return which(name) ?? "";
}

/** Sets `FIREFOX` to an ordinary Firefox's path. Playwright drives it over WebDriver BiDi. */
function setUpFirefox() {
  const find = () =>
    [
      process.env.FIREFOX,
      which("firefox-esr", "firefox"),
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      "C:/Program Files/Mozilla Firefox/firefox.exe",
    ].find((path) => path && existsSync(path));
  const sources = [apt("firefox-esr"), conda("firefox", "firefox")];
  provide("Firefox", () => !!find(), sources, "Install it, or set FIREFOX to its path.");
  process.env.FIREFOX = find();
}

/** Only Linux has WebKitGTK, so its lack is no failure: the tests say that they were skipped. */
function setUpWebKit() {
  const isReady = () => !!which("WebKitWebDriver") && !!which("Xvfb");
  if (canUseApt()) tryToProvide("WebKitGTK", isReady, [apt("webkit2gtk-driver", "xvfb")]);
}

export async function setUpTests() {
  provide(
    "rustfmt and clippy",
    () => !!ask("cargo", "fmt", "--version") && !!ask("cargo", "clippy", "--version"),
    [rustup("component", "add", "rustfmt", "clippy"), condaRust],
    "Install them for your Rust.",
  );
  // The lesson's solutions are compiled and run.
  provide(
    "Python",
    () => !!ask("python3", "-c", "from functools import cache; print(1)"),
    [conda("python", "python"), apt("python3")],
    "Install Python 3.9 or newer.",
  );
  provide(
    "a JDK",
    () => !!ask("javac", "-version"),
    [conda("jdk", "openjdk"), apt("default-jdk-headless")],
    "Install JDK 11 or newer.",
  );
  provide(
    "a C++ compiler",
    () => !!ask("c++", "--version"),
    [conda("cxx", "cxx-compiler"), apt("g++")],
    "Install one as `c++`.",
  );
  process.env.CHROMIUM ||= headlessShell();
  await setUpChromium();
  setUpFirefox();
  setUpWebKit();
}
