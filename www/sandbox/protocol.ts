// The messages between the page and a worker. `src/judge/transcript.rs` parses the replies.

/**
 * The kinds of reply. `answers`, `print` and `skipped` may be sent many times, and every other kind
 * ends the run. An empty `answers` means that the code has loaded. `skipped` reports a top-level
 * line that failed while the code was loading.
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
 * Formats a reply. For `done`, `number` is the running time in milliseconds. For `timeout`, it is
 * the milliseconds since the last answer. Otherwise it is a line of the learner's code, or 0.
 */
export function reply(kind: Kind, number = 0, text = ""): string {
  return `${kind} ${Math.round(number)} ${text.slice(0, 2 * MAX_OUTPUT)}`;
}

/** A worker sends `READY` once it can take a job, or `FAILED` and a reason if it can't start. */
export const READY = "ready";
export const FAILED = "failed ";

/**
 * The Python worker is normally reused for the next run. If it must be replaced instead, it sends
 * this message just before the run's last reply.
 */
export const SPENT = "spent";

export interface Job {
  source: string;
  /** The cases, with one tally on each line. */
  cases: string;
}

/** Reports Python's loading state, with the bytes downloaded so far or a failure's message. */
export type OnPython = (
  state: "loading" | "starting" | "ready" | "failed",
  bytes: number,
  message: string,
) => void;

export interface PythonFiles {
  wasm: ArrayBuffer;
  library: ArrayBuffer;
}

/**
 * A worker stops sending printed output after this many characters, so that a flood can't freeze
 * the page. The number is just above `MAX_OUTPUT` in `src/judge/transcript.rs`, so that the Rust
 * code sees its own limit exceeded, and tells the learner that the output was cut.
 */
export const MAX_OUTPUT = 10_001;

/**
 * A worker sends most answers in batches of `BATCH`, because a message for each would take longer
 * than computing them. But a worker that hangs loses its unsent batch, which hides the case that
 * hung. So the first `BATCH` answers, and answers to tallies longer than `SHORT`, are sent singly.
 */
export const BATCH = 128;
export const SHORT = 12;
