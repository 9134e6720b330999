// Downloads the Python runtime (Pyodide). If a page has several of our custom elements, they share
// one download.

import { python } from "../assets.ts";
import { Deadline } from "./deadline.ts";
import type { PythonFiles } from "./protocol.ts";
import { pythonSize } from "./python-size.ts";

type Watcher = (bytes: number) => void;
export type Download = PythonFiles & { worker: string };

const watchers = new Set<Watcher>();
let download: Promise<Download> | undefined;

let onDownload: (() => unknown) | undefined;

/**
 * Registers a listener that is called when a download of Python begins, or at once if one has begun
 * already. Our own page uses it to cache the files for offline use.
 */
export function onPythonDownload(listener: () => unknown): void {
  onDownload = listener;
  if (download) listener();
}

/**
 * Downloads Python's files, and tells `watcher` how many bytes have arrived. On failure, this
 * rejects with a message to show to the learner, and a later call tries again.
 */
export async function downloadPython(watcher: Watcher): Promise<Download> {
  if (pythonSize() === 0) {
    throw new Error(
      "Python isn't in this one-file version. Use the full site, or choose another language.",
    );
  }
  watchers.add(watcher);
  try {
    if (!download) {
      download = fetchAll();
      onDownload?.();
    }
    return await download;
  } catch (error) {
    download = undefined;
    // `fetch` reports a network failure as a `TypeError`, whose message wouldn't help a learner.
    if (error instanceof TypeError) {
      throw new Error("Python isn't on this device, and it can't be downloaded without a network.");
    }
    throw new Error(`Python didn't download: ${(error as Error).message}.`);
  } finally {
    watchers.delete(watcher);
  }
}

/** Returns the copy that `page/python-cache.ts` keeps, if there is one and we may read it. */
async function cached(url: URL): Promise<Response | undefined> {
  try {
    return await caches.match(url);
  } catch {
    return undefined;
  }
}

/** A download that receives no data for this long counts as failed. */
const STALL_MS = 30_000;

async function fetchAll(): Promise<Download> {
  const abort = new AbortController();
  let received = 0;
  let stall: Deadline | undefined;
  const progress = (bytes: number): void => {
    received += bytes;
    stall?.cancel();
    stall = new Deadline(STALL_MS, () => abort.abort(new Error("no data arrived for a long time")));
    for (const watcher of watchers) watcher(received);
  };
  const fetchOne = async (index: number): Promise<ArrayBuffer> => {
    const { url, size } = python[index] as (typeof python)[number];
    const response = (await cached(url())) ?? (await fetch(url(), { signal: abort.signal }));
    if (!response.ok || !response.body)
      throw new Error(`the server answered with error ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next): void {
        progress(chunk.length);
        next.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
    if (bytes.byteLength !== size) throw new Error("one of its files was incomplete");
    return bytes;
  };
  try {
    progress(0);
    const [worker, wasm, library] = await Promise.all([fetchOne(0), fetchOne(1), fetchOne(2)]);
    return { worker: new TextDecoder().decode(worker), wasm, library };
  } finally {
    abort.abort();
    stall?.cancel();
  }
}
