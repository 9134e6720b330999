// The entry point of every npm command. The build scripts are JavaScript with checked JSDoc types,
// because Node 20 can't run TypeScript.

import { build } from "./build.js";
import { runAllChecks, runCheck } from "./checks.js";
import { checkTag, gatherRelease } from "./release.js";
import { sendFile, serve } from "./serve.js";
import { setUpBuild } from "./setup.js";
import { dist, say } from "./shell.js";
import { setUpChromium, setUpTests } from "./test-tools.js";

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const COMMANDS = {
  build,

  async start() {
    await build();
    const wanted = Number(process.env.PORT ?? 8080);
    const { url, port } = await serve(
      (request, response) => sendFile(dist, request, response),
      wanted,
    );
    if (wanted !== 0 && port !== wanted) {
      say(`Port ${wanted} is taken, so this is port ${port}.`);
      say(`Your browser saves progress separately for each port. Export and Import can move it.`);
    }
    console.log(`Fair Tally is at ${url} (Ctrl-C stops it)`);
  },

  async test(only) {
    if (only.length === 0) return runAllChecks();
    await build();
    await setUpTests();
    runCheck(only);
  },

  async release([tag]) {
    checkTag(tag);
    await build();
    await setUpChromium("chromium-headless-shell");
    runCheck(["playwright", "test", "-c", "tests/release"]);
    say(`The release's files are in ${gatherRelease()}`);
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
