// Starts the wasm, once for all the elements of a page.

import { loadWasm } from "built:assets";
import instantiate from "#page";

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
  const bytes = await download();
  try {
    await instantiate({ module_or_path: bytes });
  } catch (error) {
    throw new Error(
      /security|CSP|unsafe-eval/i.test(String(error))
        ? "this site's Content-Security-Policy blocks WebAssembly. Its script-src needs 'wasm-unsafe-eval'."
        : `this browser can't run its WebAssembly, which uses SIMD. A newer one will. (${error})`,
    );
  }
}

/** As bytes, because streaming refuses wasm that is served under a wrong content type. */
async function download(): Promise<BufferSource> {
  try {
    const source = await loadWasm();
    if (source instanceof Uint8Array) return source;
    if (!source.ok) throw new Error(`status ${source.status}`);
    return await source.arrayBuffer();
  } catch (error) {
    throw new Error(
      `its .wasm file didn't load (${error}). Check the connection, and that the site's Content-Security-Policy allows it in connect-src.`,
    );
  }
}
