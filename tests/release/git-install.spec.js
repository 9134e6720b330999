// Installing the npm package from a git URL, which builds it on the user's machine.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../www/scripts/shell.js";
import { expectPackageToWork, test } from "../browser/package.js";

/** Copies our compiled dependencies, so that the install has only our own crates to compile. */
function copyCompiledCrates(scratch) {
  const target = process.env.CARGO_TARGET_DIR ?? join(root, "target");
  for (const folder of ["release", "wasm32-unknown-unknown/release"]) {
    const options = { recursive: true, preserveTimestamps: true };
    cpSync(join(target, folder), join(scratch.folder, "target", folder), options);
  }
}

test("from a git URL, the package solves in Node, has types, and shows the element @main", async ({
  page,
  site,
  scratch,
}) => {
  copyCompiledCrates(scratch);
  await expectPackageToWork(`git+${scratch.repository()}`, { page, site, scratch });
});
