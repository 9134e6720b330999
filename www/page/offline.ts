// Registers the service worker, caches Python, and tells the element what is ready for offline use.

import { python } from "../assets.ts";
import type { Page } from "../element/element.ts";
import { trust } from "../element/trust.ts";
import { type Download, downloadPython, whenPythonComes } from "../sandbox/python.ts";
import { pythonCache, type WorkerMessage } from "./caches.ts";

const scope = new URL(".", location.href).href;
let registration: ServiceWorkerRegistration | undefined;
let page: Page | undefined;
/** The URL of this page's entry point, which identifies its build. */
let script = "";
/** The service worker of this page's build. If a different one controls the page, the page is out of date. */
let ownWorker: ServiceWorker | null = null;
/** Counts calls of `reportStatus`, so that a slow call can't overwrite the result of a later call. */
let latestReport = 0;
/** How many bytes `keepPython` has downloaded. This is unset while it isn't running. */
let pythonBytes: number | undefined;
let pythonError = "";

/** Starts offline use. Rejects if the browser doesn't allow service workers here. */
export async function watchOffline(thePage: Page, ownScript: string): Promise<void> {
  page = thePage;
  script = ownScript;
  const { serviceWorker } = navigator;
  ownWorker = serviceWorker.controller;
  whenPythonComes(async (files) => {
    // If caching fails, the report says that Python isn't available offline.
    await cachePython(files).catch(() => {});
    await reportStatus();
  });
  serviceWorker.addEventListener("controllerchange", reportStatus);
  addEventListener("online", registerOrUpdate);
  addEventListener("visibilitychange", () => {
    if (!document.hidden) void registerOrUpdate();
  });
  await registerOrUpdate();
}

/** Checks for a newer service worker, or registers one if there is none. There may be none even after
 * an earlier call, because a browser deletes a registration whose first install failed. */
async function registerOrUpdate(): Promise<void> {
  const { serviceWorker } = navigator;
  try {
    const found = await serviceWorker.getRegistration(scope);
    if (found?.scope === scope) {
      watch(found);
      await found.update();
    } else {
      page?.offline("saving", false);
      watch(await serviceWorker.register(trust().createScriptURL("sw.js")));
    }
  } catch {
    await reportStatus();
  }
}

/** Reports the status at each step of an install. It also reports at once, in case the network hangs. */
function watch(found: ServiceWorkerRegistration): void {
  registration = found;
  const watchWorkers = (): void => {
    for (const worker of [found.installing, found.waiting, found.active]) {
      worker?.addEventListener("statechange", reportStatus);
    }
  };
  found.onupdatefound = watchWorkers;
  watchWorkers();
  void reportStatus();
}

function isReady(worker: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ ask: "is-ready", script } satisfies WorkerMessage, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }): void => {
      resolve(data === true);
      // A second answer means that the worker has refilled its cache.
      port1.onmessage = reportStatus;
    };
  });
}

/** Tells the element what works offline. It checks the caches each time, because a browser may empty them. */
async function reportStatus(): Promise<void> {
  const thisReport = ++latestReport;
  const { active, installing, waiting } = registration ?? {};
  const ready = !!active && (await isReady(active));
  const kept = await isPythonKept().catch(() => false);
  const { controller } = navigator.serviceWorker;
  // After a first visit or a hard reload, no service worker controls the page. The one that takes
  // control later may belong to a newer build.
  if (controller && !ownWorker && (await isThisBuildServed())) ownWorker = controller;
  if (thisReport !== latestReport) return;
  const outdated = !!(waiting && active) || controller !== ownWorker;
  const saving = (!active && (installing || waiting)) || active?.state === "activating";
  if (ready) page?.offline("ready", outdated);
  else page?.offline(saving ? "saving" : "unavailable", outdated);
  page?.pythonKept(kept, pythonBytes, pythonError);
}

/** Whether a reload would load this same build. If `index.html` can't be fetched, we assume that it would. */
function isThisBuildServed(): Promise<boolean> {
  return fetch("index.html")
    .then(async (response) => (await response.text()).includes(script.slice(scope.length)))
    .catch(() => true);
}

async function isPythonKept(): Promise<boolean> {
  const cacheName = pythonCache(scope);
  const files = await Promise.all(python.map(({ url }) => caches.match(url(), { cacheName })));
  return files.every(Boolean);
}

async function cachePython({ worker, wasm, library }: Download): Promise<void> {
  const cache = await caches.open(pythonCache(scope));
  const bodies = [worker, wasm, library];
  await Promise.all(python.map(({ url }, index) => cache.put(url(), new Response(bodies[index]))));
}

export async function keepPython(): Promise<void> {
  const progress = (bytes: number): void => {
    pythonBytes = bytes;
    page?.pythonKept(false, bytes, "");
  };
  pythonError = "";
  try {
    await cachePython(await downloadPython(progress));
  } catch (error) {
    pythonError = (error as Error).message;
  }
  pythonBytes = undefined;
  await reportStatus();
}

/** Reloads the page. If a newer service worker is waiting, it is activated first. */
export function reload(): void {
  const waiting = registration?.waiting;
  if (!waiting) {
    location.reload();
    return;
  }
  waiting.addEventListener("statechange", () => {
    if (waiting.state === "activated") location.reload();
  });
  waiting.postMessage({ ask: "take-over" } satisfies WorkerMessage);
}
