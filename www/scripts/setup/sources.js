// Gets a tool from a package manager, and links it into `node_modules/.bin`, which npm puts on the
// PATH of every script.

import { existsSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import cmdShim from "cmd-shim";
import { attempt, findIn, say, which } from "../shell.js";

const LINKS = "node_modules/.bin";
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
 * @property {(program: string) => string | undefined} locate Where this source puts a program.
 * @property {() => boolean} install Returns whether the installation worked.
 */

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string[]} programs
 * @property {() => boolean} isReady Whether the tool works.
 * @property {Source[]} sources In order of preference.
 * @property {string} advice What to tell the user if no source can provide the tool.
 */

/**
 * Makes a tool work in npm scripts. It uses the tool on PATH if that works, then a copy that an
 * earlier run installed, and only then installs the tool.
 * @param {Tool} tool
 */
export async function provide(tool) {
  if (tool.isReady()) return;
  unlink(tool);
  for (const source of tool.sources) {
    if (await tryLinking(tool, source)) return;
  }
  for (const source of tool.sources.filter(({ isAvailable }) => isAvailable)) {
    say(`Fetching ${tool.name} from ${source.from}`);
    if (source.install() && (await tryLinking(tool, source))) return;
  }
  throw new Error(`Couldn't get ${tool.name}. ${tool.advice}`);
}

/**
 * Links a tool's programs to where `source` puts them, and keeps the links if the tool then works.
 * @param {Tool} tool
 * @param {Source} source
 */
async function tryLinking(tool, source) {
  let hasLinked = false;
  for (const program of tool.programs) {
    const path = source.locate(program);
    if (!path || !existsSync(path)) continue;
    await cmdShim(path, resolve(LINKS, program));
    hasLinked = true;
  }
  if (hasLinked && tool.isReady()) return true;
  unlink(tool);
  return false;
}

/** @param {Tool} tool */
function unlink({ programs }) {
  for (const program of programs) {
    for (const ending of ["", ".cmd", ".ps1"])
      rmSync(join(LINKS, program + ending), { force: true });
  }
}

/**
 * Returns a `Source` for a program that we never install, but use if the machine has it.
 * @param {Source["locate"]} locate
 * @returns {Source}
 */
export function found(locate) {
  return { from: "this machine", isAvailable: false, locate, install: () => false };
}

/**
 * Returns a `Source` that installs a tool by running `program`.
 * @param {string} program
 * @param {...string} args
 * @returns {Source}
 */
export function installer(program, ...args) {
  const install = () => attempt(program, ...args);
  return { from: program, isAvailable: !!which(program), locate: which, install };
}

/**
 * Returns a `Source` that runs `rustup` with `args`, to add a target or a component. It links the
 * programs that lie beside `rustup`, because another Rust, such as Homebrew's, may come first on
 * PATH. Those programs follow the user's later changes of toolchain.
 * @param {...string} args
 * @returns {Source}
 */
export function rustup(...args) {
  const path = which("rustup");
  return {
    ...installer("rustup", ...args),
    locate: (program) => path && findIn([dirname(path)], program),
  };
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
    locate: (program) => findIn([join(prefix, "bin"), join(prefix, "Library/bin")], program),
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
  const flags = ["--force", "--root", prefix, ...quickly, ...unstripped];
  return {
    from: "crates.io, to compile it once",
    isAvailable: true,
    locate: (program) => findIn([join(prefix, "bin")], program),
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
  return { from: "the system's packages", isAvailable, locate: which, install };
}
