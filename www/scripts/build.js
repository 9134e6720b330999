// Builds `www/dist/`, skipping the steps whose inputs haven't changed.

import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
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

/** Cargo flags that keep the builder's own folders out of the wasm's panic messages. */
function withoutLocalPaths() {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const folders = existsSync(sources) ? readdirSync(sources) : [];
  const flags = folders.map((name) => `--remap-path-prefix=${join(sources, name)}=`);
  return ["--config", `target.wasm32-unknown-unknown.rustflags=${JSON.stringify(flags)}`];
}

/**
 * wasm-bindgen ends each import's name with a hash, which gzip can't shrink. A count can be.
 * @param {string[]} paths The wasm and its JavaScript. No length changes, so the wasm stays valid.
 */
function numberImports(paths) {
  /** @type {Map<string, string>} */
  const numbers = new Map();
  for (const path of paths) {
    const text = readFileSync(path, "latin1").replace(/(?<=__wbg_\w+_)[0-9a-f]{16}/g, (hash) => {
      if (!numbers.has(hash)) numbers.set(hash, String(numbers.size).padStart(16, "0"));
      return numbers.get(hash) ?? hash;
    });
    writeFileSync(path, text, "latin1");
  }
}

/**
 * @param {"solver" | "page" | "judge"} name The Cargo feature.
 * @param {"solver" | "page"} profile
 * @param {string[]} optimise
 */
async function buildWasm(name, profile, optimise) {
  const out = join(root, "target/pkg", name);
  await unlessDone(`target/pkg/${name}/.built`, RUST_INPUTS, () => {
    say(`Building the ${name}'s wasm`);
    // So that the folders to leave out exist.
    attempt("cargo", "fetch", "--quiet", "--target", "wasm32-unknown-unknown");
    const wasm = join(out, "fair_tally_bg.wasm");
    const pack = ["--target", "web", "--mode", "no-install", "--no-pack", "--no-opt"];
    const place = ["--profile", profile, "--out-dir", out];
    const cargo = ["--features", name, ...withoutLocalPaths()];
    const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
    const strip = ["--strip-debug", "--strip-producers"];
    const built =
      attempt("wasm-pack", "--quiet", "build", ...pack, ...place, "--", ...cargo) &&
      attempt("wasm-opt", ...optimise, ...features, ...strip, wasm, "-o", wasm);
    if (!built) throw new Error(`The ${name}'s wasm didn't build.`);
    numberImports([wasm, join(out, "fair_tally.js")]);
  });
}

export async function build() {
  await buildWasm("solver", "solver", ["-O3"]);
  // Inlining makes the file smaller, but its gzip larger.
  const small = ["-Oz", "--one-caller-inline-max-function-size=0"];
  await buildWasm("page", "page", small);
  // With the page's profile, so that what both depend on is compiled once.
  await buildWasm("judge", "page", small);
  const sources = readdirSync(join(root, "www")).filter((name) => name !== "dist");
  const inputs = [...sources.map((name) => `www/${name}`), "target/pkg", "package-lock.json"];
  if (!existsSync(join(dist, "index.html"))) rmSync(join(root, SITE_STAMP), { force: true });
  await unlessDone(SITE_STAMP, inputs, async () => {
    say("Bundling www/dist");
    // Imported late, as set-up may only just have installed what it imports.
    await (await import("./bundle.js")).bundle(dist);
  });
}
