// The ways to get a tool. What they fetch goes in the user's cache folder, for any clone to reuse.

import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { attempt, attemptIn, putOnPath, root, say, which } from "./shell.js";

const cache = resolve(
  process.env.FAIR_TALLY_CACHE ??
    join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "fair-tally"),
);

/**
 * One way to get a tool. The programs that it installs land in `folders`, or else on PATH.
 * @typedef {{ from: string, folders: string[], install: () => boolean }} Source
 */

/**
 * Puts a tool on PATH, from the first source that has it. Says whether any did.
 * @param {string} name
 * @param {() => boolean} isReady
 * @param {Source[]} sources
 * @returns {boolean}
 */
export function tryToProvide(name, isReady, sources) {
  /** @type {(source: Source) => boolean} */
  const works = ({ folders }) => {
    const path = process.env.PATH;
    putOnPath(...folders);
    if (isReady()) return true;
    process.env.PATH = path;
    return false;
  };
  if (isReady() || sources.some((source) => source.folders.some(existsSync) && works(source))) {
    return true;
  }
  return sources.some((source) => {
    say(`Fetching ${name} from ${source.from}`);
    if (source.install() && works(source)) return true;
    say("That way isn't open.");
    return false;
  });
}

/**
 * @param {string} name
 * @param {() => boolean} isReady
 * @param {Source[]} sources
 * @param {string} advice What to do if no source has it.
 */
export function provide(name, isReady, sources, advice) {
  if (!tryToProvide(name, isReady, sources)) throw new Error(`Couldn't get ${name}. ${advice}`);
}

/**
 * A build that the tool's makers publish on GitHub.
 * @param {string} repository
 * @param {string} tag
 * @param {string} machine
 * @returns {Source}
 */
export function release(repository, tag, machine) {
  const name = `${basename(repository)}-${tag}-${machine}`;
  const host = process.env.FAIR_TALLY_RELEASES ?? "https://github.com";
  const url = `${host}/${repository}/releases/download/${tag}/${name}.tar.gz`;
  const prefix = join(cache, name);
  // curl knows the user's proxy. It gives up on a line that is blocked or has stalled.
  const patience = ["--connect-timeout", "10", "--speed-time", "20"];
  const install = () => {
    mkdirSync(prefix, { recursive: true });
    const unpacked =
      attemptIn(prefix, "curl", "-fsSL", ...patience, "-o", "tool.tgz", url) &&
      attemptIn(prefix, "tar", "-xzf", "tool.tgz", "--strip-components=1");
    rmSync(unpacked ? join(prefix, "tool.tgz") : prefix, { recursive: true });
    return unpacked;
  };
  return { from: "its makers' release", folders: [prefix, join(prefix, "bin")], install };
}

/**
 * @param {string} name
 * @param {...string} packages
 * @returns {Source}
 */
export function conda(name, ...packages) {
  const prefix = join(cache, name);
  const install = () => {
    const manager = which("micromamba", "mamba", "conda");
    const channel = ["--override-channels", "-c", "conda-forge"];
    return !!manager && attempt(manager, "create", "-qy", "-p", prefix, ...channel, ...packages);
  };
  const places =
    process.platform === "win32"
      ? ["", "Library/bin", "Library/lib/jvm/bin", "Scripts", "bin"]
      : ["bin"];
  return { from: "conda-forge", folders: places.map((place) => join(prefix, place)), install };
}

/**
 * @param {...string} args
 * @returns {Source}
 */
export function rustup(...args) {
  return { from: "rustup", folders: [], install: () => attempt("rustup", ...args) };
}

/** A tool runs for a second or two, so optimising it would cost far more than it saved. */
const QUICKLY = ["--debug", "--config", "profile.dev.debug=false", "--force"];

/**
 * @param {string} crate
 * @param {string} version
 * @returns {Source}
 */
export function cargo(crate, version) {
  const prefix = join(cache, `${crate}-${version}`);
  // Not `--locked`: a mirror may lack a pinned version.
  const install = () =>
    attempt("cargo", "install", crate, "--version", version, "--root", prefix, ...QUICKLY);
  return {
    from: "its crate (minutes of compiling, once)",
    folders: [join(prefix, "bin")],
    install,
  };
}

/**
 * Compiles `bindgen.rs`, which needs a quarter of the crates that wasm-bindgen's own CLI does.
 * @param {string} version
 * @returns {Source}
 */
export function bindgenSource(version) {
  const prefix = join(cache, `wasm-bindgen-cli-${version}`);
  const crate = join(prefix, "crate");
  const manifest = `
    package = { name = "wasm-bindgen", version = "${version}", edition = "2024" }
    dependencies = { wasm-bindgen-cli-support = "=${version}" }
    workspace = {}`;
  const install = () => {
    cpSync(join(root, "www/scripts/bindgen.rs"), join(crate, "src/main.rs"));
    writeFileSync(join(crate, "Cargo.toml"), manifest);
    const flags = ["--path", crate, "--root", prefix, "--quiet", ...QUICKLY];
    const installed = attempt("cargo", "install", ...flags);
    if (installed) rmSync(crate, { recursive: true });
    return installed;
  };
  const from = "its library (about a minute of compiling, once)";
  return { from, folders: [join(prefix, "bin")], install };
}

/**
 * @param {string} name
 * @param {string} version
 * @returns {Source}
 */
export function npm(name, version) {
  const prefix = join(cache, `npm-${name}`);
  const install = () => attempt("npm", "install", "--prefix", prefix, `${name}@${version}`);
  return { from: "npm", folders: [join(prefix, "node_modules/.bin")], install };
}

/** @type {() => boolean} */
export const canUseApt = () => process.getuid?.() === 0 && !!which("apt-get");

/**
 * @param {...string} packages
 * @returns {Source}
 */
export function apt(...packages) {
  const install = () =>
    canUseApt() &&
    attempt("apt-get", "update", "-qq") &&
    attempt("apt-get", "install", "-qqy", "--no-install-recommends", ...packages);
  return { from: "the system's packages", folders: [], install };
}
