// Loads and instantiates the wasm. All the `<fair-tally>` elements on a page share one instance.

import instantiate from "#page";
import { loadWasm } from "../assets.ts";
import { trust } from "./trust.ts";

let starting: Promise<void> | undefined;

/**
 * Loads the wasm. On failure it rejects with a message for the learner, and a later call tries
 * again.
 */
export function load(): Promise<void> {
  starting ??= start().catch((error: unknown) => {
    starting = undefined;
    throw error;
  });
  return starting;
}

async function start(): Promise<void> {
  if (typeof WebAssembly !== "object") {
    throw new Error(
      "It needs WebAssembly. This browser doesn't have WebAssembly, or has it turned off.",
    );
  }
  // Create our Trusted Types policy now, so that we can show a clear error if the page's
  // Content-Security-Policy forbids it. If it were first created during a redraw, that error would
  // make the wasm panic.
  trust();
  try {
    const source = await loadWasm();
    if (source instanceof Response && !source.ok)
      throw new Error(`the server answered with status ${source.status}`);
    await instantiate({ module_or_path: source });
  } catch (error) {
    throw new Error(explain(error));
  }
}

function explain(error: unknown): string {
  if (/security|CSP|unsafe-eval/i.test(String(error))) {
    return "This site's Content-Security-Policy blocks WebAssembly. The site's owner must add 'wasm-unsafe-eval' to script-src.";
  }
  return error instanceof WebAssembly.CompileError
    ? `Its .wasm file is damaged on the server, or this browser is too old to run WebAssembly with SIMD. (${error})`
    : `Its .wasm file didn't load. Check the connection, and reload the page. If you own this site, also check that connect-src in its Content-Security-Policy allows the file. (${error})`;
}
