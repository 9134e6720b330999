// Assembles `www/dist/` from the wasm, the TypeScript, the styles and the HTML.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { assetFile, FONT_SOURCE, gatherAssets, pathOf } from "./assets.js";
import { elementModules, LODASH, oneFileScript, scriptsWithChunks } from "./editions.js";
import { inputs, toText } from "./esbuild.js";
import { firstScreen } from "./first-screen.js";
import { licences } from "./licences.js";
import { indexPage, oneFilePage } from "./pages.js";
import { attempt, hash, read, root } from "./shell.js";

/** @typedef {Record<string, string | Uint8Array>} Files The content of each file, by its path. */

/** @type {(...files: import("./assets.js").AssetFile[]) => Files} */
const byPath = (...files) => Object.fromEntries(files.map((file) => [pathOf(file), file.bytes]));

/** @returns {Promise<Files>} `solver.js`, and the `.d.ts` files for it and `fair-tally.js`. */
async function solverAndTypes() {
  const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck"];
  if (!attempt("tsc", "-p", "www", ...flags, "--rootDir", "www", "--outDir", "target/types")) {
    throw new Error("The type declarations didn't build.");
  }
  const wasmBase64 = read("target/pkg/solver/fair_tally_bg.wasm").toString("base64");
  return {
    "solver.js": await toText("solver.ts", {}, { solver: { wasmBase64 } }),
    "solver.d.ts": read("target/types/solver.d.ts"),
    "fair-tally.d.ts": read("target/types/fair-tally.d.ts"),
  };
}

/** @returns {Files} The icons and the manifest, which are copied as they are. */
function publicFiles() {
  const names = readdirSync(join(root, "www/public"));
  return Object.fromEntries(names.map((name) => [name, read(`www/public/${name}`)]));
}

/**
 * Returns the subresource integrity hash of each file, by its path.
 * @param {Files} files
 */
function integrity(files) {
  return Object.fromEntries(
    Object.entries(files).map(([path, content]) => [
      path,
      `sha256-${createHash("sha256").update(content).digest("base64")}`,
    ]),
  );
}

/**
 * Bundles the service worker, with the list of files that it caches.
 * @param {string} index The text of `index.html`.
 * @param {string} script The path of the page's entry point.
 * @param {Files} needed The other files that the page needs in order to run.
 * @param {Files} extras The files that the page can run without.
 * @param {Files} python
 */
function serviceWorker(index, script, needed, extras, python) {
  const build = {
    id: hash(index, ...Object.values(needed), ...Object.values(extras)),
    script,
    files: integrity(needed),
    extras: Object.keys(extras),
    python: integrity(python),
  };
  const define = { BUILD: JSON.stringify(build) };
  return toText("service-worker/sw.ts", { format: "iife", define });
}

/**
 * Replaces the content of `folder` with `files`.
 * @param {string} folder
 * @param {Files} files
 */
function writeFolder(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/**
 * Builds the site into the folder `out`. `moreStyles` and `moreScript` are appended to the CSS and
 * the scripts. Tests use them to make a second, different build, and check that the page updates to
 * it.
 * @param {string} out
 * @param {string} moreStyles
 * @param {string} moreScript
 */
export async function bundle(out, moreStyles = "", moreScript = "") {
  const assets = await gatherAssets();
  const styles = (await toText("styles/index.css")) + moreStyles;
  const ingredients = { assets, modules: await elementModules(assets, styles) };

  const siteEntries = { "fair-tally": "www/fair-tally.ts", "assets/page": "www/page/site.ts" };
  const {
    "fair-tally.js": element = "",
    "assets/page.js": pageScript = "",
    ...chunks
  } = await scriptsWithChunks("site", siteEntries, ingredients, moreScript);
  const bundlerEntries = { "fair-tally.bundler": "www/fair-tally.ts" };
  const forBundlers = await scriptsWithChunks("bundler", bundlerEntries, ingredients, moreScript);
  const wholeScript = await oneFileScript(ingredients);

  const script = assetFile("page", "js", Buffer.from(pageScript));
  const screen = await firstScreen(ingredients, styles);
  const index = await indexPage(screen, assets, script, chunks);
  const notices = licences([...inputs, FONT_SOURCE, LODASH]);

  const needed = { ...byPath(script, assets.pageWasm, assets.judgeWasm, assets.font), ...chunks };
  const extras = { "licences.txt": notices, ...publicFiles() };
  const python = byPath(assets.pythonWorker, assets.pythonWasm, assets.pythonLibrary);
  writeFolder(out, {
    ...needed,
    ...extras,
    ...python,
    ...forBundlers,
    ...(await solverAndTypes()),
    "fair-tally.js": element,
    "sw.js": await serviceWorker(index, pathOf(script), needed, extras, python),
    "example.html": read("www/example.html"),
    "fair-tally.html": await oneFilePage(screen, assets, wholeScript, notices),
    "index.html": index,
  });
}
