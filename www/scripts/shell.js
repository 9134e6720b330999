// The paths and the helpers that the scripts share. npm runs every script in the repository's root.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import spawn from "cross-spawn";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const dist = join(root, "www/dist");
/** Whether this is the unoptimised build of `npm run dev`. */
export const isDev = process.argv.includes("--dev");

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
 * Returns the path of `program` in the first of `folders` that has it.
 * @param {string[]} folders
 * @param {string} program
 */
export function findIn(folders, program) {
  const endings = process.platform === "win32" ? [".exe", ".cmd", ".bat"] : [""];
  return folders
    .flatMap((folder) => endings.map((ending) => join(folder, program + ending)))
    .find(existsSync);
}

/**
 * Returns the path of the first of `programs` that is on PATH.
 * @param {...string} programs
 */
export function which(...programs) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return programs.map((program) => findIn(folders, program)).find(Boolean);
}

/**
 * Runs a command and returns what it prints, or "" if it fails.
 * @param {...string} command
 * @returns {string}
 */
export function ask(...[program = "", ...args]) {
  const result = spawn.sync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28 });
  return result.status === 0 ? (result.stdout || result.stderr).trim() : "";
}

/**
 * Runs a command with its output shown, and returns whether it succeeded.
 * @param {...string} command
 * @returns {boolean}
 */
export function attempt(...[program = "", ...args]) {
  return spawn.sync(program, args, { cwd: root, stdio: "inherit" }).status === 0;
}

/**
 * Runs a command with its output shown, and throws if it fails.
 * @param {...string} command
 */
export function run(...command) {
  if (!attempt(...command)) throw new Error(`Failed: ${command.join(" ")}`);
}

/**
 * Lists every file in the folder `path`, at any depth. If `path` is a file, lists only that file.
 * @param {string} path
 * @returns {string[]}
 */
export function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}
