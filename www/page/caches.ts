// What the page and its service worker both need to know about the caches.

/**
 * Cache names include the service worker's scope, so that two copies of the site on one origin
 * don't share caches.
 */
export const cachePrefix = (scope: string): string => `fair-tally ${scope} `;

export function cacheNames(scope: string): Record<"page" | "extras" | "python", string> {
  const prefix = cachePrefix(scope);
  return { page: `${prefix}page`, extras: `${prefix}extras`, python: `${prefix}python` };
}

/**
 * The files that the page can run without. They aren't precached, because a web server may alter
 * them or refuse to serve them, and that must not stop the page from working offline.
 */
export const EXTRAS = [
  "licences.txt",
  "manifest.webmanifest",
  "icon.svg",
  "icon-192.png",
  "icon-512.png",
];
