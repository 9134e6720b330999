// Runs code in a Web Worker inside a sandboxed iframe, and forwards the worker's replies. This
// module doesn't check the answers.

import { Deadline } from "./deadline.ts";
import { Frame, type SandboxedWorker, ScriptError } from "./frame.ts";
import { type Job, type OnPython, reply, SPENT } from "./protocol.ts";
import { downloadPython } from "./python.ts";

const ENDINGS = /^(done|syntax|missing|error|returned|stack|memory) /;

/** Handles one reply from a worker, and returns whether that reply ended the run. */
export type OnReply = (reply: string) => boolean;

export type WorkerRequest = Job & { limitMs: number };

/**
 * Sends a request to a worker and forwards its replies. Resolves to whether the worker can be
 * reused for another request.
 */
function runRequest(
  port: MessagePort,
  { source, cases, limitMs }: WorkerRequest,
  onReply: OnReply,
  signal?: AbortSignal,
): Promise<boolean> {
  return new Promise((resolve) => {
    let isSpent = false;
    let answeredAt = 0;
    const finish = (isReusable: boolean): void => {
      deadline.cancel();
      signal?.removeEventListener("abort", abandon);
      port.onmessage = null;
      resolve(isReusable);
    };
    const abandon = (): void => finish(false);
    const deadline = new Deadline(limitMs, () => {
      onReply(reply("timeout", deadline.elapsedMs() - answeredAt));
      abandon();
    });
    signal?.addEventListener("abort", abandon);
    port.onmessage = ({ data }: MessageEvent<unknown>): void => {
      let text = typeof data === "string" ? data : "";
      if (text.startsWith("answers ")) answeredAt = deadline.elapsedMs();
      // The running time that a worker reports includes any time for which the page was frozen.
      const reportedMs = /^done (\d+) $/.exec(text)?.[1];
      if (reportedMs) text = reply("done", Math.min(Number(reportedMs), deadline.elapsedMs()));
      if (text === SPENT) {
        isSpent = true;
      } else if (onReply(text)) {
        // Reuse the worker only if it reported an ending itself. A malformed reply also ends the
        // run, but the worker may then still be running the learner's code.
        finish(!isSpent && ENDINGS.test(text));
      }
    };
    port.postMessage({ source, cases } satisfies Job);
  });
}

export class Sandbox {
  #onPython: OnPython | undefined;
  #frame: Frame | undefined;
  /**
   * The Python worker, which is reused because it takes seconds to start. JavaScript gets a new
   * worker for each run.
   */
  #python: Promise<SandboxedWorker> | undefined;

  constructor(onPython: OnPython) {
    this.#onPython = onPython;
  }

  /**
   * Starts loading the runtime for `language` before it is needed. A failure is ignored here,
   * because `run` will report it.
   */
  warm(language: string): void {
    const loading = language === "python" ? this.#startPython() : import("./script.ts");
    loading.catch(() => {});
  }

  /**
   * Runs `request` in a worker, and passes each reply to `onReply`. Rejects if `signal` aborts. If
   * the code can't be run, rejects with a message to show to the learner.
   */
  async run(
    language: string,
    request: WorkerRequest,
    onReply: OnReply,
    signal?: AbortSignal,
  ): Promise<void> {
    signal?.throwIfAborted();
    if (language === "python") {
      await this.#runPython(request, onReply, signal);
    } else {
      const worker = await this.#startScript(language, request.source);
      if (typeof worker === "string") onReply(worker);
      else {
        if (!signal?.aborted) await runRequest(worker.port, request, onReply, signal);
        worker.end();
      }
    }
    signal?.throwIfAborted();
  }

  dispose(): void {
    this.#onPython = undefined;
    this.#frame?.remove();
  }

  async #start(source: string, first?: unknown): Promise<SandboxedWorker> {
    if (!this.#onPython) throw new Error("The sandbox is closed.");
    this.#frame ??= new Frame();
    const worker = this.#frame.start(source, first);
    await worker.ready.catch((error) => {
      worker.end();
      throw error;
    });
    return worker;
  }

  /** Returns a worker for the script, or a `syntax` reply if the script doesn't parse. */
  async #startScript(language: string, source: string): Promise<SandboxedWorker | string> {
    const { compile } = await import("./script.ts").catch(() => {
      throw new Error(
        "The JavaScript runner didn't load. Check your connection, and reload the page.",
      );
    });
    const compiled = await compile(source, language === "typescript");
    if ("failure" in compiled) return compiled.failure;
    try {
      return await this.#start(compiled.worker);
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      // Firefox gives the same error, with no line, for a syntax error and for a worker that the
      // Content-Security-Policy blocks. To tell which it was, we start `explainer`, a worker whose
      // own source always parses. Either it reports the syntax error, or it is blocked too.
      if (error.line === 0) return this.#start(compiled.explainer);
      const line = Math.max(0, error.line - compiled.offset);
      return reply("syntax", line, error.message.replace(/^Uncaught /, ""));
    }
  }

  #startPython(): Promise<SandboxedWorker> {
    const start = async (): Promise<SandboxedWorker> => {
      const { worker: source, ...files } = await downloadPython((bytes) =>
        this.#onPython?.("loading", bytes, ""),
      );
      this.#onPython?.("starting", 0, "");
      const worker = await this.#start(source, files);
      this.#onPython?.("ready", 0, "");
      return worker;
    };
    this.#python ??= start().catch((error: Error) => {
      this.#python = undefined;
      this.#onPython?.("failed", 0, error.message);
      throw error;
    });
    return this.#python;
  }

  /**
   * Runs `request` in the Python worker, and replaces that worker if it can't be reused. That is
   * the only way to stop an endless loop or to free memory.
   */
  async #runPython(request: WorkerRequest, onReply: OnReply, signal?: AbortSignal): Promise<void> {
    const started = this.#startPython();
    const worker = await started;
    if (signal?.aborted) return;
    const startSuccessor = (): void => {
      if (this.#python === started) this.#python = undefined;
      if (this.#onPython) this.warm("python");
    };
    // Code that has used half of its time will probably run out. The verdict may then need one more
    // run, to find the case that hung, so the next worker starts now and is ready by then.
    const halfTime = new Deadline(request.limitMs / 2, startSuccessor);
    const isReusable = await runRequest(worker.port, request, onReply, signal);
    halfTime.cancel();
    if (isReusable && this.#python === started) return;
    worker.end();
    startSuccessor();
  }
}
