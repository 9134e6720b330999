// The ways to get a tool. Each is a package manager, which checks what it fetches.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { attempt, putOnPath, say, which } from "./shell.js";

/** Outside the checkout, for any clone to reuse. */
const cache = resolve(
  process.env.FAIR_TALLY_CACHE ??
    join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "fair-tally"),
);

/**
 * One way to get a tool. The programs that it installs land in `folders`, or else on PATH.
 * @typedef {{ from: string, isOpen: boolean, folders: string[], install: () => boolean }} Source
 * @typedef {{ name: string, isReady: () => boolean, sources: Source[], advice: string }} Tool
 */

/**
 * Puts a tool on PATH, from the first source that has it. Says whether any did.
 * @param {Tool} tool
 * @returns {boolean}
 */
export function tryToProvide({ name, isReady, sources }) {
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
    if (!source.isOpen) return false;
    say(`Fetching ${name} from ${source.from}`);
    return source.install() && works(source);
  });
}

/** @param {Tool} tool */
export function provide(tool) {
  if (!tryToProvide(tool)) throw new Error(`Couldn't get ${tool.name}. ${tool.advice}`);
}

/**
 * A program that chooses for itself where to install.
 * @param {string} program
 * @param {...string} args
 * @returns {Source}
 */
export function installer(program, ...args) {
  const install = () => attempt(program, ...args);
  return { from: program, isOpen: !!which(program), folders: [], install };
}

/**
 * @param {string} name
 * @param {...string} packages
 * @returns {Source}
 */
export function conda(name, ...packages) {
  const prefix = join(cache, name);
  const manager = which("micromamba", "mamba", "conda") ?? "";
  const channel = ["--override-channels", "-c", "conda-forge"];
  return {
    from: "conda-forge",
    isOpen: !!manager,
    folders: [join(prefix, "bin"), join(prefix, "Library/bin")],
    install: () => attempt(manager, "create", "-qy", "-p", prefix, ...channel, ...packages),
  };
}

/**
 * @param {string} name
 * @param {...string} crate The arguments that name it to `cargo install`.
 * @returns {Source}
 */
export function cargo(name, ...crate) {
  const prefix = join(cache, name);
  // A tool runs for a second or two, so optimising it would cost far more than it saved.
  const quickly = ["--debug", "--config", "profile.dev.debug=false"];
  const flags = ["--locked", "--force", "--root", prefix, ...quickly];
  return {
    from: "crates.io, to compile it once",
    isOpen: true,
    folders: [join(prefix, "bin")],
    install: () => attempt("cargo", "install", ...crate, ...flags),
  };
}

/**
 * @param {...string} packages
 * @returns {Source}
 */
export function apt(...packages) {
  const isOpen = process.getuid?.() === 0 && !!which("apt-get");
  const install = () =>
    attempt("apt-get", "update", "-qq") &&
    attempt("apt-get", "install", "-qqy", "--no-install-recommends", ...packages);
  return { from: "the system's packages", isOpen, folders: [], install };
}
