// What `npm test` runs.

import { once } from "node:events";
import { join } from "node:path";
import { crossSpawn, filesIn, root, run, say } from "./shell.js";
import { MODULES } from "./wasm.js";

/** @type {(folder: string) => string[]} */
const nodeTests = (folder) => [
  "node",
  "--test",
  "--test-reporter=spec",
  ...filesIn(join(root, folder)).filter((file) => file.endsWith(".test.js")),
];

const DENY_WARNINGS = ["--", "-D", "warnings"];
const WASM = ["--target", "wasm32-unknown-unknown", "--features", Object.keys(MODULES).join()];

// Clippy takes the profile of a build, and so shares that build's compiled macros.
const RUST = [
  ["cargo", "fmt", "--check"],
  ["cargo", "clippy", "--profile", "test", "--all-targets", ...DENY_WARNINGS],
  ["cargo", "test"],
  ["cargo", "clippy", "--profile", "wasm", ...WASM, ...DENY_WARNINGS],
];
const THE_REST = [
  ["rustfmt", "--check", "www/solutions/sum_game.rs", "www/scripts/bindgen.rs"],
  ["biome", "check", "--error-on-warnings"],
  ["tsc", "-p", "www"],
  ["tsc", "-p", "www/service-worker"],
  nodeTests("tests/node"),
  nodeTests("tests/webkit"),
];

/** @type {(check: string[]) => string} */
const title = (check) => check.join(" ").replaceAll(root, "");

/**
 * Runs checks by turns until one fails. Each prints when it ends, so that two lanes never mix.
 * @param {string[][]} checks
 * @returns {Promise<string | undefined>} The one that failed.
 */
async function lane(checks) {
  for (const check of checks) {
    const [program = "", ...args] = check;
    const start = performance.now();
    const child = crossSpawn()(program, args, { cwd: root, stdio: ["ignore", "pipe", "pipe"] });
    /** @type {Buffer[]} */
    const output = [];
    for (const stream of [child.stdout, child.stderr])
      stream?.on("data", (part) => output.push(part));
    const [status] = await once(child, "close");
    say(`${title(check)} (${Math.round((performance.now() - start) / 1000)} s)`);
    process.stdout.write(Buffer.concat(output));
    if (status !== 0) return title(check);
  }
  return undefined;
}

/** @param {string[]} check */
export function runCheck(check) {
  say(title(check));
  run(...check);
}

export async function runAllChecks() {
  // Either lane alone leaves a core idle for much of its time.
  say("Running the Rust checks beside the others. Each reports when it ends.");
  const failed = (await Promise.all([lane(RUST), lane(THE_REST)])).filter(Boolean);
  if (failed.length > 0) throw new Error(`Failed: ${failed.join("; ")}`);
  runCheck(["playwright", "test", "-c", "tests/browser"]);
}
