// Registers the service worker, and tells the element whether the page works offline and whether a
// newer build has arrived.
//
// We learn those things from the cache, and never message the active worker. Chromium delays
// activating a new worker while the old one has pending events, and messages count as such.

import { messageSW, Workbox } from "workbox-window";
import type { Page } from "../element/element.ts";
import { trust } from "../element/trust.ts";
import { cacheNames, EXTRAS } from "./caches.ts";
import { PythonCache } from "./python-cache.ts";

const scope = new URL(".", location.href).href;

/** Ignores a registration that belongs to a parent folder, and so to another app. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(scope);
  return registration?.scope === scope ? registration : undefined;
}

/**
 * Returns the `index.html` of the build that was installed last. A worker caches that file after
 * all the others, so its presence also shows that the cache is complete.
 */
async function newestCachedPage(): Promise<string | undefined> {
  const cache = await caches.open(cacheNames(scope).page);
  const pages = await cache.matchAll("index.html", { ignoreSearch: true, ignoreVary: true });
  return pages.at(-1)?.text();
}

export class Offline {
  readonly python: PythonCache;
  readonly #page: Page;
  /** The path of this page's main script. It has a content hash, so it identifies the build. */
  readonly #script: string;
  #workbox: Workbox | undefined;
  /** The worker that serves this page. There is none on a first visit, or after a hard reload. */
  #controller = navigator.serviceWorker.controller;
  /**
   * How the latest new worker took over. It either `replaced` the worker that was serving this page,
   * because the learner pressed Reload in some tab, or it `claimed` a page that had no worker.
   */
  #takeover: "replaced" | "claimed" | undefined;
  #isReloading = false;
  /** Counts the calls of `#report`, so that a slow call can't overwrite a later call's result. */
  #reports = 0;

  /** Throws if the browser doesn't allow service workers here. */
  constructor(page: Page, scriptUrl: string) {
    this.#page = page;
    this.#script = scriptUrl.slice(scope.length);
    this.python = new PythonCache(page, cacheNames(scope).python);
    navigator.serviceWorker.addEventListener("controllerchange", () => this.#noteTakeover());
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#check());
    addEventListener("visibilitychange", () => document.hidden || this.#check());
    void this.#check();
  }

  /** Reloads the page. If a newer build's worker is waiting, that worker takes over first. */
  async reload(): Promise<void> {
    const waiting = (await ownRegistration())?.waiting;
    if (!waiting) return location.reload();
    this.#isReloading = true;
    void messageSW(waiting, { type: "SKIP_WAITING" });
  }

  /** Reports what works offline, and asks the server for a newer build. */
  async #check(): Promise<void> {
    try {
      // Report before we use the network, which may hang.
      await Promise.all([this.#report(), this.python.report()]);
      await this.#installOrUpdate();
      void this.python.noteNetwork("reachable");
    } catch (error) {
      // A failed download of the worker's script is a `TypeError`. If no worker serves this page,
      // then the page came from the network, and the error says nothing about the network.
      if (error instanceof TypeError && this.#controller) {
        void this.python.noteNetwork("unreachable");
      }
    }
    await this.#report();
  }

  async #installOrUpdate(): Promise<void> {
    const { active, installing } = (await ownRegistration()) ?? {};
    if (installing && this.#workbox) return;
    if (active && !(await newestCachedPage())) {
      // Another app on this origin has deleted our cache. Workbox fills the cache only during an
      // install, and a new address for the same script makes the browser install it again.
      await this.#register(`sw.js?refill=${Date.now()}`);
    } else if (!active || !this.#workbox) {
      await this.#register("sw.js");
    }
    if (active) await this.#workbox?.update();
  }

  async #register(script: string): Promise<void> {
    const workbox = new Workbox(trust().createScriptURL(script));
    for (const event of ["installing", "waiting", "activated", "redundant"] as const) {
      workbox.addEventListener(event, () => this.#report());
    }
    // A `Workbox` stops listening for updates after one that it finds long after registration. If
    // that update fails, the next check needs a new `Workbox`.
    workbox.addEventListener("redundant", () => {
      if (this.#workbox === workbox) this.#workbox = undefined;
    });
    await workbox.register({ immediate: true });
    this.#workbox = workbox;
  }

  #noteTakeover(): void {
    this.#takeover = this.#controller ? "replaced" : "claimed";
    this.#controller = navigator.serviceWorker.controller;
    if (this.#isReloading) {
      this.#isReloading = false;
      location.reload();
      return;
    }
    // The worker caches each of these files when it is first requested.
    if (this.#takeover === "claimed") for (const name of EXTRAS) fetch(name).catch(() => {});
    void this.#report();
  }

  async #report(): Promise<void> {
    const thisReport = ++this.#reports;
    const found = await Promise.all([ownRegistration(), newestCachedPage()]).catch(() => []);
    if (thisReport !== this.#reports) return;
    const [registration, cachedPage] = found;
    const { installing, waiting, active } = registration ?? {};

    let readiness: "ready" | "saving" | "unavailable" = "unavailable";
    if (active && cachedPage) readiness = "ready";
    else if (installing || waiting) readiness = "saving";

    // After a hard reload, this page may already be the build that has just been installed.
    const isOtherBuild = !!cachedPage && !cachedPage.includes(this.#script);
    let release: "current" | "outdated" | "replaced" = "current";
    if (isOtherBuild && this.#takeover === "replaced") release = "replaced";
    else if (isOtherBuild && (this.#takeover || (waiting && !installing))) release = "outdated";

    this.#page.offline(readiness, release);
  }
}
