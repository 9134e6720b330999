// Draws the page's first screen at build time, by running the page's own wasm.

import { toFiles } from "./esbuild.js";
import { root } from "./shell.js";

/**
 * The element's shadow root, as a template that browsers attach while they parse.
 * @param {Uint8Array} wasm
 * @param {string} styles
 * @param {Record<string, string>} modules The `built:` modules, which the wasm's glue imports.
 */
export async function firstScreen(wasm, styles, modules) {
  const contents = 'export { initSync, firstScreen } from "./target/pkg/page/fair_tally.js";';
  const [script] = await toFiles(
    { stdin: { contents, resolveDir: root }, alias: { "#glue": "./www/element/glue.ts" } },
    modules,
  );
  const page = await import(`data:text/javascript;base64,${btoa(script?.text ?? "")}`);
  page.initSync({ module: wasm });
  const screen = `<div id="screen" data-first>${page.firstScreen()}</div>`;
  return `<template shadowrootmode="open"><style>${styles}</style><slot></slot>${screen}</template>`;
}
