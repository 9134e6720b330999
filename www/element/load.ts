// Starts the wasm, once for all the elements of a page.

import instantiate from "#page";
import { loadWasm } from "../assets.ts";
import { trust } from "./trust.ts";

let starting: Promise<void> | undefined;

/** Rejects with a message for people. A later call tries again. */
export function load(): Promise<void> {
  starting ??= start().catch((error: unknown) => {
    starting = undefined;
    throw error;
  });
  return starting;
}

async function start(): Promise<void> {
  if (typeof WebAssembly !== "object") {
    throw new Error("it needs WebAssembly, which this browser lacks or has turned off.");
  }
  // Asked for now, as a refusal while drawing would stop the wasm.
  trust();
  try {
    const source = await loadWasm();
    if (source instanceof Response && !source.ok) throw new Error(`status ${source.status}`);
    await instantiate({ module_or_path: source });
  } catch (error) {
    throw new Error(explain(error));
  }
}

function explain(error: unknown): string {
  if (/security|CSP|unsafe-eval/i.test(String(error))) {
    return "this site's Content-Security-Policy blocks WebAssembly. Its script-src needs 'wasm-unsafe-eval'.";
  }
  return error instanceof WebAssembly.CompileError
    ? `its .wasm file is damaged on the server, or this browser is too old for WebAssembly with SIMD. (${error})`
    : `its .wasm file didn't load (${error}). Check the connection, and that the site's Content-Security-Policy allows it in connect-src.`;
}
