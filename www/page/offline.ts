// The page's side of offline use: it registers the service worker, keeps Python, and says what is ready.

import { python } from "../assets.ts";
import type { Page } from "../element/element.ts";
import { trust } from "../element/trust.ts";
import { type Download, downloadPython, whenPythonComes } from "../sandbox/python.ts";
import { pythonCache, type WorkerMessage } from "./caches.ts";

const scope = new URL(".", location.href).href;
let registration: ServiceWorkerRegistration | undefined;
let page: Page | undefined;
let script = "";
/** The worker of this page's build. If another controls the page, the page is out of date. */
let ownWorker: ServiceWorker | null = null;
/** Counts calls of `reportStatus`, so that a slow one can't overwrite a later one. */
let latestReport = 0;
/** Python's bytes so far, while "Keep Python" fetches it. */
let pythonBytes: number | undefined;
let pythonError = "";

/** Rejects where the browser allows no service worker. */
export async function watchOffline(thePage: Page, ownScript: string): Promise<void> {
  page = thePage;
  script = ownScript;
  const { serviceWorker } = navigator;
  ownWorker = serviceWorker.controller;
  whenPythonComes((files) =>
    cachePython(files)
      .catch(() => {})
      .then(reportStatus),
  );
  serviceWorker.addEventListener("controllerchange", reportStatus);
  addEventListener("online", registerOrUpdate);
  addEventListener("visibilitychange", () => document.hidden || registerOrUpdate());
  await registerOrUpdate();
}

/** Registers the worker, or looks for a newer one. A browser drops one whose first install failed. */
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

/** Reports the status at once, as the network may hang, and again at each step of an install. */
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

/** Looks at what is really in the caches, since a browser may empty them. */
async function reportStatus(): Promise<void> {
  const thisReport = ++latestReport;
  const { active, installing, waiting } = registration ?? {};
  const ready = !!active && (await isReady(active));
  const kept = await isPythonKept().catch(() => false);
  const { controller } = navigator.serviceWorker;
  // A first visit or a hard reload starts with no worker, and the one that comes may be newer.
  if (controller && !ownWorker && (await isThisBuildServed())) ownWorker = controller;
  if (thisReport !== latestReport) return;
  const outdated = !!(waiting && active) || controller !== ownWorker;
  const saving = (!active && (installing || waiting)) || active?.state === "activating";
  if (ready) page?.offline("ready", outdated);
  else page?.offline(saving ? "saving" : "unavailable", outdated);
  page?.pythonKept(kept, pythonBytes, pythonError);
}

/** Whether the page that a reload would bring names this script. If none comes, none is newer. */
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

export function reload(): void {
  const waiting = registration?.waiting;
  if (waiting) {
    waiting.addEventListener(
      "statechange",
      () => waiting.state === "activated" && location.reload(),
    );
    waiting.postMessage({ ask: "take-over" } satisfies WorkerMessage);
  } else location.reload();
}
