// What passes between the page and a worker. `src/judge/transcript.rs` reads the replies.

/**
 * `answers`, `print` and `skipped` may come many times. Any other kind ends the run. An empty
 * `answers` says that the code has loaded, and `skipped` that it did so without a line that failed.
 */
export type Kind =
  | "answers"
  | "print"
  | "skipped"
  | "done"
  | "syntax"
  | "missing"
  | "error"
  | "returned"
  | "stack"
  | "memory"
  | "timeout";

/**
 * `number` is the learner's line, or 0. But for `done` it is the run's milliseconds, and for
 * `timeout` those since the last answer.
 */
export function reply(kind: Kind, number = 0, text = ""): string {
  return `${kind} ${Math.round(number)} ${text.slice(0, 2 * MAX_OUTPUT)}`;
}

/** A worker says this once it can take a job, and `FAILED` with a reason if it never will. */
export const READY = "ready";
export const FAILED = "failed ";

/** Python's worker says this before a run's last reply, if it shouldn't be given another. */
export const SPENT = "spent";

export interface Job {
  source: string;
  /** One tally a line. */
  cases: string;
}

/** Told how Python is getting on: bytes while loading, and a message on failure. */
export type OnPython = (
  state: "loading" | "starting" | "ready" | "failed",
  bytes: number,
  message: string,
) => void;

export interface PythonFiles {
  wasm: ArrayBuffer;
  library: ArrayBuffer;
}

/** A worker stops sending prints just past what the judge keeps, so a flood can't jam the page. */
export const MAX_OUTPUT = 10_001;

/**
 * A worker that hangs can't send the answers that it holds, so it sends the first `BATCH`, and those
 * to tallies longer than `SHORT`, one by one. The thousands in between go in batches, as a message
 * for each would cost more than the work.
 */
export const BATCH = 128;
export const SHORT = 12;
