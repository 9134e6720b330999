// Installing the npm package from a git URL, which builds it on the user's machine.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../www/scripts/shell.js";
import { expectPackageToWork, test } from "../browser/package.js";

/** Copies our compiled dependencies, so that the install has only our own crate to compile. */
function copyCompiledCrates(scratch) {
  const target = process.env.CARGO_TARGET_DIR ?? join(root, "target");
  for (const folder of ["wasm", "wasm32-unknown-unknown/wasm"]) {
    const options = { recursive: true, preserveTimestamps: true };
    cpSync(join(target, folder), join(scratch.folder, "target", folder), options);
  }
}

test("from a git URL, the package solves in Node, has types, and shows the element", async ({
  page,
  site,
  scratch,
}) => {
  copyCompiledCrates(scratch);
  // The same code builds all three wasm modules, so the install has to build only the quickest one.
  const url = scratch.repository("target/pkg/page", "target/pkg/judge");
  await expectPackageToWork(`git+${url}`, { page, site, scratch });
});
