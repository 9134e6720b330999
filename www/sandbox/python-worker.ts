// The worker that runs Python. It can't fetch anything, so the page posts Pyodide's files to it.

import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error This module has no type declarations.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "../../node_modules/pyodide/pyodide-lock.json";
import harness from "./harness.py";
import { BATCH, FAILED, type Job, type PythonFiles, READY, SHORT, SPENT } from "./protocol.ts";
import { type Connection, connect, isStackOverflow } from "./worker.ts";

const MAX_MEMORY = 512 * 2 ** 20;
const WASM_PAGE_BYTES = 65_536;
/** Nothing is fetched from this URL. It only stops Pyodide from using its default, a CDN. */
const NOWHERE = "file:///python/";

/** Limits Python's memory, so that greedy code gets a MemoryError and doesn't crash the tab. */
function capMemory(): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MAX_MEMORY)
      throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/**
 * If Python's memory has grown past this many bytes after a run, the worker is replaced. That is
 * the only way to free the memory, because wasm memory can't shrink.
 */
const KEPT_MEMORY = 128 * 2 ** 20;
/**
 * Matches the Python modules and functions through which code can change the worker's JavaScript
 * globals or Python's file system. The memory snapshot that we restore after each run doesn't undo
 * such changes. So if the learner's source matches, the worker is replaced after the run.
 */
const REACHES_OUT =
  /\b(js|_?pyodide\w*|os|posix|open|FileIO|pathlib|shutil|tempfile|sqlite3|dbm|shelve|ctypes|asyncio|importlib|__import__)\b/;

/**
 * Runs each job that the page sends. Python takes seconds to start, so one interpreter serves many
 * runs. After each run we restore a snapshot of the interpreter's whole memory. That undoes
 * whatever the learner's code did, such as patching a class, setting a trace function or leaking
 * memory.
 */
function serve(page: Connection, pyodide: PyodideAPI): void {
  const heap = (): Uint8Array => Reflect.get(pyodide, "_module").HEAPU8;
  let ending: Parameters<Connection["send"]>;
  const send: Connection["send"] = (...reply) => {
    if (reply[0] === "answers" || reply[0] === "skipped") page.send(...reply);
    else ending = reply;
  };
  const globals = pyodide.toPy({ send, show: page.print, BATCH, SHORT });
  const run = pyodide.runPython(`${harness}\nfunctools.partial(run, send, show, BATCH, SHORT)`, {
    globals,
  });
  globals.destroy();
  const snapshot = heap().slice();
  page.port.onmessage = ({ data: { source, cases } }: MessageEvent<Job>): void => {
    page.resetOutput();
    try {
      run(source, cases);
      heap().set(snapshot);
      if (heap().length > KEPT_MEMORY || REACHES_OUT.test(source)) page.port.postMessage(SPENT);
    } catch (error) {
      // Recursion through C code overflows the browser's own stack, which Python can't catch.
      ending = [isStackOverflow(error) ? "stack" : "error", 0, `Python crashed: ${error}`];
      page.port.postMessage(SPENT);
    }
    page.send(...ending);
  };
}

async function boot(page: Connection, { wasm, library }: PythonFiles): Promise<void> {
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
    lockFileContents: JSON.stringify({ info, packages: {} }),
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
  });
  globalThis.fetch = realFetch;
  // We never write to this interrupt buffer. Setting it makes Python call into JavaScript
  // regularly, and WebKit can terminate a worker only while it is running JavaScript. Without the
  // buffer, an endless Python loop couldn't be stopped there.
  pyodide.setInterruptBuffer(new Uint8Array(1));
  serve(page, pyodide);
  page.port.postMessage(READY);
}

connect().then((page) => {
  page.port.onmessage = ({ data }: MessageEvent<PythonFiles>): void => {
    boot(page, data).catch((error) =>
      page.port.postMessage(`${FAILED}Python could not start. (${error})`),
    );
  };
});
