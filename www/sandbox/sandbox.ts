// Runs code in the frame, and passes the worker's replies on. It judges nothing.

import { Frame, type SandboxedWorker, ScriptError } from "./frame.ts";
import { type Job, type OnPython, reply, SPENT } from "./protocol.ts";
import { downloadPython } from "./python.ts";

const ENDINGS = /^(done|syntax|missing|error|returned|stack|memory) /;

/** Returns whether the reply ended the run. */
export type OnReply = (reply: string) => boolean;

export type Trial = Job & { limitMs: number };

/** Gives a worker a job, and passes on its replies. Resolves to whether it can take another. */
function runTrial(
  port: MessagePort,
  { source, cases, limitMs }: Trial,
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
      if (text === SPENT) isSpent = true;
      // A garbled reply ends the run too, but the code may well go on.
      else if (onReply(text)) finish(!isSpent && ENDINGS.test(text));
    };
    port.postMessage({ source, cases } satisfies Job);
  });
}

export class Sandbox {
  #onPython: OnPython | undefined;
  #frame: Frame | undefined;
  /** Python takes seconds to start, so its worker is kept. JavaScript's is new for each run. */
  #python: Promise<SandboxedWorker> | undefined;

  constructor(onPython: OnPython) {
    this.#onPython = onPython;
  }

  /** Gets a language ready ahead of a run, which will report any failure. */
  warm(language: string): void {
    (language === "python" ? this.#startPython() : import("./script.ts")).catch(() => {});
  }

  /** Rejects on `signal`; or, with a message for people, if the code can't be run at all. */
  async run(language: string, trial: Trial, onReply: OnReply, signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    const isPython = language === "python";
    const worker = await (isPython
      ? this.#startPython()
      : this.#startScript(language, trial.source));
    if (typeof worker === "string") onReply(worker);
    else {
      const isReusable = signal?.aborted || (await runTrial(worker.port, trial, onReply, signal));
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

  /** Gives a worker, or the reply that ends the run before it begins. */
  async #startScript(language: string, source: string): Promise<SandboxedWorker | string> {
    const { compile } = await import("./script.ts").catch(() => {
      throw new Error("The JavaScript runner didn't load. Check the connection, and reload.");
    });
    const compiled = await compile(source, language === "typescript");
    if ("failure" in compiled) return compiled.failure;
    try {
      return await this.#start(compiled.worker);
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      // Firefox says as little about code that doesn't parse as about a worker that is blocked.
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

  /** The only way to stop a loop, or to get memory back, is to end the worker. */
  #restartPython(worker: SandboxedWorker): void {
    worker.end();
    this.#python = undefined;
    if (this.#onPython) this.warm("python");
  }
}
