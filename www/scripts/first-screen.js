// Draws the page's first screen at build time, by running the page's own wasm in Node.

import { constantsFor } from "./editions.js";
import { toText } from "./esbuild.js";

/**
 * Returns the element's shadow root as a template, which browsers attach while they parse the page.
 * @param {import("./editions.js").Ingredients} ingredients
 * @param {string} styles
 */
export async function firstScreen({ assets, modules }, styles) {
  const options = {
    define: constantsFor("one-file", assets),
    alias: { "#glue": "./www/element/glue.ts" },
  };
  const script = await toText("../target/pkg/page/fair_tally.js", options, modules);
  const page = await import(`data:text/javascript;base64,${btoa(script)}`);
  page.initSync({ module: assets.pageWasm.bytes });
  const screen = `<div id="screen" data-first>${page.firstScreen()}</div>`;
  return `<template shadowrootmode="open"><style>${styles}</style><slot></slot>${screen}</template>`;
}
