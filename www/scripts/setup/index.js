// Installs whatever a build needs. With `--tests`, it also installs what `npm test` needs.
//
// The build scripts are JavaScript with checked JSDoc types, because Node 20 can't run TypeScript.

import { spawnSync } from "node:child_process";

/** Older versions of Node can't start TypeScript's compiler. */
const OLDEST_NODE = "20.10.0";

/**
 * Runs npm, and returns whether it succeeded. The flags undo settings that we may inherit from an
 * outer command, such as `npm pack --dry-run` or `npm install --global`.
 * @param {string} command
 * @param {import("node:child_process").StdioOptions} stdio
 */
function npm(command, stdio) {
  const flags = "--include=dev --no-dry-run --no-global";
  return spawnSync(`npm ${command} ${flags}`, { shell: true, stdio }).status === 0;
}

try {
  if (process.versions.node.localeCompare(OLDEST_NODE, "en", { numeric: true }) < 0) {
    throw new Error(`Fair Tally needs Node ${OLDEST_NODE} or newer, not ${process.versions.node}.`);
  }
  // Lifecycle scripts are turned off, because our own `prepare` script would run this file again.
  if (!npm("ls", "ignore") && !npm("ci --ignore-scripts", "inherit")) {
    throw new Error("npm ci failed.");
  }
  // This import comes late, because the module needs the packages that were just installed.
  const { provideBuildTools, provideTestTools } = await import("./tools.js");
  await provideBuildTools();
  if (process.argv.includes("--tests")) await provideTestTools();
} catch (error) {
  console.error(`» ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}
