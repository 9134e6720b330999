// The npm commands. Scripts are JavaScript with checked JSDoc types, as Node 20 runs no TypeScript.

import { join } from "node:path";
import { build } from "./build.js";
import { sendFile, serve } from "./serve.js";
import { setUpBuild, setUpChromium, setUpTests } from "./setup.js";
import { dist, filesIn, root, run, say } from "./shell.js";

/** @returns {string[][]} */
function checks() {
  const denyWarnings = ["--", "-D", "warnings"];
  const wasm = ["--target", "wasm32-unknown-unknown", "--features", "judge,page,solver"];
  const nodeTests = filesIn(join(root, "tests/node")).filter((file) => file.endsWith(".test.js"));
  return [
    ["cargo", "fmt", "--check"],
    ["rustfmt", "--check", "www/solutions/sum_game.rs"],
    ["cargo", "clippy", "--all-targets", ...denyWarnings],
    ["cargo", "clippy", ...wasm, ...denyWarnings],
    ["biome", "check", "--error-on-warnings"],
    ["tsc", "-p", "www"],
    ["tsc", "-p", "www/service-worker"],
    ["cargo", "test"],
    ["node", "--test", ...nodeTests],
    ["playwright", "test", "-c", "tests/browser"],
  ];
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const COMMANDS = {
  async build() {},

  async start() {
    const port = Number(process.env.PORT ?? 8080);
    const { url } = await serve((request, response) => sendFile(dist, request, response), port);
    console.log(`Fair Tally is at ${url} (Ctrl-C stops it)`);
  },

  async test(only) {
    await setUpTests();
    for (const check of only.length > 0 ? [only] : checks()) {
      say(check.join(" ").replaceAll(root, ""));
      run(...check);
    }
  },

  async bench(only) {
    await setUpChromium();
    await (await import("./bench/index.js")).bench(only);
  },
};

try {
  const [name = "", ...args] = process.argv.slice(2);
  const command = COMMANDS[name];
  if (!command) throw new Error(`Name a command: ${Object.keys(COMMANDS).join(", ")}.`);
  await setUpBuild();
  await build();
  await command(args);
} catch (error) {
  say(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}
