// Serves the page from a cache, so that it starts at once even if the network is slow or missing.
//
// This worker never handles Python's files, which the page caches by itself. Firefox stops a worker
// after 30 seconds, even in the middle of a download.

import { clientsClaim, type WorkboxPlugin } from "workbox-core";
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { StaleWhileRevalidate } from "workbox-strategies";
import { cacheNames, cachePrefix, EXTRAS } from "../page/caches.ts";

declare const self: ServiceWorkerGlobalScope;
/** The build supplies this constant. */
declare const BUILD: {
  /** The path of the page's main script. */
  script: string;
  /** The files that the page needs. `index.html` comes last, and has no integrity hash. */
  files: PrecacheEntry[];
};

const { scope } = self.registration;
const names = cacheNames(scope);

/** Makes an install fail unless every file that it fetches belongs to this build. */
const onlyThisBuild: WorkboxPlugin = {
  // The browser's HTTP cache may hold what the server sent while an upload was half done.
  requestWillFetch: async ({ request }) => new Request(request, { cache: "no-cache" }),
  // Some hosting services add their own HTML to `index.html`, so we can't check its hash. Instead
  // we check that it names this build's script, and isn't cut short.
  async cacheWillUpdate({ request, response }) {
    if (!request.url.startsWith(`${scope}index.html`)) return response.ok ? response : null;
    const html = await response.clone().text();
    return html.includes(BUILD.script) && html.includes("</fair-tally>") ? response : null;
  },
};

const precache = new PrecacheController({ cacheName: names.page, plugins: [onlyThisBuild] });
precache.strategy.matchOptions = { ignoreVary: true };
precache.precache(BUILD.files);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));
registerRoute(
  ({ url }) => EXTRAS.some((name) => url.href === scope + name),
  new StaleWhileRevalidate({ cacheName: names.extras, matchOptions: { ignoreVary: true } }),
);

/** Deletes any cache of this site that this build doesn't use. Other apps' caches are left alone. */
async function deleteUnusedCaches(): Promise<void> {
  for (const name of await caches.keys()) {
    const isOurs = name.startsWith(cachePrefix(scope));
    if (isOurs && !Object.values(names).includes(name)) await caches.delete(name);
  }
}

self.addEventListener("activate", (event) => event.waitUntil(deleteUnusedCaches()));
clientsClaim();
// The page sends only one message: it tells a waiting worker that the learner has pressed Reload.
self.addEventListener("message", () => self.skipWaiting());
