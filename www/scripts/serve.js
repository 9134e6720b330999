// A static file server that only this machine can reach, for `npm start`, the tests and the
// benchmark.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * @typedef {import("node:http").IncomingMessage} Request
 * @typedef {import("node:http").ServerResponse} Response
 */

/**
 * Returns a request handler that serves the files in `folder`, as they are at each request.
 * @param {string} folder
 */
export function filesFrom(folder) {
  return sirv(folder, {
    dev: true,
    setHeaders(response, path) {
      // sirv would send `no-store`, which keeps a page out of the back/forward cache.
      response.setHeader("cache-control", "no-cache");
      if (path.endsWith(".txt")) response.setHeader("content-type", "text/plain; charset=utf-8");
    },
  });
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
