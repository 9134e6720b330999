// The sandbox is an iframe that holds the workers. It has an opaque origin, so it can't reach the
// page or its storage, and its Content-Security-Policy allows no network request.

import { framesNeedTrust, trust } from "../element/trust.ts";
import { Deadline } from "./deadline.ts";
import { FAILED, READY } from "./protocol.ts";

// This script runs inside the iframe. Sites that embed our element list the script's hash in their
// Content-Security-Policy, so its text must never change.
//
// The page posts the script a worker's source and two `MessagePort`s: a control port (`c`) and a
// port for the worker (`p`). The script starts the worker and passes `p` to it. On the control
// port, the script sends `0` once the worker exists, `[line, message]` if the worker has an error,
// or `[]` if the worker can't be created. Any message from the page on the control port terminates
// the worker.
const SCRIPT =
  "onmessage=({source:s,data:d,ports:[c,p]})=>{if(s!==parent)return;" +
  "const u=URL.createObjectURL(new Blob([d],{type:'text/javascript'}));" +
  "try{const w=new Worker(u);w.onerror=e=>{e.preventDefault();c.postMessage([e.lineno,e.message])};" +
  "w.postMessage(0,[p]);c.onmessage=()=>{w.terminate();URL.revokeObjectURL(u);c.close()};c.postMessage(0)}" +
  "catch(e){c.postMessage([])}}";
// This script patches `Worker` to convert its URL to a `TrustedScriptURL`. It runs before `SCRIPT`
// if the embedding page requires Trusted Types, because the iframe inherits that requirement, and
// `new Worker` would then reject a plain string. Such pages list this script's hash in their
// Content-Security-Policy, so its text must never change.
const TRUST_SCRIPT =
  "{const p=trustedTypes.createPolicy('fair-tally',{createScriptURL:u=>u});" +
  "Worker=class extends Worker{constructor(u){super(p.createScriptURL(u))}}}";
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
/**
 * No event tells us when a Content-Security-Policy blocks the iframe's script. So if the iframe
 * doesn't reply within this time, we assume that its script was blocked.
 */
const SILENCE_MS = 5_000;

const blocked = (what: string): string =>
  `Code can't run here: this site's Content-Security-Policy blocks the sandbox. The site's owner needs to add ${what}.`;

/** The worker didn't start. `line` is the line of a syntax error, or 0 if the browser gave none. */
export class ScriptError extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

export interface SandboxedWorker {
  port: MessagePort;
  /** Resolves when the worker can take a job, and rejects if the worker fails to start. */
  ready: Promise<void>;
  end(): void;
}

export class Frame {
  readonly #frame = document.createElement("iframe");
  readonly #needsTrust = framesNeedTrust();
  readonly #loaded: Promise<unknown>;
  /** For each worker that is still running, the function that terminates it. */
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
    // Attach the iframe directly to `<html>`. Inside our custom element, it would reload whenever
    // the embedding page moved that element. Inside `<body>`, it would be lost on sites that
    // replace `<body>` when they navigate.
    document.documentElement.append(frame);
  }

  /** Starts a worker. If `first` is given, it is the first message that the worker receives. */
  start(source: string, first?: unknown): SandboxedWorker {
    const control = new MessageChannel();
    const worker = new MessageChannel();
    let silence: Deadline | undefined;
    const ready = new Promise<void>((resolve, reject) => {
      control.port1.onmessage = ({ data }: MessageEvent<0 | [number?, string?]>): void => {
        silence?.cancel();
        if (data === 0) return;
        const [at, message] = data;
        const needs = this.#needsTrust
          ? "blob: in worker-src, fair-tally in trusted-types, and the sandbox's second hash in script-src"
          : "blob: in worker-src";
        reject(new ScriptError(message || blocked(needs), at ?? 0));
      };
      worker.port1.onmessage = ({ data }: MessageEvent<string>): void => {
        if (data === READY) resolve();
        else reject(new Error(data.slice(FAILED.length)));
      };
      this.#loaded.then(() => {
        const silent = new Error(blocked("the sandbox's hash in script-src"));
        silence = new Deadline(SILENCE_MS, () => reject(silent));
        this.#frame.contentWindow?.postMessage(source, "*", [control.port2, worker.port2]);
      });
    });
    if (first) worker.port1.postMessage(first);
    const end = (): void => {
      silence?.cancel();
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
