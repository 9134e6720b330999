// Finds or installs the tools that the build and the tests need. Every source of a tool is a
// package manager, which verifies what it downloads.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { ask, attempt, putOnPath, say, which } from "./shell.js";

/** Tools are installed outside the checkout, so that every clone can use them. */
const cache = resolve(
  process.env.FAIR_TALLY_CACHE ??
    join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "fair-tally"),
);

/**
 * One way to get a tool.
 * @typedef {object} Source
 * @property {string} from The source's name, for messages.
 * @property {boolean} isAvailable Whether this machine has the package manager, and may use it.
 * @property {string[]} folders Where the programs are installed. Empty if that is already on PATH.
 * @property {() => boolean} install Returns whether the installation worked.
 */

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {() => boolean} isReady Whether the tool works with the present PATH.
 * @property {Source[]} sources In order of preference.
 * @property {string} advice What to tell the user if no source can provide the tool.
 */

/**
 * Makes a tool runnable from PATH, and returns whether that worked. It tries PATH as it is, then
 * the folders where an earlier run may have installed the tool, and only then installs the tool.
 * @param {Tool} tool
 * @returns {boolean}
 */
export function tryToProvide({ name, isReady, sources }) {
  /**
   * Adds a source's folders to PATH, and keeps them there only if the tool then works.
   * @type {(source: Source) => boolean}
   */
  const tryFolders = ({ folders }) => {
    const path = process.env.PATH;
    putOnPath(...folders);
    if (isReady()) return true;
    process.env.PATH = path;
    return false;
  };
  if (isReady()) return true;
  for (const source of sources) {
    if (source.folders.some(existsSync) && tryFolders(source)) return true;
  }
  for (const source of sources.filter(({ isAvailable }) => isAvailable)) {
    say(`Fetching ${name} from ${source.from}`);
    if (source.install() && tryFolders(source)) return true;
  }
  return false;
}

/** @param {Tool} tool */
export function provide(tool) {
  if (!tryToProvide(tool)) throw new Error(`Couldn't get ${tool.name}. ${tool.advice}`);
}

/**
 * Returns a `Source` that installs a tool by running `program`. The program decides where the tool
 * goes, so no folder is added to PATH.
 * @param {string} program
 * @param {...string} args
 * @returns {Source}
 */
export function installer(program, ...args) {
  const install = () => attempt(program, ...args);
  return { from: program, isAvailable: !!which(program), folders: [], install };
}

/**
 * Returns a `Source` that runs `rustup` with `args`, to add a target or a component. It also puts
 * rustup's toolchain first on PATH, because another Rust, such as Homebrew's, may otherwise be
 * found first.
 * @param {...string} args
 * @returns {Source}
 */
export function rustup(...args) {
  const rustc = ask("rustup", "which", "rustc");
  return { ...installer("rustup", ...args), folders: rustc ? [dirname(rustc)] : [] };
}

/**
 * @param {string} name The folder to install in, within the cache.
 * @param {...string} packages
 * @returns {Source}
 */
export function conda(name, ...packages) {
  const prefix = join(cache, name);
  const manager = which("micromamba", "mamba", "conda") ?? "";
  const channel = ["--override-channels", "-c", "conda-forge"];
  return {
    from: "conda-forge",
    isAvailable: !!manager,
    folders: [join(prefix, "bin"), join(prefix, "Library/bin")],
    install: () => attempt(manager, "create", "-qy", "-p", prefix, ...channel, ...packages),
  };
}

/**
 * @param {string} name The folder to install in, within the cache.
 * @param {...string} crate The arguments that tell `cargo install` which crate to install.
 * @returns {Source}
 */
export function cargo(name, ...crate) {
  const prefix = join(cache, name);
  // Build the tool without optimisation. It runs for only a second or two, so optimising it would
  // take far more time than it saved.
  const quickly = ["--debug", "--config", "profile.dev.debug=false"];
  // On macOS, some versions of Rust can't load a procedural macro whose symbols have been stripped.
  // The main `Cargo.toml` has the details.
  const unstripped = ["--config", 'profile.dev.build-override.strip="none"'];
  const flags = ["--locked", "--force", "--root", prefix, ...quickly, ...unstripped];
  return {
    from: "crates.io, to compile it once",
    isAvailable: true,
    folders: [join(prefix, "bin")],
    install: () => attempt("cargo", "install", ...crate, ...flags),
  };
}

/**
 * @param {...string} packages
 * @returns {Source}
 */
export function apt(...packages) {
  const isAvailable = process.getuid?.() === 0 && !!which("apt-get");
  const install = () =>
    attempt("apt-get", "update", "-qq") &&
    attempt("apt-get", "install", "-qqy", "--no-install-recommends", ...packages);
  return { from: "the system's packages", isAvailable, folders: [], install };
}
