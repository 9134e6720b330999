// A static server on loopback, for `npm start`, the tests and the benchmark.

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
    // The path is absolute, so normalising leaves no `..` to climb out with.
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

/**
 * Listens on `port`, or on any free one if that is 0 or taken.
 * @param {(request: Request, response: Response) => unknown} answer
 * @param {number} port
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(answer, port = 0) {
  return new Promise((resolve, reject) => {
    const server = createServer(answer);
    server.once("error", (error) => (port === 0 ? reject(error) : resolve(serve(answer))));
    server.listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      const close = () => server.close().closeAllConnections();
      resolve({ url: `http://127.0.0.1:${address.port}/`, close });
    });
  });
}
