// The cache names and messages that the page and its service worker share.

/**
 * Cache names include the service worker's scope, so that two copies of the site on one origin
 * don't share caches.
 */
export const cachePrefix = (scope: string): string => `fair-tally ${scope} `;
export const pythonCache = (scope: string): string => `${cachePrefix(scope)}python`;

/**
 * A message from the page to the service worker. The two may belong to different releases, so the
 * shape of these messages must never change.
 *
 * With "is-ready", `script` is the address of the page's script, which identifies its build. The
 * worker answers whether its cache is complete. If it answers `false` and then manages to refill
 * the cache, it sends a second answer, `true`.
 */
export type WorkerMessage = { ask: "is-ready"; script: string } | { ask: "take-over" };
