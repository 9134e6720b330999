// Serves the built site, for `npm start`.

import { filesFrom, serve } from "./serve.js";
import { dist, say } from "./shell.js";

const wanted = Number(process.env.PORT ?? 8080);
const { url, port } = await serve(filesFrom(dist), wanted);
if (wanted !== 0 && port !== wanted) {
  say(`Port ${wanted} is taken, so this is port ${port}.`);
  say("Your browser saves progress separately for each port. Export and Import can move it.");
}
console.log(`Fair Tally is at ${url} (Ctrl-C stops it)`);
