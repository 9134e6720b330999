// Serves the page from a cache, so that it starts at once whatever the network does.
//
// Each build has a cache of its own, and takes over only when that is whole. Assets are named by
// their content, so a tab of an older build still finds its own in an older cache.

import { prefix, pythonCache, type Request as Question } from "../page/caches.ts";

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. `files` maps each name to its integrity hash. */
declare const BUILD: {
  id: string;
  script: string;
  files: Record<string, string>;
  python: Record<string, string>;
};

const { scope } = self.registration;
const cacheName = prefix(scope) + BUILD.id;
const address = (name: string): string => new URL(name, scope).href;
const INDEX = address("index.html");

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(prefix(scope)));
}

async function cachedAsset(url: string): Promise<Response | undefined> {
  for (const name of await ourCaches()) {
    const response = await caches.match(url, { cacheName: name, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** The hash refuses a file of another build, and the page that a server sends for a missing one. */
async function fetchChecked(name: string, integrity: string): Promise<Response> {
  const known = name.startsWith("assets/") && (await cachedAsset(address(name)));
  return known || fetch(address(name), { integrity, cache: "no-cache" });
}

/** Some hosts add to a page's HTML, so this one is known by the script that it names. */
async function fetchIndex(): Promise<Response> {
  const response = await fetch(INDEX, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(BUILD.script)) throw new Error("index.html is of another build");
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
  // Whoever kept Python wants it still. Only the files that have changed are fetched.
  if (await caches.has(pythonCache(scope)))
    await fill(pythonCache(scope), BUILD.python).catch(() => {});
}

async function isWhole(): Promise<boolean> {
  const urls = [INDEX, ...Object.keys(BUILD.files).map(address)];
  return (
    await Promise.all(urls.map((url) => caches.match(url, { cacheName, ignoreVary: true })))
  ).every(Boolean);
}

/** Older builds' files go only when no tab could want them, and no newer build is on its way. */
async function tidy(asker: string): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const alone = tabs.filter((tab) => tab.url.startsWith(scope)).length === 1;
  const { installing, waiting } = self.registration;
  if (!alone || installing || waiting || asker !== address(BUILD.script)) return;
  for (const name of await ourCaches()) {
    if (name === pythonCache(scope)) {
      const cache = await caches.open(name);
      const wanted = Object.keys(BUILD.python).map(address);
      for (const { url } of await cache.keys()) if (!wanted.includes(url)) await cache.delete(url);
    } else if (name !== cacheName) await caches.delete(name);
  }
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const question: Question = event.data;
  const answer = async (): Promise<void> => {
    if (question.ask === "take-over") return self.skipWaiting();
    if (!(await isWhole())) await install().catch(() => {});
    await tidy(question.script);
    event.ports[0]?.postMessage(await isWhole());
  };
  event.waitUntil(answer());
});

// Anything else in our folder is the host's business.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/s, "");
  const name = url.slice(scope.length);
  if (request.method !== "GET" || !url.startsWith(scope)) return;
  const isIndex = name === "" || url === INDEX;
  if (!isIndex && !name.startsWith("assets/") && !Object.hasOwn(BUILD.files, name)) return;
  const cached = name.startsWith("assets/")
    ? cachedAsset(url)
    : caches.match(isIndex ? INDEX : url, { cacheName, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(request)));
});
