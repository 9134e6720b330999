// Calls esbuild with the options that every bundle shares.

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import * as esbuild from "esbuild";
import { isDev, root } from "./shell.js";
import { bindingsOf, wasmOf } from "./wasm-tools.js";

/**
 * The exports of each virtual module, by its name. For example, the key `styles` holds what
 * `import … from "built:styles"` gives.
 * @typedef {Record<string, object>} Modules
 */

/**
 * Every file that any bundle has read. `licences.js` uses it to find the packages that we ship.
 * @type {Set<string>}
 */
export const inputs = new Set();

/** `#page` is the page module's bindings, `#page-wasm` is its wasm, and so on for each module. */
const WASM_ALIASES = ["page", "judge", "solver"].flatMap((module) => [
  [`#${module}`, bindingsOf(module)],
  [`#${module}-wasm`, wasmOf(module)],
]);

/**
 * Returns an esbuild plugin that resolves imports such as `built:styles` to the data in `modules`.
 * `www/built.d.ts` declares the types of these virtual modules.
 * @param {Modules} modules
 * @returns {esbuild.Plugin}
 */
export function builtModules(modules) {
  return {
    name: "built",
    setup(build) {
      build.onResolve({ filter: /^built:/ }, ({ path }) => ({
        path: path.slice("built:".length),
        namespace: "built",
      }));
      build.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
        contents: JSON.stringify(modules[path]),
        loader: "json",
      }));
      // Remove the default URL of the wasm file from wasm-bindgen's generated JavaScript. We ship
      // no file at that URL, and the bundler of a site that imports us would try to find one.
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
 * @param {esbuild.BuildOptions} options
 * @param {Modules} modules
 * @returns {Promise<esbuild.OutputFile[]>}
 */
export async function toFiles(options, modules = {}) {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: root,
    bundle: true,
    minify: !isDev,
    alias: { "#glue": "./www/element/glue.ts", ...Object.fromEntries(WASM_ALIASES) },
    loader: { ".wasm": "base64", ".py": "text" },
    format: "esm",
    // These are the oldest browsers with wasm SIMD and all of our CSS, such as `:has()`.
    target: ["chrome111", "firefox121", "safari16.4"],
    tsconfig: join(root, "www/tsconfig.json"),
    logLevel: "warning",
    // wasm-bindgen's generated code repeats the key `#glue` in the wasm's import object. That is
    // harmless, so the warning is silenced.
    logOverride: { "duplicate-object-key": "silent" },
    plugins: [builtModules(modules)],
    ...options,
    write: false,
    metafile: true,
  });
  // esbuild puts "(disabled):" before a file that a package excludes from browser bundles. We don't
  // ship such a file, so it isn't recorded.
  const read = Object.keys(metafile.inputs).filter((path) => !path.startsWith("(disabled):"));
  for (const path of read) inputs.add(path);
  return outputFiles;
}

/**
 * Bundles one entry point into one file, and returns its text.
 * @param {string} entry The entry point's path, absolute or from `www/`.
 * @param {esbuild.BuildOptions} options
 * @param {Modules} modules
 * @returns {Promise<string>}
 */
export async function toText(entry, options = {}, modules = {}) {
  return (
    (await toFiles({ entryPoints: [resolve(root, "www", entry)], ...options }, modules))[0]?.text ??
    ""
  );
}
