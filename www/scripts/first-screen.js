// Pre-renders the static HTML that the page shows until its wasm has loaded (the "first screen").
// It does so at build time, by running that same wasm in Node.

import { constantsFor } from "./editions.js";
import { toText } from "./esbuild.js";
import { bindingsOf } from "./wasm-tools.js";

/**
 * Returns the pre-rendered content of `<fair-tally>` as declarative shadow DOM: a `<template>` that
 * the browser turns into a shadow root while it parses the page.
 * @param {import("./editions.js").Ingredients} ingredients
 * @param {string} styles
 */
export async function firstScreen({ assets, modules }, styles) {
  const options = { define: constantsFor("one-file", assets) };
  const script = await toText(bindingsOf("page"), options, modules);
  const page = await import(
    `data:text/javascript;base64,${Buffer.from(script).toString("base64")}`
  );
  page.initSync({ module: assets.pageWasm.bytes });
  const solve = `<div id="screen" data-first>${page.firstScreen("#/solve")}</div>`;
  // A link to Code shows the task while the editor loads. See `screenOf` in `element/dom.ts`.
  const code = `<div id="code-preview" data-first inert>${page.firstScreen("#/code")}</div>`;
  return `<template shadowrootmode="open"><style>${styles}</style><slot></slot>${solve}${code}</template>`;
}
