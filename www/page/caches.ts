// The names that the page and its service worker agree on.

/** Two copies of the site on one origin have different scopes, and so different caches. */
export const cachePrefix = (scope: string): string => `fair-tally ${scope} `;
export const pythonCache = (scope: string): string => `${cachePrefix(scope)}python`;

/**
 * What a page asks of the worker. A page may meet the worker of another release, so these messages
 * must keep their shape.
 *
 * With "is-ready", `script` is the address of the page's script, which identifies its build. The
 * answer is a boolean, and `true` follows `false` if the worker manages to refill its cache.
 */
export type WorkerMessage = { ask: "is-ready"; script: string } | { ask: "take-over" };
