// Time limits that don't count the time for which the page is frozen. A phone freezes a tab, and its
// workers, when the learner switches to another app.

/** How often a running deadline reads the clock. */
const TICK_MS = 50;
/** If more time than this passes between two readings, we take it that the page was frozen. */
const LONGEST_GAP_MS = 250;

export class Deadline {
  #elapsedMs = 0;
  #readAt = performance.now();
  readonly #ticker = setInterval(() => this.elapsedMs(), TICK_MS);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Calls `onExpiry` once the page has been running for another `limitMs`. */
  constructor(limitMs: number, onExpiry: () => void) {
    const check = (): void => {
      const remainingMs = limitMs - this.elapsedMs();
      if (remainingMs > 0) {
        this.#timer = setTimeout(check, remainingMs);
      } else {
        this.cancel();
        onExpiry();
      }
    };
    this.#timer = setTimeout(check, limitMs);
  }

  /** Returns how long the page has been running since this deadline was set. */
  elapsedMs(): number {
    const now = performance.now();
    this.#elapsedMs += Math.min(now - this.#readAt, LONGEST_GAP_MS);
    this.#readAt = now;
    return this.#elapsedMs;
  }

  cancel(): void {
    clearInterval(this.#ticker);
    clearTimeout(this.#timer);
  }
}
