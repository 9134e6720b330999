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

/** @returns {Promise<Files>} `solver.js`, and the package's `.d.ts` files. */
async function solverAndTypes() {
  const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck"];
  run("tsc", "-p", "www", ...flags, "--rootDir", "www", "--outDir", "target/types");
  return {
    "solver.js": await toText("solver.ts"),
    "solver.d.ts": read("target/types/solver.d.ts"),
    "fair-tally.d.ts": read("target/types/fair-tally.d.ts"),
    "react.d.ts": read("target/types/react.d.ts"),
  };
}

/**
 * Bundles the service worker, with the list of files that Workbox precaches.
 * @param {string} index The text of `index.html`.
 * @param {string} script The path of the page's entry point.
 * @param {Files} needed The other files that the page needs. Each has a content hash in its name.
 */
function serviceWorker(index, script, needed) {
  const checked = Object.entries(needed).map(([url, content]) => ({
    url,
    revision: null,
    integrity: `sha256-${createHash("sha256").update(content).digest("base64")}`,
  }));
  const build = { script, files: [...checked, { url: "index.html", revision: hash(index) }] };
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
  const { ingredients, screen, index, script, needed } = site;
  const bundlerEntries = { "fair-tally.bundler": "www/fair-tally.ts" };
  const forBundlers = await scriptsWithChunks("bundler", bundlerEntries, ingredients, moreScript);
  const wholeScript = await oneFileScript(ingredients);
  const worker = await serviceWorker(index, pathOf(script), needed);
  const notices = licences([...inputs, FONT_SOURCE]);
  writeFolder(out, {
    ...site.files,
    ...forBundlers,
    ...(await solverAndTypes()),
    "licences.txt": notices,
    "sw.js": worker,
    "fair-tally.html": await oneFilePage(screen, ingredients.assets, wholeScript, notices),
  });
}
