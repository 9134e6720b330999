// A static file server that only this machine can reach, for `npm start`, the tests and the
// benchmark.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** @type {(file: string) => string} */
export const contentType = (file) => TYPES[extname(file)] ?? "application/octet-stream";

/**
 * @typedef {import("node:http").IncomingMessage} Request
 * @typedef {import("node:http").ServerResponse} Response
 */

/**
 * Answers a request with a file from `folder`.
 * @param {string} folder
 * @param {Request} request
 * @param {Response} response
 */
export async function sendFile(folder, request, response) {
  try {
    const path = decodeURIComponent(new URL(request.url ?? "/", "http://host").pathname);
    // `path` is absolute, so `normalize` removes every `..`, and the file is always inside
    // `folder`.
    const file = join(folder, normalize(path.endsWith("/") ? `${path}index.html` : path));
    const body = await readFile(file);
    if (!response.hasHeader("content-type")) {
      response.setHeader("content-type", contentType(file));
    }
    response.setHeader("cache-control", "no-cache").end(body);
  } catch {
    response.writeHead(404, { "content-type": "text/plain" }).end("Not found");
  }
}

/** The errors that mean a port can't be used. Windows gives `EACCES` for ports that it reserves. */
const PORT_UNAVAILABLE = ["EADDRINUSE", "EACCES"];

/**
 * Listens on `port`, or on the first free port after it. If `port` is 0, the system chooses one.
 * Trying ports in order tends to give the same port at each start, so the learner finds their saved
 * progress again: the browser keeps a separate `localStorage` for each port.
 * @param {(request: Request, response: Response) => unknown} answer
 * @param {number} port
 * @returns {Promise<{ url: string, port: number, close: () => void }>}
 */
export async function serve(answer, port = 0) {
  const server = createServer(answer);
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const { code = "" } = /** @type {NodeJS.ErrnoException} */ (error);
    if (port !== 0 && PORT_UNAVAILABLE.includes(code)) return serve(answer, port + 1);
    throw error;
  }
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${address.port}/`, port: address.port, close };
}
