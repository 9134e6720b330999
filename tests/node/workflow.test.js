// Runs the workflow's last step against a stand-in for GitHub's CLI.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../www/scripts/shell.js";
import { Scratch } from "./repository.js";

const workflow = readFileSync(join(root, ".github/workflows/publish.yml"), "utf8");
const lastStep = workflow.split("run: |").at(-1);

/** Returns the commands, other than `view`, that the step gives to `gh`. */
function publish(context, releaseExists) {
  const scratch = new Scratch();
  context.after(() => scratch.remove());
  const gh = `#!/bin/sh\nif [ "$2" = view ]; then ${releaseExists}; else echo "$@"; fi\n`;
  const cwd = scratch.project("checkout", { gh });
  chmodSync(join(cwd, "gh"), 0o755);
  mkdirSync(join(cwd, "target/publish"), { recursive: true });
  writeFileSync(join(cwd, "target/publish/site.zip"), "");
  const env = { PATH: cwd, GITHUB_REF_NAME: "v1" };
  return execFileSync("/bin/sh", ["-ec", lastStep], { cwd, env, encoding: "utf8" });
}

test("a new release is created with its files, since an immutable one takes no upload", (context) => {
  assert.match(publish(context, false), /^release create v1 target\/publish\/site\.zip.*\n$/);
});

test("a release that exists gets the files by upload", (context) => {
  assert.match(publish(context, true), /^release upload v1 target\/publish\/site\.zip.*\n$/);
});
