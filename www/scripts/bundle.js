// Turns the wasm, TypeScript, styles and HTML into `www/dist/`.
// Whatever the page loads is named by its content, so that a tab can never mix two builds.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { inputs, toFiles, toText } from "./esbuild.js";
import { firstScreen } from "./first-screen.js";
import { licences } from "./licences.js";
import { attempt, hash, root } from "./shell.js";

/** @typedef {Record<string, string | Uint8Array>} Files By their names in the output. */

/** The solutions that the judge times a device with. */
const TIMED = { python: "sum_game.py", javascript: "sumGame.js", typescript: "sumGame.ts" };

/** @type {(path: string) => Buffer} */
const read = (path) => readFileSync(join(root, path));
/** @type {(exports: Record<string, string>) => string} */
const constants = (exports) =>
  Object.entries(exports)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join("\n");
/** @type {(screen: string, head: string[]) => string} */
const pageWith = (screen, head) =>
  read("www/index.html")
    .toString()
    .replace("<!-- built -->", () => head.join("\n    "))
    .replace("<!-- first screen -->", () => screen);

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
      // Pyodide refuses a classic worker, which it tells by `importScripts`. No other kind starts.
      define: { "import.meta.url": '"file:///python/"', "globalThis.importScripts": "undefined" },
      logLevel: "error",
    },
    { python: constants({ harness, lockFile: JSON.stringify({ info, packages: {} }) }) },
  );
  const files = {
    // The worker is text to us, and a `.js` name would tempt a host's tools to rewrite it.
    txt: Buffer.from(worker),
    wasm: read("node_modules/pyodide/pyodide.asm.wasm"),
    zip: read("node_modules/pyodide/python_stdlib.zip"),
  };
  return Object.fromEntries(
    Object.entries(files).map(([end, bytes]) => [`assets/python-${hash(bytes)}.${end}`, bytes]),
  );
}

/**
 * @param {Files} page What the page needs to run, but for `index.html`.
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
 * Writes the site into `out`. The tests add styles and script to get a second, different build.
 * @param {string} out
 * @param {string} moreStyles
 * @param {string} moreScript
 */
export async function bundle(out, moreStyles = "", moreScript = "") {
  const wasm = read("target/pkg/page/fair_tally_bg.wasm");
  const wasmName = `assets/app-${hash(wasm)}.wasm`;
  const judgeWasm = read("target/pkg/judge/fair_tally_bg.wasm");
  const judgeName = `assets/judge-${hash(judgeWasm)}.wasm`;
  const solutions = Object.fromEntries(
    Object.entries(TIMED).map(([name, file]) => [name, read(`www/solutions/${file}`).toString()]),
  );
  const pythonFiles = await python();
  const styles = (await toText("styles/index.css")) + moreStyles;
  const worker = await toText("sandbox/script-worker.ts", {
    format: "iife",
    globalName: "fairTally",
  });
  // Strict mode would spread to the learner's code, which is appended.
  const workers = constants({ scriptWorker: worker.replace(/^"use strict";/, "") });

  // The three flavours differ only in `built:assets` and `built:judge`.
  // Addresses are spelt as bundlers look for them.
  /** @type {(name: string, from: string) => string} */
  const url = (name, from) => `new URL("./${name.slice(from.length)}", import.meta.url)`;
  /** @type {(from: string) => string[]} */
  const pythonFrom = (from) =>
    Object.entries(pythonFiles).map(
      ([name, { length }]) => `{ url: () => ${url(name, from)}, size: ${length} }`,
    );
  /** @type {(loadWasm: [page: string, judge: string], python: string[], site: string) => Record<string, string>} */
  const modules = ([loadWasm, loadJudgeWasm], python, site) => ({
    workers,
    styles: constants({ styles }),
    assets: `export const loadWasm = () => ${loadWasm}, python = [${python}], site = () => ${site};`,
    judge: `export const solutions = ${JSON.stringify(solutions)};
      export const loadJudgeWasm = async () => ${loadJudgeWasm};`,
  });
  /** @type {(bytes: Buffer) => string} */
  const inline = (bytes) =>
    `Uint8Array.from(atob("${bytes.toString("base64")}"), (byte) => byte.charCodeAt(0))`;
  /** @type {[string, string]} */
  const inlineWasm = [inline(wasm), inline(judgeWasm)];
  /** @type {(entryPoints: Record<string, string>, built: Record<string, string>) => Promise<Files>} */
  const split = async (entryPoints, built) => {
    const files = await toFiles(
      {
        entryPoints,
        outdir: out,
        splitting: true,
        footer: { js: moreScript },
        chunkNames: "assets/[name]-[hash]",
      },
      built,
    );
    return Object.fromEntries(
      files.map(({ path, text }) => [relative(out, path).replaceAll("\\", "/"), text]),
    );
  };

  const {
    "fair-tally.js": element = "",
    "assets/page.js": page = "",
    ...chunks
  } = await split(
    { "fair-tally": "www/fair-tally.ts", "assets/page": "www/page/site.ts" },
    modules(
      [
        `fetch(${url(wasmName, "assets/")})`,
        `fetch(${url(judgeName, "assets/")}).then((got) => got.ok ? got.arrayBuffer() : Promise.reject())`,
      ],
      pythonFrom("assets/"),
      'import.meta.url.replace(/assets\\/[^/]*$/, "index.html")',
    ),
  );
  const forBundlers = await split(
    { "fair-tally.bundler": "www/fair-tally.ts" },
    modules(inlineWasm, pythonFrom(""), '""'),
  );
  const single = await toText("page/single.ts", { format: "iife" }, modules(inlineWasm, [], '""'));

  const script = `assets/page-${hash(page)}.js`;
  const imported = [...page.toString().matchAll(/"\.\/(chunk-\w+\.js)"/g)].map((match) => match[1]);
  // It has to parse in browsers that are too old for the rest, to tell them so.
  const guard = await toText("page/guard.ts", { format: "iife", target: "es2017" });
  const early = `<script>${(await toText("page/early.ts", { format: "iife" })).trim()}</script>`;
  const screen = await firstScreen(wasm, styles, modules(["0", "0"], [], '""'));
  const html = pageWith(screen, [
    '<link rel="icon" href="icon.svg">',
    '<link rel="apple-touch-icon" href="icon-192.png">',
    '<link rel="manifest" href="manifest.webmanifest">',
    `<link rel="preload" href="${wasmName}" as="fetch" crossorigin>`,
    ...imported.map((name) => `<link rel="modulepreload" href="assets/${name}">`),
    `<script>${guard.trim()}</script>`,
    early,
    `<script type="module" src="${script}"></script>`,
  ]);
  const notices = licences(inputs);
  /** @type {Files} */
  const offline = {
    [script]: page,
    [wasmName]: wasm,
    [judgeName]: judgeWasm,
    ...chunks,
  };
  /** @type {Files} */
  const extras = { "licences.txt": notices };
  for (const name of readdirSync(join(root, "www/public")))
    extras[name] = read(`www/public/${name}`);

  /** @type {Files} */
  const files = {
    ...(await solverAndTypes()),
    ...offline,
    ...extras,
    ...pythonFiles,
    ...forBundlers,
    "fair-tally.js": element,
    "sw.js": await serviceWorker(offline, extras, pythonFiles, script, html),
    "example.html": read("www/example.html"),
    "fair-tally.html": `${pageWith(screen, [
      `<link rel="icon" href="data:image/svg+xml;base64,${read("www/public/icon.svg").toString("base64")}">`,
      early,
      // A `<!--` in a script changes how HTML looks for its end.
      `<script type="module">${single.replaceAll("<!--", "\\x3c!--")}</script>`,
    ])}<!--\n${notices.replaceAll("--", "-")}-->\n`,
    "index.html": html,
  };
  rmSync(out, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(out, name)), { recursive: true });
    writeFileSync(join(out, name), content);
  }
}
