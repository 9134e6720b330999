// Runs `npm run dev`. It rebuilds the site without optimisation whenever a source file changes, and
// esbuild's server then reloads the browser.

import { once } from "node:events";
import { watch } from "chokidar";
import spawn from "cross-spawn";
import * as esbuild from "esbuild";
import { builtModules } from "./esbuild.js";
import { say } from "./shell.js";
import { buildSite, writeFolder } from "./site.js";
import { wasmPackArguments } from "./wasm-tools.js";

const FOLDER = "target/dev/site";
const RELOADER = '<script type="module" src="reloader.js"></script>';

/**
 * The outcome of the latest build. It is bundled into `reloader.js`, so that file changes after
 * every build, even one that failed. esbuild's server tells the browser about each such change.
 */
const latest = { count: 0, errors: "" };
const reloader = await esbuild.context({
  entryPoints: ["www/page/reloader.ts"],
  bundle: true,
  outdir: FOLDER,
  write: false,
  plugins: [builtModules({ dev: latest })],
});

/**
 * Rejects with the compiler's messages if the module doesn't build.
 * @param {string} module
 */
async function compile(module) {
  const child = spawn("wasm-pack", wasmPackArguments(module), { stdio: "pipe" });
  let messages = "";
  child.stderr?.on("data", (text) => {
    messages += text;
    process.stderr.write(text);
  });
  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(messages);
}

let isWasmStale = true;

async function build() {
  const start = performance.now();
  try {
    if (isWasmStale) {
      await compile("page");
      await compile("judge");
      isWasmStale = false;
    }
    const { files, index } = await buildSite();
    writeFolder(FOLDER, { ...files, "index.html": index.replace("</head>", `${RELOADER}</head>`) });
    latest.errors = "";
    say(`Built in ${((performance.now() - start) / 1000).toFixed(1)} s`);
  } catch (error) {
    latest.errors = /** @type {Error} */ (error).message;
    if (latest.count === 0) writeFolder(FOLDER, { "index.html": `<!doctype html>${RELOADER}` });
    say("The build failed. The browser shows why.");
  }
  latest.count += 1;
  await reloader.rebuild();
}

/** The files that have changed since the latest build began. */
const changed = new Set();
let building = build();

watch(["src", "www", "Cargo.toml"], {
  ignoreInitial: true,
  ignored: (path) => /^www.(dist|scripts)|\bpkg$/.test(path),
}).on("all", (_event, path) => {
  // Builds take turns, and one build covers all the changes that were made while it waited.
  if (changed.size === 0) {
    building = building.then(() => {
      isWasmStale ||= [...changed].some((path) => !path.startsWith("www"));
      changed.clear();
      return build();
    });
  }
  changed.add(path);
});

await building;
const { port } = await reloader.serve({ host: "127.0.0.1", servedir: FOLDER });
console.log(`Fair Tally is at http://127.0.0.1:${port}/, and reloads when you save a file`);
