// Turns the wasm, TypeScript, styles and HTML into `www/dist/`.
// Whatever the page loads is named by its content, so that a tab can never mix two builds.

import { copyFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as esbuild from "esbuild";
import { attempt, dist, hash, root } from "./shell.js";

const www = join(root, "www");

/** @type {esbuild.BuildOptions} */
const COMMON = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox114", "safari16.4"],
  tsconfig: join(www, "tsconfig.json"),
  logLevel: "warning",
  // wasm-bindgen lists the glue twice among its imports, to no harm.
  logOverride: { "duplicate-object-key": "silent" },
};

/**
 * Supplies the `built:` modules that `www/built.d.ts` declares.
 * @param {Record<string, string>} modules
 * @returns {esbuild.Plugin}
 */
function built(modules) {
  return {
    name: "built",
    setup(build) {
      build.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
      build.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
        contents: modules[path],
      }));
      // wasm-bindgen's default address is never used, and would send bundlers after no file.
      build.onLoad({ filter: /fair_tally\.js$/ }, ({ path }) => ({
        contents: readFileSync(path, "utf8").replace(
          /new URL\('fair_tally_bg.wasm'.*?\)/,
          "undefined",
        ),
      }));
    },
  };
}

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 */
function write(name, content) {
  mkdirSync(dirname(join(dist, name)), { recursive: true });
  writeFileSync(join(dist, name), content);
}

/**
 * @param {esbuild.BuildOptions} options
 * @returns {Promise<string>}
 */
async function toText(options) {
  const { outputFiles } = await esbuild.build({ ...COMMON, ...options, write: false });
  return outputFiles[0]?.text ?? "";
}

/** @param {string} name */
const wasmOf = (name) => readFileSync(join(root, `target/pkg/${name}/fair_tally_bg.wasm`));

async function bundleSolver() {
  const source = `export const wasmBase64 = "${wasmOf("solver").toString("base64")}";`;
  const plugins = [built({ "built:solver": source })];
  write("solver.js", await toText({ entryPoints: ["www/solver.ts"], plugins }));
}

/** @returns {Promise<string>} The source of `built:workers`. */
async function bundleScriptWorker() {
  const entryPoints = ["www/sandbox/script-worker.ts"];
  const worker = await toText({ entryPoints, format: "iife", globalName: "fairTally" });
  // Strict mode would spread to the learner's code, which is appended.
  return `export const scriptWorker = ${JSON.stringify(worker.replace(/^"use strict";/, ""))};`;
}

/** @returns {Promise<{ name: string, size: number }[]>} Python's files, as they are in `assets/`. */
async function bundlePython() {
  /** @type {(name: string) => Buffer} */
  const read = (name) => readFileSync(join(root, "node_modules/pyodide", name));
  const { info } = JSON.parse(read("pyodide-lock.json").toString());
  const source = `
    export const harness = ${JSON.stringify(readFileSync(join(www, "sandbox/harness.py"), "utf8"))};
    export const lockFile = ${JSON.stringify(JSON.stringify({ info, packages: {} }))};`;
  const worker = await toText({
    entryPoints: ["www/sandbox/python-worker.ts"],
    format: "iife",
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///python/"' },
    logLevel: "error",
    plugins: [built({ "built:python": source })],
  });
  // The worker is text to us, and a `.js` name would tempt a host's tools to rewrite it.
  const files = {
    txt: Buffer.from(worker),
    wasm: read("pyodide.asm.wasm"),
    zip: read("python_stdlib.zip"),
  };
  return Object.entries(files).map(([extension, bytes]) => {
    const name = `python-${hash(bytes)}.${extension}`;
    write(`assets/${name}`, bytes);
    return { name, size: bytes.length };
  });
}

function declareTypes() {
  const out = "target/types";
  const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck"];
  if (!attempt("tsc", "-p", "www", ...flags, "--rootDir", "www", "--outDir", out)) {
    throw new Error("The type declarations didn't build.");
  }
  for (const name of ["solver.d.ts", "fair-tally.d.ts"]) {
    copyFileSync(join(root, out, name), join(dist, name));
  }
}

export async function bundle() {
  rmSync(dist, { recursive: true, force: true });
  await bundleSolver();
  declareTypes();

  const wasm = wasmOf("page");
  const wasmName = `app-${hash(wasm)}.wasm`;
  write(`assets/${wasmName}`, wasm);
  const styles = await toText({ entryPoints: ["www/styles/index.css"] });
  const python = (await bundlePython()).map(
    ({ name, size }) => `{ url: () => new URL("./${name}", import.meta.url), size: ${size} }`,
  );
  const assets = `
    export const python = [${python}];
    export const styles = ${JSON.stringify(styles)};
    export const loadWasm = () => fetch(new URL("./${wasmName}", import.meta.url));
    export const site = () => import.meta.url.replace(/assets\\/[^/]*$/, "index.html");`;
  await esbuild.build({
    ...COMMON,
    entryPoints: { "fair-tally": "www/fair-tally.ts", "assets/page": "www/page.ts" },
    outdir: dist,
    splitting: true,
    chunkNames: "assets/[name]-[hash]",
    plugins: [built({ "built:assets": assets, "built:workers": await bundleScriptWorker() })],
  });
  const page = `assets/page-${hash(readFileSync(join(dist, "assets/page.js")))}.js`;
  renameSync(join(dist, "assets/page.js"), join(dist, page));

  copyFileSync(join(www, "icon.svg"), join(dist, "icon.svg"));
  const head = [
    '<link rel="icon" href="icon.svg">',
    `<link rel="preload" href="assets/${wasmName}" as="fetch" crossorigin>`,
    `<script type="module" src="${page}"></script>`,
  ];
  const html = readFileSync(join(www, "index.html"), "utf8");
  write("index.html", html.replace("<!-- built -->", head.join("\n    ")));
}
