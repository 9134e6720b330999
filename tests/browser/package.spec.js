// The release's files. Installing from git is tested in `tests/release/`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../www/scripts/shell.js";
import { expect } from "./fixtures.js";
import { expectPackageToWork, test } from "./package.js";

const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

test("a release refuses a tag that isn't the package's version", ({ scratch }) => {
  const release = () => scratch.run(root, "node", "www/scripts/release.js", `v${version}1`);
  expect(release).toThrow(`the tag must be v${version}.`);
});

test("a release's tarball solves in Node, has types, and shows the element @main", async ({
  page,
  site,
  scratch,
}) => {
  scratch.run(root, "npm", "pack", "--ignore-scripts", "--pack-destination", scratch.folder);
  const tarball = join(scratch.folder, `fair-tally-${version}.tgz`);
  await expectPackageToWork(tarball, { page, site, scratch });
});
