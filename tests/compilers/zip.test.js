import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { test } from "node:test";
import { dist, filesIn, root } from "../../www/scripts/shell.js";
import { skipWithout } from "../tools.js";

const skip = skipWithout("python");

test("another program unpacks the zip into one folder: the site, and what to do with it", {
  skip,
}, (t) => {
  const scratch = mkdtempSync(join(tmpdir(), "fair-tally-"));
  t.after(() => rmSync(scratch, { recursive: true }));
  execFileSync("python3", ["-m", "zipfile", "-e", join(root, "fair-tally.zip"), scratch]);
  assert.deepEqual(readdirSync(scratch), ["fair-tally"]);
  const folder = join(scratch, "fair-tally");
  assert.match(readFileSync(join(folder, "README.txt"), "utf8"), /open fair-tally\.html/);
  const site = filesIn(dist).filter((path) => !/\.d\.ts$|bundler/.test(relative(dist, path)));
  assert.ok(site.includes(join(dist, "index.html")));
  for (const path of site) {
    assert.ok(readFileSync(join(folder, relative(dist, path))).equals(readFileSync(path)), path);
  }
});
