// Downloads Python's files, once for the page.

import { python } from "../assets.ts";
import type { PythonFiles } from "./protocol.ts";
import { pythonSize } from "./python-size.ts";

type Watcher = (bytes: number) => void;
export type Download = PythonFiles & { worker: string };

const watchers = new Set<Watcher>();
let download: Promise<Download> | undefined;

let onDownload: ((files: Download) => unknown) | undefined;

/** For the page, which keeps Python once it has been used. */
export function whenPythonComes(listener: (files: Download) => unknown): void {
  onDownload = listener;
}

/** Rejects with a message for people. A later call tries again. */
export async function downloadPython(watcher: Watcher): Promise<Download> {
  if (pythonSize() === 0) {
    throw new Error("Python isn't in this one-file version. The full site has it.");
  }
  watchers.add(watcher);
  try {
    download ??= fetchAll();
    return await download;
  } catch (error) {
    download = undefined;
    // Browsers each have their own words for a failed request, and none are for people.
    const cause =
      error instanceof TypeError ? "the network can't be reached" : (error as Error).message;
    throw new Error(`Python didn't download: ${cause}. Check the connection, and try again.`);
  } finally {
    watchers.delete(watcher);
  }
}

/** A download that sends nothing for this long has failed. */
const STALL_MS = 30_000;

async function fetchAll(): Promise<Download> {
  const abort = new AbortController();
  let received = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const progress = (bytes: number): void => {
    received += bytes;
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(new Error("it stalled")), STALL_MS);
    for (const watcher of watchers) watcher(received);
  };
  const fetchOne = async (index: number): Promise<ArrayBuffer> => {
    const { url, size } = python[index] as (typeof python)[number];
    const response = await fetch(url(), { signal: abort.signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next): void {
        progress(chunk.length);
        next.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
    if (bytes.byteLength !== size) throw new Error("a file came incomplete");
    return bytes;
  };
  try {
    progress(0);
    const [worker, wasm, library] = await Promise.all([fetchOne(0), fetchOne(1), fetchOne(2)]);
    const files = { worker: new TextDecoder().decode(worker), wasm, library };
    onDownload?.(files);
    return files;
  } finally {
    abort.abort();
    clearTimeout(timer);
  }
}
