// Builds `www/dist/`, skipping the steps whose inputs haven't changed.

import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { attempt, dist, root, say, unlessDone } from "./shell.js";

const SITE_STAMP = "target/site-built";
const RUST_INPUTS = [
  "src",
  "Cargo.toml",
  "Cargo.lock",
  ".cargo",
  "www/lesson",
  "www/solutions",
  "www/scripts/build.js",
];
/** Named, since `--all-features` lets wasm-opt write what browsers can't read. */
const WASM_FEATURES = [
  "simd",
  "bulk-memory",
  "sign-ext",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "multivalue",
];

/**
 * @param {"solver" | "page"} name The Cargo feature, and the profile.
 * @param {string[]} optimise
 */
async function buildWasm(name, optimise) {
  const out = `target/pkg/${name}`;
  await unlessDone(`${out}/.built`, RUST_INPUTS, () => {
    say(`Building the ${name}'s wasm`);
    const wasm = `${out}/fair_tally_bg.wasm`;
    const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
    const flags = ["--target", "web", "--mode", "no-install", "--no-pack", "--no-opt"];
    const built =
      attempt(
        "wasm-pack",
        "--quiet",
        "build",
        ...flags,
        "--profile",
        name,
        "--out-dir",
        out,
        "--",
        "--features",
        name,
      ) &&
      attempt(
        "wasm-opt",
        ...optimise,
        ...features,
        "--strip-debug",
        "--strip-producers",
        wasm,
        "-o",
        wasm,
      );
    if (!built) throw new Error(`The ${name}'s wasm didn't build.`);
  });
}

export async function build() {
  await buildWasm("solver", ["-O3"]);
  // Inlining makes the file smaller, but its gzip larger.
  await buildWasm("page", ["-Oz", "--one-caller-inline-max-function-size=0"]);
  const sources = readdirSync(join(root, "www")).filter((name) => name !== "dist");
  const inputs = [...sources.map((name) => `www/${name}`), "target/pkg", "package-lock.json"];
  if (!existsSync(join(dist, "index.html"))) rmSync(join(root, SITE_STAMP), { force: true });
  await unlessDone(SITE_STAMP, inputs, async () => {
    say("Bundling www/dist");
    // Imported late, as set-up may only just have installed what it imports.
    await (await import("./bundle.js")).bundle(dist);
  });
}
