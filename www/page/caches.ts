// The names that the page and its service worker agree on.

/** Two copies of the site on one origin have different scopes, and so different caches. */
export const prefix = (scope: string): string => `fair-tally ${scope} `;
export const pythonCache = (scope: string): string => `${prefix(scope)}python`;

/**
 * `script` is the asking page's own, which tells its build. The answer is a boolean, and `true` may
 * follow `false` once the cache is mended. Pages and workers of different releases meet, so these
 * keep their shape.
 */
export type Request = { ask: "is-ready"; script: string } | { ask: "take-over" };
