import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { filesThatApply } from "../../www/scripts/licences.js";
import { dist } from "../../www/scripts/shell.js";

test("of a choice of licences we ship MIT, and of those joined by AND we ship each", () => {
  const files = ["LICENSE-APACHE", "LICENSE-MIT", "LICENSE-UNICODE"];
  assert.deepEqual(filesThatApply(files.slice(0, 2), "Apache-2.0 OR MIT"), ["LICENSE-MIT"]);
  assert.deepEqual(filesThatApply(files, "(MIT OR Apache-2.0) AND Unicode-3.0"), files.slice(1));
  assert.deepEqual(filesThatApply(["LICENSE"], "MIT AND Zlib"), ["LICENSE"]);
});

test("the built site lists the crates and the npm packages that it ships", () => {
  const text = readFileSync(join(dist, "licences.txt"), "utf8");
  for (const name of ["wide", "maud", "postcard", "lodash", "morphdom", "pyodide"]) {
    assert.match(text, new RegExp(`^${name} \\d`, "m"));
  }
});
