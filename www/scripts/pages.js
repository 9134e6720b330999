// Fills in the template `www/index.html` to make two pages: the site's `index.html`, and the
// self-contained `fair-tally.html`.

import { pathOf } from "./assets.js";
import { toText } from "./esbuild.js";
import { read } from "./shell.js";

/**
 * @param {string} screen The static HTML that the page shows until the wasm has loaded.
 * @param {string[]} head Tags to add to the page's head, after its styles.
 */
async function pageWith(screen, head) {
  const styles = `<style>${(await toText("page/page.css")).trim()}</style>`;
  // Each replacement is a function, because `replace` treats patterns such as `$&` specially in a
  // replacement string, and our scripts may contain them.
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
 * @param {"optional" | "block"} display The value of `font-display`. With `optional`, the browser
 * uses the font only if it is ready for the first paint, so the layout never shifts. A font in a
 * data URL is never ready by then, so it needs `block`.
 */
function fontFace(url, display) {
  const rule = `font-family:Figtree;font-weight:400 800;font-display:${display};src:url(${url})`;
  return `<style>@font-face{${rule}}</style>`;
}

/**
 * Returns the paths of the shared chunks that `script` imports. There is no need to recurse,
 * because esbuild also writes an import for each chunk that the script needs indirectly.
 * @param {string} script
 */
function chunksImportedBy(script) {
  const names = script.match(/(?<="\.\/)chunk-\w+\.js(?=")/g) ?? [];
  return names.map((name) => `assets/${name}`);
}

/**
 * Returns a `<template>` with a preload link for each of the code editor's files. The links do
 * nothing until `page/preload.ts` moves them into the page, when a URL opens the Code view.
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
 * @param {string} screen The static HTML that the page shows until the wasm has loaded.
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
    // `guard.ts` shows an error message if the main script can't run. One cause is a browser that
    // is too old, so this script is compiled to syntax that old browsers can parse.
    await inlineScript("page/guard.ts", { target: "es2017" }),
    await inlineScript("page/early.ts"),
    `<script type="module" src="${pathOf(script)}"></script>`,
  ]);
}

/**
 * @param {string} screen The static HTML that the page shows until the wasm has loaded.
 * @param {import("./assets.js").Assets} assets
 * @param {string} script
 * @param {string} licences The licence notices. They go in an HTML comment at the end, because
 * people share this file without `licences.txt`.
 */
export async function oneFilePage(screen, { font }, script, licences) {
  const icon = read("www/public/icon.svg").toString("base64");
  const page = await pageWith(screen, [
    `<link rel="icon" href="data:image/svg+xml;base64,${icon}">`,
    fontFace(`data:font/woff2;base64,${font.bytes.toString("base64")}`, "block"),
    await inlineScript("page/early.ts"),
    // Escape each `<!--`, because inside a script it can make the HTML parser miss `</script>`.
    `<script type="module">${script.replaceAll("<!--", "\\x3c!--")}</script>`,
  ]);
  return `${page}<!--\n${licences.replaceAll("--", "-")}-->\n`;
}
