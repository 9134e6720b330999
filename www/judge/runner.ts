// Passes requests from the judge's wasm to the sandbox, and passes the replies back. This module
// loads on demand.

import instantiate, { JudgingHandle, report, submitJob } from "#judge";
import type { OnPython } from "../sandbox/protocol.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { loadJudgeWasm } from "./wasm.ts";

/** The languages that run in the browser. */
const LANGUAGES = ["python", "javascript", "typescript"];

let starting: Promise<unknown> | undefined;

/**
 * Loads the judge's wasm once. On failure, this rejects with a message to show to the learner, and
 * a later call tries again.
 */
function startWasm(): Promise<unknown> {
  starting ??= loadJudgeWasm()
    .catch(() => {
      throw new Error("The judge didn't download. Check your connection, and try again.");
    })
    .then((bytes) => instantiate({ module_or_path: bytes }))
    .catch((error: unknown) => {
      starting = undefined;
      throw error;
    });
  return starting;
}

/**
 * How long our reference solution takes on this device, by language. The time limit for the
 * learner's code is computed from this.
 */
const referenceMs = new Map<string, number | undefined>();

export class Runner {
  readonly #sandbox: Sandbox;

  constructor(onPython: OnPython) {
    this.#sandbox = new Sandbox(onPython);
  }

  warm(language: string): void {
    startWasm().catch(() => {});
    if (LANGUAGES.includes(language)) this.#sandbox.warm(language);
  }

  /**
   * Judges an encoded `Job`, and returns the encoded `Outcome`. Rejects if the code can't be run,
   * or if `signal` aborts.
   */
  async run(language: string, job: Uint8Array, signal?: AbortSignal): Promise<Uint8Array> {
    await startWasm();
    signal?.throwIfAborted();
    const judging = new JudgingHandle(job, referenceMs.get(language));
    const onReply = (reply: string): boolean => judging.receive(reply);
    try {
      for (let request = judging.nextRequest(); request; request = judging.nextRequest()) {
        referenceMs.set(language, judging.referenceMs());
        await this.#sandbox.run(language, request, onReply, signal);
      }
      return judging.outcome();
    } finally {
      judging.free();
    }
  }

  dispose(): void {
    this.#sandbox.dispose();
  }
}

let shared: Runner | undefined;

/** Implements the public `judge()`. The caller must wait for one call to end before the next. */
export async function submit(language: string, source: string): Promise<object> {
  if (!LANGUAGES.includes(language)) {
    throw new Error(`The language must be python, javascript or typescript, not "${language}".`);
  }
  shared ??= new Runner(() => {});
  const seed = Math.floor(Math.random() * 2 ** 32);
  await startWasm();
  const job = submitJob(language, source, seed);
  return report(await shared.run(language, job));
}
