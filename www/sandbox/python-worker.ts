// Starts Pyodide from bytes that the page posts in, since this worker can fetch nothing.

import { harness, lockFile } from "built:python";
import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error It ships without types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { BATCH, FAILED, type Job, type PythonFiles, READY, SHORT, SPENT } from "./protocol.ts";
import { type Connection, connect, isStackOverflow } from "./worker.ts";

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

/** A worker that has grown past this is replaced, which is the only way to give memory back. */
const KEPT_MEMORY = 128 * 2 ** 20;
/** Ways to the worker's globals and to Python's files, which aren't in its memory. */
const REACHES_OUT =
  /\b(js|_?pyodide\w*|os|posix|open|FileIO|pathlib|shutil|tempfile|sqlite3|dbm|shelve|ctypes|asyncio|importlib|__import__)\b/;

/**
 * Python takes seconds to start, so it is kept. Putting back its whole memory after each run undoes
 * whatever the code did to it: patched classes, trace functions, and all that it never freed.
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
  const fresh = heap().slice();
  page.port.onmessage = ({ data: { source, cases } }: MessageEvent<Job>): void => {
    page.resetOutput();
    try {
      run(source, cases);
      heap().set(fresh);
      if (heap().length > KEPT_MEMORY || REACHES_OUT.test(source)) page.port.postMessage(SPENT);
    } catch (error) {
      // Recursion through C code overflows the browser's own stack, which Python can't catch.
      ending = [isStackOverflow(error) ? "stack" : "error", 0, `Python stopped: ${error}`];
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
    lockFileContents: lockFile,
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
  });
  globalThis.fetch = realFetch;
  // WebKit can end a worker only as it runs JavaScript. With this, a loop of Python's often does.
  pyodide.setInterruptBuffer(new Uint8Array(1));
  serve(page, pyodide);
  page.port.postMessage(READY);
}

connect().then((page) => {
  page.port.onmessage = ({ data }: MessageEvent<PythonFiles>): void => {
    boot(page, data).catch((error) => page.port.postMessage(`${FAILED}${error}`));
  };
});
