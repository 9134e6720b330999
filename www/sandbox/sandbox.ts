// Runs code in the sandbox's frame, and forwards the worker's replies. It does no judging.

import { Frame, type SandboxedWorker, ScriptError } from "./frame.ts";
import { type Job, type OnPython, reply, SPENT } from "./protocol.ts";
import { downloadPython } from "./python.ts";

const ENDINGS = /^(done|syntax|missing|error|returned|stack|memory) /;

/** Handles one reply from a worker, and returns whether that reply ended the run. */
export type OnReply = (reply: string) => boolean;

export type WorkerRequest = Job & { limitMs: number };

/** Sends a request to a worker and forwards its replies. Resolves to whether it can be reused. */
function runRequest(
  port: MessagePort,
  { source, cases, limitMs }: WorkerRequest,
  onReply: OnReply,
  signal?: AbortSignal,
): Promise<boolean> {
  return new Promise((resolve) => {
    let isSpent = false;
    let answeredAt = performance.now();
    const finish = (isReusable: boolean): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abandon);
      port.onmessage = null;
      resolve(isReusable);
    };
    const abandon = (): void => finish(false);
    const timer = setTimeout(() => {
      onReply(reply("timeout", performance.now() - answeredAt));
      abandon();
    }, limitMs);
    signal?.addEventListener("abort", abandon);
    port.onmessage = ({ data }: MessageEvent<unknown>): void => {
      const text = typeof data === "string" ? data : "";
      if (text.startsWith("answers ")) answeredAt = performance.now();
      if (text === SPENT) {
        isSpent = true;
      } else if (onReply(text)) {
        // A malformed reply also ends the run, but the worker may still be running the code.
        finish(!isSpent && ENDINGS.test(text));
      }
    };
    port.postMessage({ source, cases } satisfies Job);
  });
}

export class Sandbox {
  #onPython: OnPython | undefined;
  #frame: Frame | undefined;
  /** Python takes seconds to start, so its worker is reused. JavaScript gets a new one each run. */
  #python: Promise<SandboxedWorker> | undefined;

  constructor(onPython: OnPython) {
    this.#onPython = onPython;
  }

  /** Starts loading a language early. A failure is ignored here, because `run` will report it. */
  warm(language: string): void {
    const loading = language === "python" ? this.#startPython() : import("./script.ts");
    loading.catch(() => {});
  }

  /** Rejects if `signal` aborts, or with a message for the learner if the code can't be run. */
  async run(
    language: string,
    request: WorkerRequest,
    onReply: OnReply,
    signal?: AbortSignal,
  ): Promise<void> {
    signal?.throwIfAborted();
    const isPython = language === "python";
    const worker = await (isPython
      ? this.#startPython()
      : this.#startScript(language, request.source));
    if (typeof worker === "string") onReply(worker);
    else {
      const isReusable =
        signal?.aborted || (await runRequest(worker.port, request, onReply, signal));
      if (!isPython) worker.end();
      else if (!isReusable) this.#restartPython(worker);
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
      // Firefox reports a syntax error and a blocked worker in the same way. The explainer worker
      // tells them apart: it reports the syntax error, or else it is blocked too.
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

  /** Replaces Python's worker, which is the only way to stop a loop or to free its memory. */
  #restartPython(worker: SandboxedWorker): void {
    worker.end();
    this.#python = undefined;
    if (this.#onPython) this.warm("python");
  }
}
