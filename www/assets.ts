// Finds the page's large files: its wasm and Python's files. The judge's wasm is in `judge/wasm.ts`.
//
// The build puts this module in a chunk in `assets/`, beside those files. Each address is written as
// `new URL(literal, import.meta.url)`, because that is the form that hosts' bundlers recognise.

import { base64 } from "built:page-wasm";
import { bytesFromBase64 } from "./base64.ts";

/** Returns the element's wasm. The site fetches it, and the other editions carry it as base64. */
export function loadWasm(): Promise<Response> | Uint8Array<ArrayBuffer> {
  return EDITION === "site"
    ? fetch(new URL(ASSETS.pageWasm, import.meta.url))
    : bytesFromBase64(base64);
}

/** Returns the address of the `index.html` that goes with this script, or "" if there is none. */
export function site(): string {
  return EDITION === "site" ? import.meta.url.replace(/assets\/[^/]*$/, "index.html") : "";
}

/** Python's worker, wasm and standard library, in that order. The one-file page has no Python. */
export const python: { url(): URL; size: number }[] =
  EDITION === "one-file"
    ? []
    : [
        { url: () => new URL(ASSETS.pythonWorker, import.meta.url), size: SIZES.pythonWorker },
        { url: () => new URL(ASSETS.pythonWasm, import.meta.url), size: SIZES.pythonWasm },
        { url: () => new URL(ASSETS.pythonLibrary, import.meta.url), size: SIZES.pythonLibrary },
      ];
