// The page's interface to the judge, which tests the learner's code. Only this file loads with the
// page. The rest of the judge loads on demand.

import type { OnPython } from "../sandbox/protocol.ts";
import type { Runner } from "./runner.ts";

/** An encoded `Job`, as defined in `src/judge/job.rs`. */
type Job = Uint8Array;
/** An encoded `Outcome`, or a message that says why the code couldn't be run. */
type Answer = Uint8Array | string;

/** Loads the rest of the judge. On failure, this rejects with a message for the learner. */
export function loadRunner(): Promise<typeof import("./runner.ts")> {
  return import("./runner.ts").catch(() => {
    throw new Error("The judge didn't load. Check your connection, and reload the page.");
  });
}

/**
 * Runs one job at a time. Callbacks are always called asynchronously, and never after `dispose`.
 */
export class Judge {
  #onPython: OnPython | undefined;
  #runner: Runner | undefined;
  #job: AbortController | undefined;

  constructor(onPython: OnPython) {
    this.#onPython = onPython;
  }

  /**
   * Starts loading the judge and the runtime for `language`, before a job needs them. If Python
   * fails to load, `onPython` is told at once. For other languages, the next job reports the
   * failure.
   */
  warm(language: string): void {
    this.#load()
      .then((runner) => runner.warm(language))
      .catch(({ message }: Error) => {
        if (language === "python") this.#onPython?.("failed", 0, message);
      });
  }

  /**
   * Stops any earlier job and starts this one. `onDone` is called once, unless this job is stopped.
   */
  start(language: string, job: Job, onDone: (answer: Answer) => void): void {
    this.stop();
    this.#job = new AbortController();
    const { signal } = this.#job;
    this.#load()
      .then((runner) => runner.run(language, job, signal))
      .catch(({ message }: Error) => message)
      .then((answer) => {
        if (!signal.aborted) onDone(answer);
      });
  }

  stop(): void {
    this.#job?.abort();
  }

  dispose(): void {
    this.#onPython = undefined;
    this.stop();
    this.#runner?.dispose();
  }

  async #load(): Promise<Runner> {
    const { Runner } = await loadRunner();
    if (!this.#onPython) throw new Error("The judge is closed.");
    this.#runner ??= new Runner((...news) => this.#onPython?.(...news));
    return this.#runner;
  }
}
