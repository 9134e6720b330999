// Functions to run in a page, so that a test can act on something that ends by itself after a while,
// such as a run's time limit or a step-through, however long the test takes to get there.

/** Until `restoreTimers`, a timer of half a second or more that the page starts never fires. */
export function holdLongTimers() {
  const NEVER_MS = 2 ** 30;
  window.realSetTimeout ??= window.setTimeout;
  window.setTimeout = (callback, ms, ...args) =>
    window.realSetTimeout(callback, ms >= 500 ? NEVER_MS : ms, ...args);
}

export function restoreTimers() {
  window.setTimeout = window.realSetTimeout;
}
