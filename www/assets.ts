// Finds the page's large files: the element's wasm and the Python runtime. `judge/wasm.ts` does the
// same for the judge's wasm.
//
// The build puts this module in a chunk in `assets/`, beside those files. Each URL is written as
// `new URL(literal, import.meta.url)`, because that is the form that bundlers recognise when
// another site bundles our element.

import base64 from "#page-wasm";
import { bytesFromBase64 } from "./base64.ts";

/**
 * Returns the element's wasm. The "site" build fetches it. The "bundler" and "one-file" builds
 * embed it as base64.
 */
export function loadWasm(): Promise<Response> | Uint8Array<ArrayBuffer> {
  return EDITION === "site"
    ? fetch(new URL(ASSETS.pageWasm, import.meta.url))
    : bytesFromBase64(base64);
}

/** Returns the address of the `index.html` that goes with this script, or "" if there is none. */
export function site(): string {
  return EDITION === "site" ? import.meta.url.replace(/assets\/[^/]*$/, "index.html") : "";
}

/**
 * The files of the Python runtime: its worker script, wasm and standard library, in that order. The
 * list is empty in the one-file build, `fair-tally.html`, which can't run Python.
 */
export const python: { url(): URL; size: number }[] =
  EDITION === "one-file"
    ? []
    : [
        { url: () => new URL(ASSETS.pythonWorker, import.meta.url), size: SIZES.pythonWorker },
        { url: () => new URL(ASSETS.pythonWasm, import.meta.url), size: SIZES.pythonWasm },
        { url: () => new URL(ASSETS.pythonLibrary, import.meta.url), size: SIZES.pythonLibrary },
      ];
