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
  page.offline("saving", false);
  try {
    const { serviceWorker } = navigator;
    firstController = serviceWorker.controller;
    whenPythonComes((files) =>
      store(files)
        .catch(() => {})
        .then(tell),
    );
    serviceWorker.addEventListener("controllerchange", tell);
    // Registering waits for the network, which may hang; what is already here doesn't.
    registration = await serviceWorker.getRegistration(scope);
    if (registration?.scope !== scope) registration = await serviceWorker.register("sw.js");
    const watch = (): void => registration?.installing?.addEventListener("statechange", tell);
    const update = (): unknown =>
      registration
        ?.update()
        .catch(() => {})
        .then(tell);
    registration.addEventListener("updatefound", watch);
    watch();
    addEventListener("online", update);
    addEventListener("visibilitychange", () => document.hidden || update());
    update();
    await tell();
  } catch {
    page.offline("unavailable", false);
  }
}

function ask(worker: ServiceWorker, request: Request): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }): void => resolve(data === true);
  });
}

let told = 0;
let firstController: ServiceWorker | null | undefined;

/** Looks at what is really in the caches, since a browser may empty them. */
async function tell(): Promise<void> {
  const turn = ++told;
  const { active, installing, waiting } = registration ?? {};
  const ready = !!active && (await ask(active, { ask: "is-ready", script }));
  const cacheName = pythonCache(scope);
  const kept = await Promise.all(python.map(({ url }) => caches.match(url(), { cacheName })));
  if (turn !== told) return;
  const { controller } = navigator.serviceWorker;
  firstController ??= controller;
  const outdated = !!(waiting && active) || controller !== firstController;
  const saving = (!active && (installing || waiting)) || active?.state === "activating";
  page?.offline(ready ? "ready" : saving ? "saving" : "unavailable", outdated);
  page?.pythonKept(kept.every(Boolean), keeping, failure);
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
