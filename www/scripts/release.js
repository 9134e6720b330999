// The steps of `npm run release -- TAG`.

import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { read, root, run } from "./shell.js";

/**
 * Throws unless `tag` is "v" followed by the version in `package.json`.
 * @param {string | undefined} tag
 */
export function checkTag(tag) {
  const { version } = JSON.parse(read("package.json").toString());
  if (tag !== `v${version}`) {
    throw new Error(`The version in package.json is ${version}, so the tag must be v${version}.`);
  }
}

/** Puts the zip and the npm tarball of the current build in a folder, and returns its path. */
export function gatherRelease() {
  const folder = join(root, "target/publish");
  rmSync(folder, { recursive: true, force: true });
  cpSync(join(root, "fair-tally.zip"), join(folder, "fair-tally.zip"));
  run("npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", folder);
  return folder;
}
