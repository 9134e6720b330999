// The way in to the judge, and all of it that a first visit loads.

import type { OnPython } from "../sandbox/protocol.ts";
import type { Runner } from "./runner.ts";

/** A `Job` of `src/judge/`, as bytes. */
type Job = Uint8Array;
/** The bytes of an `Outcome`, or a message that says why the code couldn't be run. */
type Answer = Uint8Array | string;

/** Rejects with a message for people. */
export function loadRunner(): Promise<typeof import("./runner.ts")> {
  return import("./runner.ts").catch(() => {
    throw new Error("The judge didn't load. Check the connection, and reload.");
  });
}

/** Does one job at a time. No callback is called from within a method, or after `dispose`. */
export class Judge {
  #onPython: OnPython | undefined;
  #runner: Runner | undefined;
  #job: AbortController | undefined;

  constructor(onPython: OnPython) {
    this.#onPython = onPython;
  }

  /** Gets a language ready ahead of a job, which will report any failure. */
  warm(language: string): void {
    this.#load()
      .then((runner) => runner.warm(language))
      .catch(({ message }: Error) => {
        if (language === "python") this.#onPython?.("failed", 0, message);
      });
  }

  /** Stops the job before it. `onDone` is called once, unless this job is stopped too. */
  start(language: string, job: Job, onDone: (answer: Answer) => void): void {
    this.stop();
    this.#job = new AbortController();
    const { signal } = this.#job;
    this.#load()
      .then((runner) => runner.run(language, job, signal))
      .catch(({ message }: Error) => message)
      .then((answer) => signal.aborted || onDone(answer));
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
