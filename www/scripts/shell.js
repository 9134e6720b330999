// Running programs, for the other scripts. Progress goes to stderr, as `npm pack` owns stdout.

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
 * Windows runs `.cmd` and `.bat` files through its shell, and this library quotes for that.
 * It is loaded late, as set-up imports this file before it has installed any package.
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
 * The path of the first of `names` that is on PATH.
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
 * What a command prints, or "" if it fails.
 * @param {...string} command
 * @returns {string}
 */
export function ask(...command) {
  const result = spawn(command, "pipe");
  return result.status === 0 ? (result.stdout || result.stderr).trim() : "";
}

/**
 * Runs a command, and says whether it worked.
 * @param {...string} command
 * @returns {boolean}
 */
export function attempt(...command) {
  return attemptWith({}, ...command);
}

/**
 * @param {NodeJS.ProcessEnv} changes To the environment. `undefined` removes a variable.
 * @param {...string} command
 * @returns {boolean}
 */
export function attemptWith(changes, ...command) {
  return spawn(command, ["ignore", 2, 2], { ...process.env, ...changes }).status === 0;
}

/**
 * Runs a command whose output is the point, and throws if it fails.
 * @param {...string} command
 */
export function run(...command) {
  if (spawn(command, "inherit").status !== 0) throw new Error(`Failed: ${command.join(" ")}`);
}

/**
 * Every file at or under `path`.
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
 * @param {...(string | Uint8Array)} parts
 * @returns {string}
 */
export function hash(...parts) {
  const sum = createHash("sha256");
  for (const part of parts) sum.update(part);
  return sum.digest("hex").slice(0, 10);
}

/**
 * Does `work`, unless `stamp` shows that it was done for the same `inputs`.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void | Promise<void>} work
 */
export async function unlessDone(stamp, inputs, work) {
  const files = inputs.flatMap((input) => filesIn(join(root, input)));
  const sum = hash(...files.flatMap((file) => [relative(root, file), readFileSync(file)]));
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, "utf8") === sum) return;
  // Work that fails may leave its output half made.
  rmSync(path, { force: true });
  await work();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, sum);
}
