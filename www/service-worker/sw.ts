// Serves the page from a cache, so that it starts at once even if the network is slow or missing.
//
// Each build has its own cache, and its service worker takes control only when that cache is
// complete. An asset's file name includes a hash of its content, so a tab that still runs an older
// build finds its own files in the older cache.

import { cachePrefix, pythonCache, type WorkerMessage } from "../page/caches.ts";

declare const self: ServiceWorkerGlobalScope;
/**
 * The build supplies this constant. `files` and `python` map each file's path to its integrity
 * hash.
 */
declare const BUILD: {
  id: string;
  /** The path of the page's main script. */
  script: string;
  /** The files that the page needs in order to run, apart from `index.html`. */
  files: Record<string, string>;
  /**
   * Optional files, such as icons. They have no integrity hash, because a web server may alter them
   * or refuse to serve them.
   */
  extras: string[];
  python: Record<string, string>;
};

const { scope } = self.registration;
const cacheName = cachePrefix(scope) + BUILD.id;
const address = (name: string): string => new URL(name, scope).href;
const INDEX = address("index.html");

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix(scope)));
}

async function cachedAsset(url: string): Promise<Response | undefined> {
  for (const name of await ourCaches()) {
    const response = await caches.match(url, { cacheName: name, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/**
 * Gets a file from any of our caches, or else fetches it. The fetch checks `integrity`, so it
 * rejects if the server sends another build's file or an error page.
 */
async function fetchChecked(name: string, integrity: string): Promise<Response> {
  const cached = name.startsWith("assets/") && (await cachedAsset(address(name)));
  return cached || fetch(address(name), { integrity, cache: "no-cache" });
}

/** Whether `index.html` is cut short, as happens if its upload to the server was interrupted. */
const isTruncated = (html: string): boolean => !html.includes("</fair-tally>");

/**
 * Fetches `index.html`. Some hosting services inject their own HTML into it, so we can't check its
 * hash. Instead we check that it names this build's script.
 */
async function fetchIndex(): Promise<Response> {
  const response = await fetch(INDEX, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(BUILD.script)) throw new Error("index.html is of another build");
  if (isTruncated(html)) throw new Error("index.html is incomplete");
  // Return a new `Response`, because the fetch may have been redirected, and browsers refuse a
  // redirected response as the answer to a navigation.
  return new Response(html, { headers: response.headers });
}

async function fill(name: string, files: Record<string, string>): Promise<void> {
  const cache = await caches.open(name);
  for (const [file, integrity] of Object.entries(files)) {
    if (await cache.match(address(file))) continue;
    await cache.put(address(file), await fetchChecked(file, integrity));
  }
}

async function install(): Promise<void> {
  await fill(cacheName, BUILD.files);
  // `index.html` is cached last, so that it is never served before the files that it needs are in
  // the cache.
  await (await caches.open(cacheName)).put(INDEX, await fetchIndex());
  // If the Python runtime has been cached for offline use, fetch any of its files that are new in
  // this build.
  if (await caches.has(pythonCache(scope))) {
    await fill(pythonCache(scope), BUILD.python).catch(() => {});
  }
}

/** Caches the optional files without an integrity check, and skips any that fail to load. */
async function cacheExtras(): Promise<void> {
  const cache = await caches.open(cacheName);
  const keep = async (url: string): Promise<void> => {
    if (await cache.match(url, { ignoreVary: true })) return;
    const response = await fetch(url, { cache: "no-cache" });
    // Some servers answer a request for a missing file with an HTML page and status 200.
    const isPage = response.headers.get("content-type")?.includes("html");
    if (response.ok && !isPage) await cache.put(url, new Response(response.body, response));
  };
  await Promise.allSettled(BUILD.extras.map(address).map(keep));
}

/**
 * Activates this new service worker at once if an older cache holds a truncated `index.html`, as a
 * cache from release 0.1.0 may. A new worker normally waits until the learner accepts the page's
 * offer to reload, but a truncated page is blank and can't make that offer.
 */
async function takeOverFromBlankPage(): Promise<void> {
  for (const name of await ourCaches()) {
    const index = await caches.match(INDEX, { cacheName: name, ignoreVary: true });
    if (index && isTruncated(await index.text())) {
      // Delete the truncated page, or every later build's worker would find it and skip waiting
      // too.
      await (await caches.open(name)).delete(INDEX, { ignoreVary: true });
      void self.skipWaiting();
    }
  }
}

async function isCacheComplete(): Promise<boolean> {
  const urls = [INDEX, ...Object.keys(BUILD.files).map(address)];
  return (
    await Promise.all(urls.map((url) => caches.match(url, { cacheName, ignoreVary: true })))
  ).every(Boolean);
}

/**
 * Deletes other builds' files, unless an open tab may need them or a newer build is being
 * installed.
 */
async function deleteOldFiles(pageScript: string): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const alone = tabs.filter((tab) => tab.url.startsWith(scope)).length === 1;
  const { installing, waiting } = self.registration;
  if (!alone || installing || waiting || pageScript !== address(BUILD.script)) return;
  for (const name of await ourCaches()) {
    if (name === pythonCache(scope)) {
      const cache = await caches.open(name);
      const wanted = Object.keys(BUILD.python).map(address);
      for (const { url } of await cache.keys()) {
        if (!wanted.includes(url)) await cache.delete(url);
      }
    } else if (name !== cacheName) {
      await caches.delete(name);
    }
  }
}

self.addEventListener("install", (event) => event.waitUntil(install().then(takeOverFromBlankPage)));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const message: WorkerMessage = event.data;
  const answer = async (): Promise<void> => {
    if (message.ask === "take-over") return self.skipWaiting();
    const [port] = event.ports;
    if (!(await isCacheComplete())) {
      // Answer at once, because refilling the cache needs the network, which may hang.
      port?.postMessage(false);
      await install().catch(() => {});
      if (!(await isCacheComplete())) return;
    }
    await deleteOldFiles(message.script);
    port?.postMessage(true);
    await cacheExtras();
  };
  event.waitUntil(answer());
});

// Only our own files are served from the cache. The web server may have unrelated files in the same
// folder, and requests for those go to the network as usual.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/s, "");
  const name = url.slice(scope.length);
  if (request.method !== "GET" || !url.startsWith(scope)) return;
  const isIndex = name === "" || url === INDEX;
  if (!isIndex && !name.startsWith("assets/") && !BUILD.extras.includes(name)) return;
  const cached = name.startsWith("assets/")
    ? cachedAsset(url)
    : caches.match(isIndex ? INDEX : url, { cacheName, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(request)));
});
