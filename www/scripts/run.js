// The npm commands. Scripts are JavaScript with checked JSDoc types, as Node 20 runs no TypeScript.

import { build } from "./build.js";
import { runAllChecks, runCheck } from "./checks.js";
import { sendFile, serve } from "./serve.js";
import { setUpBuild } from "./setup.js";
import { dist, say } from "./shell.js";
import { setUpChromium, setUpTests } from "./test-tools.js";

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const COMMANDS = {
  build,

  async start() {
    await build();
    const port = Number(process.env.PORT ?? 8080);
    const { url } = await serve((request, response) => sendFile(dist, request, response), port);
    console.log(`Fair Tally is at ${url} (Ctrl-C stops it)`);
  },

  async test(only) {
    if (only.length === 0) return runAllChecks();
    await build();
    await setUpTests();
    runCheck(only);
  },

  async bench(only) {
    await build();
    await setUpChromium();
    await (await import("./bench/index.js")).bench(only);
  },
};

try {
  const [name = "", ...args] = process.argv.slice(2);
  const command = COMMANDS[name];
  if (!command) throw new Error(`Name a command: ${Object.keys(COMMANDS).join(", ")}.`);
  await setUpBuild();
  await command(args);
} catch (error) {
  say(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}
