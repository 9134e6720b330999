// Serves the page from a cache, so that it starts at once whatever the network does.
//
// Each build has a cache of its own, and takes over only when that is whole. Assets are named by
// their content, so a tab of an older build still finds its own in an older cache.

import { prefix, pythonCache, type Request as Question } from "../page/caches.ts";

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. `files` and `python` map each name to its integrity hash. */
declare const BUILD: {
  id: string;
  script: string;
  /** What the page needs to run, but for index.html. */
  files: Record<string, string>;
  /** What it can do without, such as icons, which a host may alter or refuse. */
  extras: string[];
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

/** An upload that stopped early lacks the element's end. */
const isCut = (html: string): boolean => !html.includes("</fair-tally>");

/** Some hosts add to a page's HTML, so this one is known by the script that it names. */
async function fetchIndex(): Promise<Response> {
  const response = await fetch(INDEX, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(BUILD.script)) throw new Error("index.html is of another build");
  if (isCut(html)) throw new Error("index.html is incomplete");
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

/** Kept as they come, if they come. */
async function keepExtras(): Promise<void> {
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

/** An older worker may have kept a cut index.html. That page is blank, so it can't offer a reload. */
async function relieveBlankPage(): Promise<void> {
  for (const name of await ourCaches()) {
    const index = await caches.match(INDEX, { cacheName: name, ignoreVary: true });
    if (index && isCut(await index.text())) {
      // Or every later build would take over unasked too.
      await (await caches.open(name)).delete(INDEX, { ignoreVary: true });
      void self.skipWaiting();
    }
  }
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

self.addEventListener("install", (event) => event.waitUntil(install().then(relieveBlankPage)));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const question: Question = event.data;
  const answer = async (): Promise<void> => {
    if (question.ask === "take-over") return self.skipWaiting();
    const [port] = event.ports;
    if (!(await isWhole())) {
      // Said at once, as mending waits for a network that may hang.
      port?.postMessage(false);
      await install().catch(() => {});
      if (!(await isWhole())) return;
    }
    await tidy(question.script);
    port?.postMessage(true);
    await keepExtras();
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
  if (!isIndex && !name.startsWith("assets/") && !BUILD.extras.includes(name)) return;
  const cached = name.startsWith("assets/")
    ? cachedAsset(url)
    : caches.match(isIndex ? INDEX : url, { cacheName, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(request)));
});
