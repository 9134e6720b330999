// The sandbox: a frame with no origin, whose policy allows no request, holding the workers.

import { framesNeedTrust, trust } from "../element/trust.ts";
import { FAILED, READY } from "./protocol.ts";

// Hosts list this script's hash in their Content-Security-Policy, so it must never change.
// Posted a worker's source and two ports, it starts the worker and hands it the second port. On the
// first it answers 0 once the worker is made, `[line, message]` on an error in it, or `[]` if it
// can't be made. Any message on that port ends the worker.
const SCRIPT =
  "onmessage=({source:s,data:d,ports:[c,p]})=>{if(s!==parent)return;" +
  "const u=URL.createObjectURL(new Blob([d],{type:'text/javascript'}));" +
  "try{const w=new Worker(u);w.onerror=e=>{e.preventDefault();c.postMessage([e.lineno,e.message])};" +
  "w.postMessage(0,[p]);c.onmessage=()=>{w.terminate();URL.revokeObjectURL(u);c.close()};c.postMessage(0)}" +
  "catch(e){c.postMessage([])}}";
// The frame inherits a host's demand for Trusted Types, and then this lets `SCRIPT` start workers.
// Only such hosts get it. They list its hash too, so it must never change either.
const TRUST_SCRIPT =
  "{const p=trustedTypes.createPolicy('fair-tally',{createScriptURL:u=>u});" +
  "Worker=class extends Worker{constructor(u){super(p.createScriptURL(u))}}}";
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
/** A frame whose script is blocked says nothing at all. */
const SILENCE_MS = 5_000;

const blocked = (what: string): string =>
  `Code can't run here: this site's Content-Security-Policy blocks the sandbox. It needs ${what}.`;

/** The worker didn't start. Its source didn't parse at `line`; if that is 0, the browser won't say. */
export class ScriptError extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

export interface SandboxedWorker {
  port: MessagePort;
  /** Settles when the worker can take a job, or never will. */
  ready: Promise<void>;
  end(): void;
}

export class Frame {
  readonly #frame = document.createElement("iframe");
  readonly #needsTrust = framesNeedTrust();
  readonly #loaded: Promise<unknown>;
  /** How to end each worker that is still there. */
  readonly #ends = new Set<() => void>();

  constructor() {
    const frame = this.#frame;
    frame.sandbox.add("allow-scripts");
    const trustScript = this.#needsTrust ? `<script>${TRUST_SCRIPT}</script>` : "";
    frame.srcdoc = trust().createHTML(
      `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">${trustScript}<script>${SCRIPT}</script>`,
    );
    frame.title = "Fair Tally's sandbox";
    frame.style.setProperty("display", "none", "important");
    this.#loaded = new Promise((resolve) => {
      frame.addEventListener("load", resolve, { once: true });
    });
    // Not in the element, as moving a frame reloads it; nor in the body, which hosts replace.
    document.documentElement.append(frame);
  }

  /** Starts a worker. `first` is the first message that it gets. */
  start(source: string, first?: unknown): SandboxedWorker {
    const [control, worker] = [new MessageChannel(), new MessageChannel()];
    let silence: ReturnType<typeof setTimeout> | undefined;
    const ready = new Promise<void>((resolve, reject) => {
      control.port1.onmessage = ({ data }: MessageEvent<0 | [number?, string?]>): void => {
        clearTimeout(silence);
        if (data === 0) return;
        const [at, message] = data;
        const needs = this.#needsTrust
          ? "blob: in worker-src, fair-tally in trusted-types, and the sandbox's second hash in script-src"
          : "blob: in worker-src";
        reject(new ScriptError(message || blocked(needs), at ?? 0));
      };
      worker.port1.onmessage = ({ data }: MessageEvent<string>): void =>
        data === READY ? resolve() : reject(new Error(data.slice(FAILED.length)));
      this.#loaded.then(() => {
        const silent = new Error(blocked("the sandbox's hash in script-src"));
        silence = setTimeout(reject, SILENCE_MS, silent);
        this.#frame.contentWindow?.postMessage(source, "*", [control.port2, worker.port2]);
      });
    });
    if (first) worker.port1.postMessage(first);
    const end = (): void => {
      clearTimeout(silence);
      control.port1.postMessage("end");
      for (const port of [control.port1, worker.port1]) {
        port.onmessage = null;
        port.close();
      }
      this.#ends.delete(end);
    };
    this.#ends.add(end);
    return { port: worker.port1, ready, end };
  }

  remove(): void {
    for (const end of this.#ends) end();
    this.#frame.remove();
  }
}
