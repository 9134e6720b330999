// The page's side of offline use: it registers the service worker, keeps Python, and says what is ready.

import { python } from "built:assets";
import type { Page } from "../element/element.ts";
import { type Download, downloadPython, whenPythonComes } from "../sandbox/python.ts";
import { pythonCache, type Request } from "./caches.ts";

const scope = new URL(".", location.href).href;
let registration: ServiceWorkerRegistration | undefined;
let page: Page | undefined;
let script = "";
/** Python's bytes so far, while "Keep Python" fetches it. */
let keeping: number | undefined;
let failure = "";

export async function watchOffline(thePage: Page, ownScript: string): Promise<void> {
  [page, script] = [thePage, ownScript];
  // The first answer is painted first.
  await page.started;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  try {
    const { serviceWorker } = navigator;
    firstController = serviceWorker.controller;
    whenPythonComes((files) =>
      store(files)
        .catch(() => {})
        .then(tell),
    );
    serviceWorker.addEventListener("controllerchange", tell);
    addEventListener("online", refresh);
    addEventListener("visibilitychange", () => document.hidden || refresh());
    await refresh();
  } catch {
    page.offline("unavailable", false);
  }
}

/** Registers the worker, or looks for a newer one. A browser drops one whose first install failed. */
async function refresh(): Promise<void> {
  const { serviceWorker } = navigator;
  try {
    const found = await serviceWorker.getRegistration(scope);
    if (found?.scope === scope) {
      watch(found);
      await found.update();
    } else {
      page?.offline("saving", false);
      watch(await serviceWorker.register("sw.js"));
    }
  } catch {
    await tell();
  }
}

/** Tells the page at once, as the network may hang, and again at each step of an install. */
function watch(found: ServiceWorkerRegistration): void {
  registration = found;
  const follow = (): void => {
    for (const worker of [found.installing, found.waiting, found.active]) {
      worker?.addEventListener("statechange", tell);
    }
  };
  found.onupdatefound = follow;
  follow();
  void tell();
}

function isReady(worker: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ ask: "is-ready", script } satisfies Request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }): void => {
      resolve(data === true);
      // A second answer means that the worker has mended its cache.
      port1.onmessage = tell;
    };
  });
}

let told = 0;
let firstController: ServiceWorker | null | undefined;

/** Looks at what is really in the caches, since a browser may empty them. */
async function tell(): Promise<void> {
  const turn = ++told;
  const { active, installing, waiting } = registration ?? {};
  const ready = !!active && (await isReady(active));
  const kept = await isPythonKept().catch(() => false);
  if (turn !== told) return;
  const { controller } = navigator.serviceWorker;
  firstController ??= controller;
  const outdated = !!(waiting && active) || controller !== firstController;
  const saving = (!active && (installing || waiting)) || active?.state === "activating";
  page?.offline(ready ? "ready" : saving ? "saving" : "unavailable", outdated);
  page?.pythonKept(kept, keeping, failure);
}

async function isPythonKept(): Promise<boolean> {
  const cacheName = pythonCache(scope);
  const files = await Promise.all(python.map(({ url }) => caches.match(url(), { cacheName })));
  return files.every(Boolean);
}

async function store({ worker, wasm, library }: Download): Promise<void> {
  const cache = await caches.open(pythonCache(scope));
  const bodies = [worker, wasm, library];
  await Promise.all(python.map(({ url }, index) => cache.put(url(), new Response(bodies[index]))));
}

export async function keepPython(): Promise<void> {
  const progress = (bytes: number): void => {
    keeping = bytes;
    page?.pythonKept(false, bytes, "");
  };
  failure = "";
  try {
    await store(await downloadPython(progress));
  } catch (error) {
    failure = (error as Error).message;
  }
  keeping = undefined;
  await tell();
}

export function reload(): void {
  const waiting = registration?.waiting;
  if (waiting) {
    waiting.addEventListener(
      "statechange",
      () => waiting.state === "activated" && location.reload(),
    );
    waiting.postMessage({ ask: "take-over" } satisfies Request);
  } else location.reload();
}
