// Registers the service worker, caches Python, and tells the element what is ready for offline use.

import { python } from "../assets.ts";
import type { Page } from "../element/element.ts";
import { trust } from "../element/trust.ts";
import { type Download, downloadPython, onPythonDownloaded } from "../sandbox/python.ts";
import { pythonCache, type WorkerMessage } from "./caches.ts";

const scope = new URL(".", location.href).href;
let registration: ServiceWorkerRegistration | undefined;
let page: Page | undefined;
/**
 * The URL of this page's main script. Its file name has a content hash, so it identifies the build.
 */
let script = "";
/**
 * The service worker of this page's build. If a different one controls the page, the page is out of
 * date.
 */
let ownWorker: ServiceWorker | null = null;
/**
 * Counts calls of `reportStatus`, so that a slow call can't overwrite the result of a later call.
 */
let latestReport = 0;
/** How many bytes of the Python runtime `keepPython` has downloaded. Unset between downloads. */
let pythonBytes: number | undefined;
let pythonError = "";

/**
 * Registers the service worker, and keeps the element informed of what works offline. Rejects if
 * the browser doesn't allow service workers here.
 */
export async function watchOffline(thePage: Page, ownScript: string): Promise<void> {
  page = thePage;
  script = ownScript;
  const { serviceWorker } = navigator;
  ownWorker = serviceWorker.controller;
  onPythonDownloaded(async (files) => {
    // A failure needs no handling here: `reportStatus` will find that Python isn't cached.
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

/**
 * Checks for a newer service worker, or registers one if there is no registration. The registration
 * may be missing even after an earlier call, because a browser deletes it if its first install
 * fails.
 */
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

/**
 * Calls `reportStatus` now, and again whenever one of the registration's service workers changes
 * state. The first call is needed because no worker may change state while the network hangs.
 */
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
      // The service worker first answers `false` if its cache is incomplete. If it then manages to
      // refill the cache, it sends another message, and we check the status again.
      port1.onmessage = reportStatus;
    };
  });
}

/**
 * Tells the element what works offline. It checks the caches each time, because a browser may empty
 * them.
 */
async function reportStatus(): Promise<void> {
  const thisReport = ++latestReport;
  const { active, installing, waiting } = registration ?? {};
  const ready = !!active && (await isReady(active));
  const kept = await isPythonKept().catch(() => false);
  const { controller } = navigator.serviceWorker;
  // `ownWorker` is unset if no service worker controlled the page when it loaded, as on a first
  // visit or a hard reload. Set it once a worker takes control, unless that worker belongs to a
  // newer build than this page.
  if (controller && !ownWorker && (await isThisBuildServed())) ownWorker = controller;
  if (thisReport !== latestReport) return;
  const outdated = !!(waiting && active) || controller !== ownWorker;
  const saving = (!active && (installing || waiting)) || active?.state === "activating";
  if (ready) page?.offline("ready", outdated);
  else page?.offline(saving ? "saving" : "unavailable", outdated);
  page?.pythonKept(kept, pythonBytes, pythonError);
}

/**
 * Whether a reload would load this same build. If `index.html` can't be fetched, we assume that it
 * would.
 */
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
