// Keeps Python's files in a cache, from which `sandbox/python.ts` reads them, and tells the element
// whether they are there.

import { python } from "../assets.ts";
import type { Page } from "../element/element.ts";
import { type Download, downloadPython, onPythonDownload } from "../sandbox/python.ts";

export class PythonCache {
  readonly #page: Page;
  readonly #name: string;
  readonly #urls = python.map(({ url }) => url().href);
  #filling: Promise<void> | undefined;
  #isOutOfReach = false;
  /** Why the latest download that the learner asked for has failed, or "". */
  #failure = "";

  constructor(page: Page, cacheName: string) {
    this.#page = page;
    this.#name = cacheName;
    // The judge downloads Python when the learner first uses it, and shows any error itself.
    onPythonDownload(() =>
      this.#fill()
        .catch(() => {})
        .then(() => this.report()),
    );
  }

  /** Downloads Python because the learner has asked for that. */
  async keep(): Promise<void> {
    this.#failure = "";
    await this.#fill().catch(({ message }: Error) => {
      this.#failure = message;
    });
    await this.report();
  }

  /** Takes note of whether the server has just answered a request. */
  async noteNetwork(server: "reachable" | "unreachable"): Promise<void> {
    this.#isOutOfReach = server === "unreachable";
    this.#failure = "";
    // If the cache has an earlier build's Python, the learner wants Python offline, so fetch the
    // files that have changed. If that fails, the footer says that Python is missing.
    if (!this.#isOutOfReach && (await this.#cachedUrls()).length > 0) {
      await this.#fill().catch(() => {});
    }
    await this.report();
  }

  async report(): Promise<void> {
    const isKept = await this.#isKept();
    if (this.#filling) return;
    if (isKept) this.#page.pythonCopy("kept", 0, "");
    else if (this.#failure) this.#page.pythonCopy("failed", 0, this.#failure);
    else this.#page.pythonCopy(this.#isOutOfReach ? "out-of-reach" : "absent", 0, "");
  }

  async #cachedUrls(): Promise<string[]> {
    if (!(await caches.has(this.#name))) return [];
    return (await (await caches.open(this.#name)).keys()).map(({ url }) => url);
  }

  async #isKept(): Promise<boolean> {
    const cached = await this.#cachedUrls();
    return this.#urls.every((url) => cached.includes(url));
  }

  /** Downloads and caches Python, unless it is cached. Calls that overlap share one download. */
  #fill(): Promise<void> {
    const showProgress = (bytes: number): void => this.#page.pythonCopy("coming", bytes, "");
    const fill = async (): Promise<void> => {
      if (!(await this.#isKept())) await this.#store(await downloadPython(showProgress));
    };
    this.#filling ??= fill().finally(() => {
      this.#filling = undefined;
    });
    return this.#filling;
  }

  async #store({ worker, wasm, library }: Download): Promise<void> {
    const cache = await caches.open(this.#name);
    for (const url of await this.#cachedUrls()) {
      if (!this.#urls.includes(url)) await cache.delete(url);
    }
    const bodies = [worker, wasm, library];
    try {
      await Promise.all(
        this.#urls.map((url, index) => cache.put(url, new Response(bodies[index]))),
      );
    } catch {
      throw new Error("Python can't be kept, because this browser's storage is blocked or full.");
    }
  }
}
