// Checks on the built files that need no browser.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { dist, filesIn } from "../../www/scripts/shell.js";

// A host's bundler follows these addresses, and may fail its build if one of them leads nowhere.
test("every `new URL(…, import.meta.url)` in a script names a file that is there", () => {
  const targets = filesIn(dist)
    .filter((path) => path.endsWith(".js"))
    .flatMap((script) => {
      const found = readFileSync(script, "utf8").matchAll(
        /new URL\("([^"]+)",import\.meta\.url\)/g,
      );
      return [...found].map(([, address]) => join(dirname(script), address));
    });
  // Both the site and the edition for bundlers name Python's standard library.
  assert.equal(targets.filter((path) => path.endsWith(".zip")).length, 2);
  assert.deepEqual(
    targets.filter((path) => !existsSync(path)),
    [],
  );
});
