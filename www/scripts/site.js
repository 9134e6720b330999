// Assembles the files of the site itself: `index.html`, its scripts and its assets. `npm run dev`
// needs only these. `bundle.js` adds the other editions.

import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { assetFile, gatherAssets, pathOf } from "./assets.js";
import { elementModules, scriptsWithChunks } from "./editions.js";
import { toText } from "./esbuild.js";
import { firstScreen } from "./first-screen.js";
import { indexPage } from "./pages.js";
import { read, root } from "./shell.js";

/** @typedef {Record<string, string | Uint8Array>} Files The content of each file, by its path. */

/** @type {(...files: import("./assets.js").AssetFile[]) => Files} */
const byPath = (...files) => Object.fromEntries(files.map((file) => [pathOf(file), file.bytes]));

/** @returns {Files} The icons and the manifest, which are copied as they are. */
function publicFiles() {
  const names = readdirSync(join(root, "www/public"));
  return Object.fromEntries(names.map((name) => [name, read(`www/public/${name}`)]));
}

/**
 * `moreStyles` and `moreScript` are appended to the CSS and the scripts. Tests use them to make a
 * second, different build, and check that the page updates to it.
 * @param {string} moreStyles
 * @param {string} moreScript
 */
export async function buildSite(moreStyles = "", moreScript = "") {
  const assets = await gatherAssets();
  const styles = (await toText("styles/index.css")) + moreStyles;
  const ingredients = { assets, modules: await elementModules(styles) };

  const entries = { "fair-tally": "www/fair-tally.ts", "assets/page": "www/page/site.ts" };
  const {
    "fair-tally.js": element = "",
    "assets/page.js": pageScript = "",
    ...chunks
  } = await scriptsWithChunks("site", entries, ingredients, moreScript);
  const script = assetFile("page", "js", Buffer.from(pageScript));
  const screen = await firstScreen(ingredients, styles);
  const index = await indexPage(screen, assets, script, chunks);

  const needed = { ...byPath(script, assets.pageWasm, assets.judgeWasm, assets.font), ...chunks };
  const python = byPath(assets.pythonWorker, assets.pythonWasm, assets.pythonLibrary);
  /** @type {Files} */
  const files = {
    ...needed,
    ...publicFiles(),
    ...python,
    "fair-tally.js": element,
    "example.html": read("www/example.html"),
    "index.html": index,
  };
  return { files, ingredients, screen, index, script, needed };
}

/**
 * Replaces the content of `folder` with `files`.
 * @param {string} folder
 * @param {Files} files
 */
export function writeFolder(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
