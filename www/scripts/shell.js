// Helpers for running programs and reading files. Progress messages go to stderr to keep stdout
// clean: the build also runs inside `npm pack`, whose callers read the tarball's name from stdout.

import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const dist = join(root, "www/dist");

/**
 * Loads cross-spawn, which quotes arguments correctly for Windows' `.cmd` and `.bat` files. It is
 * loaded on first use, because `setup.js` imports this file before `npm ci` has run.
 * @returns {typeof import("cross-spawn")}
 */
export const crossSpawn = () => createRequire(import.meta.url)("cross-spawn");

/**
 * Reads a file, given its path from the repository's root.
 * @type {(path: string) => Buffer}
 */
export const read = (path) => readFileSync(join(root, path));

/** @param {string} message */
export function say(message) {
  console.error(`» ${message}`);
}

/**
 * Returns the path of the first of `names` that is on PATH.
 * @param {...string} names
 * @returns {string | undefined}
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const endings = process.platform === "win32" ? [".exe", ".cmd", ".bat"] : [""];
  const files = names.flatMap((name) => endings.map((ending) => name + ending));
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find(existsSync);
}

/** @param {...string} folders */
export function putOnPath(...folders) {
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
}

/**
 * @param {string[]} command
 * @param {import("node:child_process").StdioOptions} stdio
 */
function spawn([program = "", ...args], stdio, env = process.env) {
  const options = { cwd: root, env, stdio, maxBuffer: 2 ** 28 };
  return crossSpawn().sync(program, args, { ...options, encoding: "utf8" });
}

/**
 * Runs a command and returns what it prints, or "" if it fails.
 * @param {...string} command
 * @returns {string}
 */
export function ask(...command) {
  const result = spawn(command, "pipe");
  return result.status === 0 ? (result.stdout || result.stderr).trim() : "";
}

/**
 * Runs a command with its output on stderr, and returns whether it succeeded.
 * @param {...string} command
 * @returns {boolean}
 */
export function attempt(...command) {
  return attemptWith({}, ...command);
}

/**
 * Runs a command as `attempt` does, but with some environment variables changed.
 * @param {NodeJS.ProcessEnv} changes The variables to set. A value of `undefined` removes one.
 * @param {...string} command
 * @returns {boolean}
 */
export function attemptWith(changes, ...command) {
  return spawn(command, ["ignore", 2, 2], { ...process.env, ...changes }).status === 0;
}

/**
 * Runs a command that shares this process's stdin, stdout and stderr. Throws if the command fails.
 * @param {...string} command
 */
export function run(...command) {
  if (spawn(command, "inherit").status !== 0) throw new Error(`Failed: ${command.join(" ")}`);
}

/**
 * Lists every file in the folder `path`, at any depth. If `path` is a file, lists only that file.
 * @param {string} path
 * @returns {string[]}
 */
export function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/**
 * Returns a hash that is short enough for a file's name.
 * @param {...(string | Uint8Array)} parts
 * @returns {string}
 */
export function hash(...parts) {
  const sum = createHash("sha256");
  for (const part of parts) sum.update(part);
  return sum.digest("hex").slice(0, 10);
}

/**
 * Does `work`, unless its inputs are unchanged since it last succeeded.
 * @param {string} stamp The file that stores the inputs' hash, relative to the repository's root.
 * @param {string[]} inputs The files and folders that `work` reads, relative to the same root.
 * @param {() => void | Promise<void>} work
 */
export async function unlessDone(stamp, inputs, work) {
  const files = inputs.flatMap((input) => filesIn(join(root, input)));
  const sum = hash(...files.flatMap((file) => [relative(root, file), readFileSync(file)]));
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, "utf8") === sum) return;
  // Remove the stored hash first. If `work` fails and leaves its output half made, the next run
  // must not skip it.
  rmSync(path, { force: true });
  await work();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, sum);
}
