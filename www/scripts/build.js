// Builds `www/dist/` and its zip, skipping the steps whose inputs haven't changed.

import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { dist, root, say, unlessDone } from "./shell.js";
import { buildWasm } from "./wasm.js";

const SITE_STAMP = "target/site-built";
const ZIP = join(root, "fair-tally.zip");

export async function build() {
  await buildWasm();
  const sources = readdirSync(join(root, "www")).filter((name) => name !== "dist");
  const inputs = [...sources.map((name) => `www/${name}`), "target/pkg", "package-lock.json"];
  if (![join(dist, "index.html"), ZIP].every(existsSync)) {
    rmSync(join(root, SITE_STAMP), { force: true });
  }
  await unlessDone(SITE_STAMP, inputs, async () => {
    say("Bundling www/dist and fair-tally.zip");
    // These modules are imported dynamically because they need npm packages. When this file is
    // first loaded, `setUpBuild` may not have installed those packages yet.
    await (await import("./bundle.js")).bundle(dist);
    (await import("./zip.js")).zip(ZIP);
  });
}
