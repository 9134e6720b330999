// The checks that `npm test` runs, and their order.

import { once } from "node:events";
import { join } from "node:path";
import { crossSpawn, filesIn, root, run, say } from "./shell.js";
import { isStrict, setUpTests } from "./test-tools.js";
import { MODULES } from "./wasm.js";

/** @type {(folder: string) => string[]} */
const nodeTests = (folder) => [
  "node",
  "--test",
  "--test-reporter=spec",
  ...filesIn(join(root, folder)).filter((file) => file.endsWith(".test.js")),
];

/**
 * Clippy's warnings are errors only when `FAIR_TALLY_STRICT` is set, as it is in CI. Each new
 * version of Rust adds lints, which shouldn't fail the tests for someone with a newer toolchain.
 */
const LINTS = isStrict ? ["--", "-D", "warnings"] : ["--", "--cap-lints", "warn"];
const WASM = ["--target", "wasm32-unknown-unknown", "--features", Object.keys(MODULES).join()];

const BUILD = ["node", "www/scripts/run.js", "build"];
/**
 * The checks that don't need the built site. Clippy uses the same Cargo profiles as the tests and
 * the wasm build, so that it can reuse their compiled procedural macros. `missing` lists the tools
 * that aren't installed, such as `java`. A test that needs such a tool is named after it, as in
 * `files::java_…`, so it can be skipped by name.
 * @type {(missing: string[]) => string[][]}
 */
const rustChecks = (missing) => [
  ["cargo", "fmt", "--check"],
  // This is the only check of the library with its default features, as other crates use it. The
  // checks that build the tests always turn on the `internals` feature.
  ["cargo", "clippy", "--lib", ...LINTS],
  ["cargo", "clippy", "--profile", "test", "--all-targets", ...LINTS],
  ["cargo", "test", "--", ...missing.map((tool) => `--skip=files::${tool}_`)],
  ["cargo", "clippy", "--profile", "wasm", ...WASM, ...LINTS],
];
const AFTER_BUILD = [
  ["rustfmt", "--check", "www/solutions/sum_game.rs", "www/scripts/bindgen/main.rs"],
  ["biome", "check", "--error-on-warnings"],
  ["tsc", "-p", "www"],
  ["tsc", "-p", "www/service-worker"],
  nodeTests("tests/node"),
  nodeTests("tests/webkit"),
];

/** @type {(check: string[]) => string} */
const title = (check) => check.join(" ").replaceAll(root, "");

/**
 * Runs `checks` in order until one fails. Two calls of this function run at once, so each check's
 * output is buffered and printed when the check ends, to keep the outputs from mixing.
 * @param {string[][]} checks
 * @returns {Promise<string | undefined>} The title of the check that failed, if one did.
 */
async function lane(checks) {
  for (const check of checks) {
    const [program = "", ...args] = check;
    const start = performance.now();
    const child = crossSpawn()(program, args, { cwd: root, stdio: ["ignore", "pipe", "pipe"] });
    /** @type {Buffer[]} */
    const output = [];
    child.stdout?.on("data", (part) => output.push(part));
    child.stderr?.on("data", (part) => output.push(part));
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

/**
 * Builds the site and runs every check. The build mostly uses one core, so the tests' set-up and
 * the Rust checks run at the same time. Playwright runs last and alone, because it uses two cores
 * itself.
 */
export async function runAllChecks() {
  say("Building and checking side by side, which takes minutes. Each step reports when it ends.");
  const building = lane([BUILD]);
  const missing = await setUpTests();
  const lanes = [
    lane(rustChecks(missing)),
    building.then((failure) => failure ?? lane(AFTER_BUILD)),
  ];
  const failed = (await Promise.all(lanes)).filter(Boolean);
  if (failed.length > 0) throw new Error(`Failed: ${failed.join("; ")}`);
  runCheck(["playwright", "test", "-c", "tests/browser"]);
}
