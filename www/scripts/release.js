// Runs `npm run release -- TAG`, which puts the zip and the npm tarball in `target/publish/`.

import { cpSync, rmSync } from "node:fs";
import { read, run, say } from "./shell.js";

const FOLDER = "target/publish";

const { version } = JSON.parse(read("package.json").toString());
if (process.argv[2] !== `v${version}`) {
  say(`The version in package.json is ${version}, so the tag must be v${version}.`);
  process.exit(1);
}
run("npm", "run", "build");
run("playwright", "test", "-c", "tests/release");
rmSync(FOLDER, { recursive: true, force: true });
cpSync("fair-tally.zip", `${FOLDER}/fair-tally.zip`);
run("npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", FOLDER);
say(`The release's files are in ${FOLDER}`);
