// Serves the page from a cache, so that it starts at once whatever the network does.
//
// Each build has a cache of its own, and takes over only when that is complete. Assets are named by
// their content, so a tab of an older build still finds its own in an older cache.

import { cachePrefix, pythonCache, type WorkerMessage } from "../page/caches.ts";

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. `files` and `python` map each name to its integrity hash. */
declare const BUILD: {
  id: string;
  script: string;
  /** What the page needs to run, apart from index.html. */
  files: Record<string, string>;
  /** What it can do without, such as icons, which a host may alter or refuse. */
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

/** The integrity check refuses a file of another build, or an error page sent in its place. */
async function fetchChecked(name: string, integrity: string): Promise<Response> {
  const cached = name.startsWith("assets/") && (await cachedAsset(address(name)));
  return cached || fetch(address(name), { integrity, cache: "no-cache" });
}

/** An index.html whose upload stopped early lacks the element's closing tag. */
const isTruncated = (html: string): boolean => !html.includes("</fair-tally>");

/** Some hosts add to a page's HTML, so it is checked by the script that it names, not by a hash. */
async function fetchIndex(): Promise<Response> {
  const response = await fetch(INDEX, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(BUILD.script)) throw new Error("index.html is of another build");
  if (isTruncated(html)) throw new Error("index.html is incomplete");
  // A copy, as a response that was redirected can't answer a navigation.
  return new Response(html, { headers: response.headers });
}

async function fill(name: string, files: Record<string, string>): Promise<void> {
  const cache = await caches.open(name);
  for (const [file, integrity] of Object.entries(files)) {
    if (!(await cache.match(address(file))))
      await cache.put(address(file), await fetchChecked(file, integrity));
  }
}

async function install(): Promise<void> {
  await fill(cacheName, BUILD.files);
  // Last, so that the page is never served from a cache that lacks what it needs.
  await (await caches.open(cacheName)).put(INDEX, await fetchIndex());
  // If Python was kept for offline use, keep this build's too. Only the files that have changed are fetched.
  if (await caches.has(pythonCache(scope)))
    await fill(pythonCache(scope), BUILD.python).catch(() => {});
}

/** Extras are cached unchecked, and one that fails to load is left out. */
async function cacheExtras(): Promise<void> {
  const cache = await caches.open(cacheName);
  const keep = async (url: string): Promise<void> => {
    if (await cache.match(url, { ignoreVary: true })) return;
    const response = await fetch(url, { cache: "no-cache" });
    // Some servers send a page in place of a file that they lack.
    const isPage = response.headers.get("content-type")?.includes("html");
    if (response.ok && !isPage) await cache.put(url, new Response(response.body, response));
  };
  await Promise.allSettled(BUILD.extras.map(address).map(keep));
}

/**
 * The first release's worker could cache a truncated index.html. That page is blank and can't offer
 * a reload, so this worker takes over without being asked.
 */
async function takeOverFromBlankPage(): Promise<void> {
  for (const name of await ourCaches()) {
    const index = await caches.match(INDEX, { cacheName: name, ignoreVary: true });
    if (index && isTruncated(await index.text())) {
      // If it stayed, every later build would take over unasked too.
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

/** Deletes other builds' files, unless a tab could want them or a newer build is on its way. */
async function deleteOldFiles(pageScript: string): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const alone = tabs.filter((tab) => tab.url.startsWith(scope)).length === 1;
  const { installing, waiting } = self.registration;
  if (!alone || installing || waiting || pageScript !== address(BUILD.script)) return;
  for (const name of await ourCaches()) {
    if (name === pythonCache(scope)) {
      const cache = await caches.open(name);
      const wanted = Object.keys(BUILD.python).map(address);
      for (const { url } of await cache.keys()) if (!wanted.includes(url)) await cache.delete(url);
    } else if (name !== cacheName) await caches.delete(name);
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
      // Answer at once, as refilling the cache waits for a network that may hang.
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

// Only our own files are served from the cache. The host may keep others in the same folder.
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
