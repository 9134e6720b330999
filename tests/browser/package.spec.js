// The release's files. Installing from git is tested in `tests/release/`.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gatherRelease } from "../../www/scripts/release.js";
import { root } from "../../www/scripts/shell.js";
import { expect } from "./fixtures.js";
import { expectPackageToWork, test } from "./package.js";

const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

test("a release refuses a tag that isn't the package's version", ({ scratch }) => {
  const release = () => scratch.run(root, "npm", "run", "release", "--", `v${version}1`);
  expect(release).toThrow(`the tag must be v${version}.`);
});

test("a release's tarball solves in Node, has types, and shows the element", async ({
  page,
  site,
  scratch,
}) => {
  const folder = gatherRelease();
  const tarball = `fair-tally-${version}.tgz`;
  expect(readdirSync(folder).sort()).toEqual([tarball, "fair-tally.zip"]);
  await expectPackageToWork(join(folder, tarball), { page, site, scratch });
});
