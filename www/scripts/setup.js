// Finds or fetches the tools: what is installed first, then rustup, then conda-forge.
// What it fetches goes in the user's cache folder, so that a fresh clone reuses it.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ask, attempt, putOnPath, root, say, unlessDone, which } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";
/** conda-forge has a wasm32 library for only some versions of Rust. */
const CONDA_RUST = "1.96.0";
/** Older versions don't know all the wasm features that Rust emits. */
const OLDEST_WASM_OPT = 116;

const cache =
  process.env.FAIR_TALLY_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "fair-tally");

/**
 * One way to get a tool. What it installs lands in `bin`.
 * @typedef {{ from: string, bin?: string, install: () => boolean }} Source
 */

/**
 * @param {string} name
 * @param {() => boolean} isReady
 * @param {Source[]} sources
 * @param {string} advice
 */
function provide(name, isReady, sources, advice) {
  /** @type {(source: Source) => boolean} */
  const works = ({ bin }) => {
    const path = process.env.PATH;
    if (bin) putOnPath(bin);
    if (isReady()) return true;
    process.env.PATH = path;
    return false;
  };
  if (
    isReady() ||
    sources.some((source) => source.bin && existsSync(source.bin) && works(source))
  ) {
    return;
  }
  for (const source of sources) {
    say(`Fetching ${name} from ${source.from}`);
    if (source.install() && works(source)) return;
    say("That way isn't open.");
  }
  throw new Error(`Couldn't get ${name}. ${advice}`);
}

/**
 * @param {string} name
 * @param {...string} packages
 * @returns {Source}
 */
function conda(name, ...packages) {
  const prefix = join(cache, name);
  const install = () => {
    const manager = which("micromamba", "mamba", "conda");
    const channel = ["--override-channels", "-c", "conda-forge"];
    return !!manager && attempt(manager, "create", "-qy", "-p", prefix, ...channel, ...packages);
  };
  return { from: "conda-forge", bin: join(prefix, "bin"), install };
}

/**
 * @param {...string} args
 * @returns {Source}
 */
function rustup(...args) {
  return { from: "rustup", install: () => attempt("rustup", ...args) };
}

/**
 * @param {string} crate
 * @param {string} version
 * @returns {Source}
 */
function cargo(crate, version) {
  const prefix = join(cache, `${crate}-${version}`);
  // Not `--locked`: a mirror may lack a pinned version.
  const install = () => attempt("cargo", "install", crate, "--version", version, "--root", prefix);
  return { from: "its crate (compiling takes minutes, once)", bin: join(prefix, "bin"), install };
}

/**
 * @param {string} name
 * @param {string} version
 * @returns {Source}
 */
function npm(name, version) {
  const prefix = join(cache, `npm-${name}`);
  const install = () => attempt("npm", "install", "--prefix", prefix, `${name}@${version}`);
  return { from: "npm", bin: join(prefix, "node_modules/.bin"), install };
}

/**
 * @param {string} name
 * @returns {Source}
 */
function apt(name) {
  const install = () =>
    process.getuid?.() === 0 &&
    attempt("apt-get", "update", "-qq") &&
    attempt("apt-get", "install", "-qqy", name);
  return { from: "the system's packages", install };
}

const condaRust = conda("rust", `rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`);

export async function setUpBuild() {
  await unlessDone("node_modules/.fair-tally", ["package-lock.json"], () => {
    say("Installing the npm packages");
    // Without scripts, or our own `prepare` would start this again.
    const flags = ["--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global"];
    if (!attempt("npm", "ci", ...flags)) throw new Error("npm ci failed.");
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
    [conda("wasm-pack", "wasm-pack>=0.14"), cargo("wasm-pack", "0.14.0")],
    "Install wasm-pack 0.14 or newer.",
  );
  provide(
    "wasm-opt",
    () => Number(/\d+/.exec(ask("wasm-opt", "--version"))) >= OLDEST_WASM_OPT,
    [conda("binaryen", `binaryen>=${OLDEST_WASM_OPT}`), npm("binaryen", "123")],
    `Install Binaryen ${OLDEST_WASM_OPT} or newer.`,
  );
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1] ?? "";
  provide(
    "wasm-bindgen's CLI",
    () => ask("wasm-bindgen", "--version").split(" ")[1] === version,
    [cargo("wasm-bindgen-cli", version)],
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
    install: () => attempt("playwright", "install", "chromium"),
  };
  provide("Chromium", () => !!find(), [apt("chromium"), download], "Set CHROMIUM to its path.");
  process.env.CHROMIUM = find();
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
  await setUpChromium();
  setUpFirefox();
}
