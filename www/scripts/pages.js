// Fills in `www/index.html` to make the two pages: the site's `index.html`, and `fair-tally.html`.

import { pathOf } from "./assets.js";
import { toText } from "./esbuild.js";
import { read } from "./shell.js";

/**
 * @param {string} screen The first screen's markup.
 * @param {string[]} head Tags to add to the page's head, after its styles.
 */
async function pageWith(screen, head) {
  const styles = `<style>${(await toText("page/page.css")).trim()}</style>`;
  // The replacements are functions, because `replace` gives `$` a special meaning in a string.
  return read("www/index.html")
    .toString()
    .replace("<!-- built -->", () => [styles, ...head].join("\n    "))
    .replace("<!-- first screen -->", () => screen);
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function inlineScript(entry, options = {}) {
  const script = await toText(entry, { format: "iife", ...options });
  return `<script>${script.trim()}</script>`;
}

/**
 * @param {string} url
 * @param {"optional" | "block"} display The browser uses an `optional` font only if it arrives in
 * time, so the layout never shifts. A font in a data URL needs `block`, or it is never in time.
 */
function fontFace(url, display) {
  const rule = `font-family:Figtree;font-weight:400 800;font-display:${display};src:url(${url})`;
  return `<style>@font-face{${rule}}</style>`;
}

/**
 * Returns the paths of the shared chunks that a script imports. esbuild lists indirect imports too.
 * @param {string} script
 */
function chunksImportedBy(script) {
  const names = script.match(/(?<="\.\/)chunk-\w+\.js(?=")/g) ?? [];
  return names.map((name) => `assets/${name}`);
}

/**
 * Returns a template with a preload link for each of the editor's files, for `page/preload.ts`.
 * @param {Record<string, string>} chunks
 * @param {string[]} alreadyLoaded
 */
function editorPreloads(chunks, alreadyLoaded) {
  const editor = Object.entries(chunks).find(([path]) => path.startsWith("assets/editor-"));
  if (!editor) throw new Error("The build has no chunk for the editor.");
  const [path, script] = editor;
  const links = [path, ...chunksImportedBy(script)]
    .filter((path) => !alreadyLoaded.includes(path))
    // The priority is low because the wasm is needed first.
    .map((path) => `<link rel="modulepreload" href="${path}" fetchpriority="low">`);
  return `<template id="editor-files">${links.join("")}</template>`;
}

/**
 * @param {string} screen The first screen's markup.
 * @param {import("./assets.js").Assets} assets
 * @param {import("./assets.js").AssetFile} script The page's entry point.
 * @param {Record<string, string>} chunks The site's other scripts, by path.
 */
export async function indexPage(screen, { font, pageWasm }, script, chunks) {
  const importedChunks = chunksImportedBy(script.bytes.toString());
  return pageWith(screen, [
    '<link rel="icon" href="icon.svg">',
    '<link rel="apple-touch-icon" href="icon-192.png">',
    '<link rel="manifest" href="manifest.webmanifest">',
    `<link rel="preload" href="${pathOf(font)}" as="font" type="font/woff2" crossorigin>`,
    fontFace(pathOf(font), "optional"),
    `<link rel="preload" href="${pathOf(pageWasm)}" as="fetch" crossorigin>`,
    ...importedChunks.map((path) => `<link rel="modulepreload" href="${path}">`),
    editorPreloads(chunks, importedChunks),
    // The guard tells a browser when it is too old for the page, so old browsers must parse it.
    await inlineScript("page/guard.ts", { target: "es2017" }),
    await inlineScript("page/early.ts"),
    `<script type="module" src="${pathOf(script)}"></script>`,
  ]);
}

/**
 * @param {string} screen The first screen's markup.
 * @param {import("./assets.js").Assets} assets
 * @param {string} script
 * @param {string} licences These go in a comment at the end, because the file is shared on its own.
 */
export async function oneFilePage(screen, { font }, script, licences) {
  const icon = read("www/public/icon.svg").toString("base64");
  const page = await pageWith(screen, [
    `<link rel="icon" href="data:image/svg+xml;base64,${icon}">`,
    fontFace(`data:font/woff2;base64,${font.bytes.toString("base64")}`, "block"),
    await inlineScript("page/early.ts"),
    // A `<!--` inside a script changes how the HTML parser looks for the script's end.
    `<script type="module">${script.replaceAll("<!--", "\\x3c!--")}</script>`,
  ]);
  return `${page}<!--\n${licences.replaceAll("--", "-")}-->\n`;
}
