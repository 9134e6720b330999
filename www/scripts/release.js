// `npm run release -- TAG`, once it has built: gathers a release's files in `target/publish/`.

import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, run, say } from "./shell.js";

const OUT = join(root, "target/publish");
const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

if (process.argv[2] === `v${version}`) {
  rmSync(OUT, { recursive: true, force: true });
  cpSync(join(root, "fair-tally.zip"), join(OUT, "fair-tally.zip"));
  run("npm", "pack", "--silent", "--pack-destination", OUT);
  say(`The release's files are in ${OUT}`);
} else {
  say(`The version in package.json is ${version}, so the tag must be v${version}.`);
  process.exitCode = 1;
}
