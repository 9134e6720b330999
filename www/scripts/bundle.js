// Assembles all that we publish: the site, its service worker, the other two editions and the solver.

import { createHash } from "node:crypto";
import { FONT_SOURCE, hash, pathOf } from "./assets.js";
import { oneFileScript, scriptsWithChunks } from "./editions.js";
import { inputs, toText } from "./esbuild.js";
import { licences } from "./licences.js";
import { oneFilePage } from "./pages.js";
import { read, run } from "./shell.js";
import { buildSite, writeFolder } from "./site.js";

/** @typedef {import("./site.js").Files} Files */

/** @returns {Promise<Files>} `solver.js`, and the `.d.ts` files for it and `fair-tally.js`. */
async function solverAndTypes() {
  const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck"];
  run("tsc", "-p", "www", ...flags, "--rootDir", "www", "--outDir", "target/types");
  return {
    "solver.js": await toText("solver.ts"),
    "solver.d.ts": read("target/types/solver.d.ts"),
    "fair-tally.d.ts": read("target/types/fair-tally.d.ts"),
  };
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
 * Builds everything into the folder `out`. `buildSite` explains the other parameters.
 * @param {string} out
 * @param {string} moreStyles
 * @param {string} moreScript
 */
export async function bundle(out, moreStyles = "", moreScript = "") {
  const site = await buildSite(moreStyles, moreScript);
  const { ingredients, screen, index, script, needed, python } = site;
  const bundlerEntries = { "fair-tally.bundler": "www/fair-tally.ts" };
  const forBundlers = await scriptsWithChunks("bundler", bundlerEntries, ingredients, moreScript);
  const wholeScript = await oneFileScript(ingredients);
  const notices = licences([...inputs, FONT_SOURCE]);
  const extras = { "licences.txt": notices, ...site.extras };
  writeFolder(out, {
    ...site.files,
    ...forBundlers,
    ...(await solverAndTypes()),
    "licences.txt": notices,
    "sw.js": await serviceWorker(index, pathOf(script), needed, extras, python),
    "fair-tally.html": await oneFilePage(screen, ingredients.assets, wholeScript, notices),
  });
}
