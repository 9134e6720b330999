// The connection to the page, which both the JavaScript worker and the Python worker use.

import { type Kind, MAX_OUTPUT, reply } from "./protocol.ts";

export interface Connection {
  port: MessagePort;
  send(kind: Kind, number?: number, text?: string): void;
  /** Sends printed output to the page. Returns false once `MAX_OUTPUT` is reached. */
  print(text: string): boolean;
  resetOutput(): void;
}

/** Waits for the port that leads to the page. The learner's code gets no reference to that port. */
export function connect(): Promise<Connection> {
  Object.assign(globalThis, { postMessage: () => {} });
  return new Promise((resolve) => {
    const take = ({ ports: [port] }: MessageEvent): void => {
      if (!port) return;
      const post = port.postMessage.bind(port);
      let room = MAX_OUTPUT;
      resolve({
        port,
        send: (kind, number, text) => post(reply(kind, number, text)),
        print(text) {
          if (room > 0 && text) post(reply("print", 0, text));
          room -= text.length;
          return room > 0;
        },
        resetOutput() {
          room = MAX_OUTPUT;
        },
      });
    };
    addEventListener("message", take, { once: true });
  });
}

export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}
