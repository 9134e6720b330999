// Runs code in the frame, and passes the worker's replies on. It judges nothing.

import { type Cell, Frame, ScriptError } from "./frame.ts";
import { FAILED, type Job, type OnPython, reply } from "./protocol.ts";
import { downloadPython } from "./python.ts";

/** Returns whether the reply ended the run. */
export type OnReply = (reply: string) => boolean;

export class Sandbox {
  #onPython: OnPython | undefined;
  #frame: Frame | undefined;
  /** Python takes seconds to start, so its worker is kept. JavaScript's is new for each run. */
  #python: Promise<Cell> | undefined;

  constructor(onPython: OnPython) {
    this.#onPython = onPython;
  }

  /** Gets a language ready ahead of a run, which will report any failure. */
  warm(language: string): void {
    (language === "python" ? this.#startPython() : import("./script.ts")).catch(() => {});
  }

  /** Rejects on `signal`; or, with a message for people, if the code can't be run at all. */
  run(
    language: string,
    { source, cases, limitMs }: Job & { limitMs: number },
    onReply: OnReply,
    signal?: AbortSignal,
  ): Promise<void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      let over = false;
      let release: ((last: string) => void) | undefined;
      let timer: ReturnType<typeof setTimeout> | undefined;
      const hear = (text: string): void => {
        if (over || !onReply(text)) return;
        over = true;
        clearTimeout(timer);
        release?.(text);
        resolve();
      };
      signal?.addEventListener("abort", () => {
        if (over) return;
        over = true;
        clearTimeout(timer);
        release?.("");
        reject(signal.reason);
      });

      const begin = async (): Promise<void> => {
        const cell = await (language === "python"
          ? this.#startPython()
          : this.#startScript(language, source));
        if (typeof cell === "string") return hear(cell);
        const keep = language === "python";
        if (over) return keep ? undefined : cell.end();
        release = (last) => {
          if (!keep) cell.end();
          else if (!/^(done|syntax|missing|error|returned) /.test(last)) this.#restartPython(cell);
        };
        cell.port.onmessage = ({ data }: MessageEvent<unknown>): void => {
          if (keep && String(data).startsWith(FAILED)) this.#restartPython(cell);
          else hear(typeof data === "string" ? data : "");
        };
        cell.port.postMessage({ source, cases } satisfies Job);
        timer = setTimeout(() => hear(reply("timeout")), limitMs);
      };
      begin().catch((error) => {
        over = true;
        reject(error);
      });
    });
  }

  dispose(): void {
    this.#onPython = undefined;
    this.#frame?.remove();
  }

  async #start(source: string, first?: unknown): Promise<Cell> {
    if (!this.#onPython) throw new Error("The sandbox is closed.");
    this.#frame ??= new Frame();
    const cell = this.#frame.start(source, first);
    await cell.ready.catch((error) => {
      cell.end();
      throw error;
    });
    return cell;
  }

  /** Gives a worker, or the reply that ends the run before it begins. */
  async #startScript(language: string, source: string): Promise<Cell | string> {
    const { compile } = await import("./script.ts").catch(() => {
      throw new Error("The JavaScript runner didn't load. Check the connection, and reload.");
    });
    const compiled = compile(source, language === "typescript");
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

  #startPython(): Promise<Cell> {
    const start = async (): Promise<Cell> => {
      const { worker, ...files } = await downloadPython((bytes) =>
        this.#onPython?.("loading", bytes, ""),
      );
      this.#onPython?.("starting", 0, "");
      const cell = await this.#start(worker, files);
      this.#onPython?.("ready", 0, "");
      return cell;
    };
    this.#python ??= start().catch((error: Error) => {
      this.#python = undefined;
      this.#onPython?.("failed", 0, error.message);
      throw error;
    });
    return this.#python;
  }

  /** The only way to stop a loop, or to get memory back, is to end the worker. */
  #restartPython(cell: Cell): void {
    cell.end();
    this.#python = undefined;
    if (this.#onPython) this.warm("python");
  }
}
