// Starts Pyodide from bytes that the page posts in, since this worker can fetch nothing.

import { harness, lockFile } from "built:python";
import { loadPyodide } from "pyodide";
// @ts-expect-error It ships without types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { BATCH, FAILED, type Job, type PythonFiles, READY, SHORT } from "./protocol.ts";
import { connect, isStackOverflow, type Line } from "./worker.ts";

const MAX_MEMORY = 512 * 2 ** 20;
const PAGE = 65_536;
/** Nothing is fetched from here. It only keeps Pyodide from turning to its default, a CDN. */
const NOWHERE = "file:///python/";

/** Unchecked, a hog takes the tab down. Capped, it gets a MemoryError. */
function capMemory(): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * PAGE > MAX_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

async function boot(line: Line, { wasm, library }: PythonFiles): Promise<void> {
  const realFetch = fetch;
  Object.assign(globalThis, {
    fetch: async (url: unknown): Promise<Response> =>
      String(url).endsWith(".wasm")
        ? new Response(wasm, { headers: { "content-type": "application/wasm" } })
        : new Response(library),
  });
  capMemory();
  const pyodide = await loadPyodide({
    createPyodideModule,
    lockFileContents: lockFile,
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
  });
  globalThis.fetch = realFetch;
  const run = pyodide.runPython(`${harness}\nrun`, { globals: pyodide.toPy({}) });
  line.port.onmessage = ({ data }: MessageEvent<Job>): void => {
    line.resetOutput();
    try {
      run(data.source, data.cases, line.send, line.print, BATCH, SHORT);
    } catch (error) {
      // Recursion through C code overflows the browser's own stack, which Python can't catch.
      line.send(isStackOverflow(error) ? "stack" : "error", 0, `Python stopped: ${error}`);
      line.port.postMessage(`${FAILED}it stopped`);
    }
  };
  line.port.postMessage(READY);
}

connect().then((line) => {
  line.port.onmessage = ({ data }: MessageEvent<PythonFiles>): void => {
    boot(line, data).catch((error) => line.port.postMessage(`${FAILED}${error}`));
  };
});
