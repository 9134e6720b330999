// Turns the wasm, TypeScript, styles and HTML into `www/dist/`.
// Whatever the page loads is named by its content, so that a tab can never mix two builds.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative } from "node:path";
import { inputs, toFiles, toText } from "./esbuild.js";
import { firstScreen } from "./first-screen.js";
import { FONT_SOURCE, font, fontFace } from "./font.js";
import { licences } from "./licences.js";
import { attempt, dist, hash, root } from "./shell.js";

/** @typedef {Record<string, string | Uint8Array>} Files Contents, by path in the output. */
/** @typedef {Record<string, string>} Modules The source of each `built:` module, by name. */

/** Our own solutions. The judge times them on each device, to set its time limit. */
const SOLUTIONS = { python: "sum_game.py", javascript: "sumGame.js", typescript: "sumGame.ts" };

const LODASH = "node_modules/lodash/lodash.min.js";

/** @type {(path: string) => Buffer} */
const read = (path) => readFileSync(join(root, path));
/** The source of a module that exports these strings. @type {(exports: Record<string, string>) => string} */
const constants = (exports) =>
  Object.entries(exports)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join("\n");

/**
 * index.html, with its styles, its first screen and more for its head.
 * @param {string} screen
 * @param {string[]} head
 */
async function pageWith(screen, head) {
  const styles = `<style>${(await toText("page/page.css")).trim()}</style>`;
  return read("www/index.html")
    .toString()
    .replace("<!-- built -->", () => [styles, ...head].join("\n    "))
    .replace("<!-- first screen -->", () => screen);
}

/** @returns {Promise<Files>} `solver.js`, and the types of both public modules. */
async function solverAndTypes() {
  const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck"];
  if (!attempt("tsc", "-p", "www", ...flags, "--rootDir", "www", "--outDir", "target/types")) {
    throw new Error("The type declarations didn't build.");
  }
  const wasmBase64 = read("target/pkg/solver/fair_tally_bg.wasm").toString("base64");
  return {
    "solver.js": await toText("solver.ts", {}, { solver: constants({ wasmBase64 }) }),
    "solver.d.ts": read("target/types/solver.d.ts"),
    "fair-tally.d.ts": read("target/types/fair-tally.d.ts"),
  };
}

/** @returns {Promise<Files>} Python's worker, wasm and library. */
async function python() {
  const { info } = JSON.parse(read("node_modules/pyodide/pyodide-lock.json").toString());
  const harness = read("www/sandbox/harness.py").toString();
  const worker = await toText(
    "sandbox/python-worker.ts",
    {
      format: "iife",
      external: ["node:*", "ws"],
      // Only a classic worker starts in the sandbox. Pyodide refuses to run in one, but detects it
      // only by `importScripts`.
      define: { "import.meta.url": '"file:///python/"', "globalThis.importScripts": "undefined" },
      logLevel: "error",
    },
    { python: constants({ harness, lockFile: JSON.stringify({ info, packages: {} }) }) },
  );
  const files = {
    // The page fetches the worker as text. Named `.js`, it might be rewritten by a host's tools.
    txt: Buffer.from(worker),
    wasm: read("node_modules/pyodide/pyodide.asm.wasm"),
    zip: read("node_modules/pyodide/python_stdlib.zip"),
  };
  return Object.fromEntries(
    Object.entries(files).map(([extension, bytes]) => [
      `assets/python-${hash(bytes)}.${extension}`,
      bytes,
    ]),
  );
}

/**
 * @param {Files} page What the page needs to run, apart from `index.html`.
 * @param {Files} extras What it can do without.
 * @param {Files} pythonFiles
 * @param {string} script
 * @param {string} html
 */
function serviceWorker(page, extras, pythonFiles, script, html) {
  /** @type {(files: Files) => Record<string, string>} */
  const integrity = (files) =>
    Object.fromEntries(
      Object.entries(files).map(([name, bytes]) => [
        name,
        `sha256-${createHash("sha256").update(bytes).digest("base64")}`,
      ]),
    );
  const build = {
    id: hash(html, ...Object.values(page), ...Object.values(extras)),
    script,
    files: integrity(page),
    extras: Object.keys(extras),
    python: integrity(pythonFiles),
  };
  return toText("service-worker/sw.ts", {
    format: "iife",
    define: { BUILD: JSON.stringify(build) },
  });
}

/**
 * The `built:` modules that every form of the element shares.
 * @param {string} styles
 * @returns {Promise<Modules>}
 */
async function sharedModules(styles) {
  const worker = await toText("sandbox/script-worker.ts", {
    format: "iife",
    globalName: "fairTally",
  });
  // Strict mode would spread to the learner's code, which is appended.
  const scriptWorker = worker.replace(/^"use strict";/, "");
  return {
    styles: constants({ styles }),
    workers: constants({ scriptWorker }),
    lodash: constants({ lodash: read(LODASH).toString() }),
  };
}

/**
 * The `built:` modules that say where the large files are, which differs between the site, the
 * module for bundlers and the one-file page. Each part is a JavaScript expression.
 * @param {{ wasm: string, judgeWasm: string, python?: string, site?: string }} parts
 * @returns {Modules}
 */
function assetModules({ wasm, judgeWasm, python = "[]", site = '""' }) {
  const solutions = Object.fromEntries(
    Object.entries(SOLUTIONS).map(([name, file]) => [
      name,
      read(`www/solutions/${file}`).toString(),
    ]),
  );
  return {
    assets: `export const loadWasm = () => ${wasm};
      export const python = ${python};
      export const site = () => ${site};`,
    judge: `export const solutions = ${JSON.stringify(solutions)};
      export const loadJudgeWasm = async () => ${judgeWasm};`,
  };
}

/**
 * An expression for a file's address, in the form that hosts' bundlers recognise.
 * @param {string} path
 * @param {string} folder Where the script that holds the expression lies.
 */
function urlExpression(path, folder) {
  return `new URL("./${posix.relative(folder, path)}", import.meta.url)`;
}

/**
 * An expression for the list of Python's files.
 * @param {Files} files
 * @param {string} folder Where the script that holds the expression lies.
 */
function pythonExpression(files, folder) {
  const entries = Object.entries(files).map(
    ([path, { length }]) => `{ url: () => ${urlExpression(path, folder)}, size: ${length} }`,
  );
  return `[${entries.join()}]`;
}

/** @param {Buffer} bytes */
function bytesExpression(bytes) {
  return `Uint8Array.from(atob("${bytes.toString("base64")}"), (byte) => byte.charCodeAt(0))`;
}

/**
 * Bundles entry points, with what they share or load on demand as chunks in `assets/`.
 * @param {Record<string, string>} entryPoints
 * @param {Modules} modules
 * @param {string} footer Added to every file.
 * @returns {Promise<Record<string, string>>}
 */
async function withChunks(entryPoints, modules, footer) {
  const files = await toFiles(
    {
      entryPoints,
      outdir: dist,
      splitting: true,
      footer: { js: footer },
      chunkNames: "assets/[name]-[hash]",
    },
    modules,
  );
  return Object.fromEntries(
    files.map(({ path, text }) => [relative(dist, path).replaceAll("\\", "/"), text]),
  );
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function inlineScript(entry, options = {}) {
  return `<script>${(await toText(entry, { format: "iife", ...options })).trim()}</script>`;
}

/**
 * @param {string} screen
 * @param {string} wasmPath
 * @param {string} fontPath
 * @param {string} scriptPath
 * @param {string} script
 */
async function indexPage(screen, wasmPath, fontPath, scriptPath, script) {
  const chunks = script.match(/(?<="\.\/)chunk-\w+\.js(?=")/g) ?? [];
  return pageWith(screen, [
    '<link rel="icon" href="icon.svg">',
    '<link rel="apple-touch-icon" href="icon-192.png">',
    '<link rel="manifest" href="manifest.webmanifest">',
    `<link rel="preload" href="${fontPath}" as="font" type="font/woff2" crossorigin>`,
    fontFace(fontPath, "optional"),
    `<link rel="preload" href="${wasmPath}" as="fetch" crossorigin>`,
    ...chunks.map((name) => `<link rel="modulepreload" href="assets/${name}">`),
    // The guard has to parse in browsers that are too old for the rest, to tell them so.
    await inlineScript("page/guard.ts", { target: "es2017" }),
    await inlineScript("page/early.ts"),
    `<script type="module" src="${scriptPath}"></script>`,
  ]);
}

/**
 * @param {string} screen
 * @param {Modules} modules
 */
async function oneFilePage(screen, modules) {
  const script = await toText("page/single.ts", { format: "iife" }, modules);
  const icon = read("www/public/icon.svg").toString("base64");
  return pageWith(screen, [
    `<link rel="icon" href="data:image/svg+xml;base64,${icon}">`,
    fontFace(`data:font/woff2;base64,${(await font()).toString("base64")}`, "block"),
    await inlineScript("page/early.ts"),
    // A `<!--` in a script changes how HTML looks for the script's end.
    `<script type="module">${script.replaceAll("<!--", "\\x3c!--")}</script>`,
  ]);
}

/**
 * Writes the site into `out`. The tests add styles and script to get a second, different build.
 * @param {string} out
 * @param {string} moreStyles
 * @param {string} moreScript
 */
export async function bundle(out, moreStyles = "", moreScript = "") {
  const wasm = read("target/pkg/page/fair_tally_bg.wasm");
  const wasmPath = `assets/app-${hash(wasm)}.wasm`;
  const judgeWasm = read("target/pkg/judge/fair_tally_bg.wasm");
  const judgePath = `assets/judge-${hash(judgeWasm)}.wasm`;
  const typeface = await font();
  const fontPath = `assets/figtree-${hash(typeface)}.woff2`;
  const pythonFiles = await python();
  const styles = (await toText("styles/index.css")) + moreStyles;
  const shared = await sharedModules(styles);

  // The site and `fair-tally.js` fetch their wasm. The other two forms carry it within them.
  const siteAssets = assetModules({
    wasm: `fetch(${urlExpression(wasmPath, "assets")})`,
    judgeWasm: `fetch(${urlExpression(judgePath, "assets")})
      .then((response) => response.ok ? response.arrayBuffer() : Promise.reject())`,
    python: pythonExpression(pythonFiles, "assets"),
    site: 'import.meta.url.replace(/assets\\/[^/]*$/, "index.html")',
  });
  const inlineWasm = { wasm: bytesExpression(wasm), judgeWasm: bytesExpression(judgeWasm) };
  const bundlerAssets = assetModules({ ...inlineWasm, python: pythonExpression(pythonFiles, ".") });
  const oneFileModules = { ...shared, ...assetModules(inlineWasm) };

  const {
    "fair-tally.js": element = "",
    "assets/page.js": script = "",
    ...chunks
  } = await withChunks(
    { "fair-tally": "www/fair-tally.ts", "assets/page": "www/page/site.ts" },
    { ...shared, ...siteAssets },
    moreScript,
  );
  const forBundlers = await withChunks(
    { "fair-tally.bundler": "www/fair-tally.ts" },
    { ...shared, ...bundlerAssets },
    moreScript,
  );
  const scriptPath = `assets/page-${hash(script)}.js`;
  const screen = await firstScreen(wasm, styles, oneFileModules);
  const index = await indexPage(screen, wasmPath, fontPath, scriptPath, script);
  const oneFile = await oneFilePage(screen, oneFileModules);
  const notices = licences([...inputs, FONT_SOURCE, LODASH]);

  /** @type {Files} */
  const needed = {
    [scriptPath]: script,
    [wasmPath]: wasm,
    [judgePath]: judgeWasm,
    [fontPath]: typeface,
    ...chunks,
  };
  /** @type {Files} */
  const extras = { "licences.txt": notices };
  for (const name of readdirSync(join(root, "www/public"))) {
    extras[name] = read(`www/public/${name}`);
  }

  /** @type {Files} */
  const files = {
    ...(await solverAndTypes()),
    ...needed,
    ...extras,
    ...pythonFiles,
    ...forBundlers,
    "fair-tally.js": element,
    "sw.js": await serviceWorker(needed, extras, pythonFiles, scriptPath, index),
    "example.html": read("www/example.html"),
    "fair-tally.html": `${oneFile}<!--\n${notices.replaceAll("--", "-")}-->\n`,
    "index.html": index,
  };
  rmSync(out, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(out, name)), { recursive: true });
    writeFileSync(join(out, name), content);
  }
}
