// How we call esbuild, for `bundle.js`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { root } from "./shell.js";

/** @typedef {Record<string, object>} Modules The exports of each `built:` module, by its name. */

/** Every file that any bundle has read, for the licences. @type {Set<string>} */
export const inputs = new Set();

/**
 * Supplies the `built:` modules that `www/built.d.ts` declares.
 * @param {Modules} modules
 * @returns {esbuild.Plugin}
 */
function builtModules(modules) {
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
      // wasm-bindgen names a default address for its wasm. We never use it and ship no such file,
      // but a host's bundler would look for one.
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
    minify: true,
    format: "esm",
    // The oldest browsers that have both wasm SIMD and the CSS that we use.
    target: ["chrome111", "firefox121", "safari16.4"],
    tsconfig: join(root, "www/tsconfig.json"),
    logLevel: "warning",
    // wasm-bindgen lists the glue twice among its imports, to no harm.
    logOverride: { "duplicate-object-key": "silent" },
    plugins: [builtModules(modules)],
    ...options,
    write: false,
    metafile: true,
  });
  // A "(disabled)" file is one that its package leaves out of bundles for browsers.
  const read = Object.keys(metafile.inputs).filter((path) => !path.startsWith("(disabled):"));
  for (const path of read) inputs.add(path);
  return outputFiles;
}

/**
 * @param {string} entry
 * @param {esbuild.BuildOptions} options
 * @param {Modules} modules
 * @returns {Promise<string>}
 */
export async function toText(entry, options = {}, modules = {}) {
  return (await toFiles({ entryPoints: [`www/${entry}`], ...options }, modules))[0]?.text ?? "";
}
