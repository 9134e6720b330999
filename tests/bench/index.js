// Runs `npm run bench [part…]`. Most results are ratios, of our time to a baseline's time in the
// same run, so that they depend little on the machine. The exceptions are Lighthouse's scores, and
// `proof`, which has a fixed time limit.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { filesFrom, serve } from "../../www/scripts/serve.js";
import { dist, root } from "../../www/scripts/shell.js";
import { CHROMIUM } from "../tools.js";
import { benchJudge } from "./judge.js";
import { benchLighthouse } from "./lighthouse.js";
import { benchPage } from "./page.js";
import { benchProof } from "./proof.js";
import { benchRecord } from "./record.js";
import { benchNative, benchSolver } from "./solver.js";

const PARTS = {
  solver: benchSolver,
  native: benchNative,
  judge: benchJudge,
  page: benchPage,
  lighthouse: benchLighthouse,
  proof: benchProof,
  record: benchRecord,
};

/** @type {Record<string, string>} */
const PAGES = {
  "/blank": "<!doctype html>",
  "/bare": readFileSync(new URL("bare.html", import.meta.url), "utf8"),
};

/** The parts to run. If the list is empty, all of them run. */
const only = process.argv.slice(2);
const server = await serve((request, response) => {
  const page = PAGES[request.url ?? ""];
  if (page) return response.setHeader("content-type", "text/html").end(page);
  const folder = request.url?.startsWith("/pyodide/") ? join(root, "node_modules") : dist;
  return filesFrom(folder)(request, response);
});
const args = ["--disable-background-networking"];
const browser = await chromium.launch({ executablePath: CHROMIUM, args });
try {
  console.log(`Chromium ${browser.version()}`);
  for (const [name, part] of Object.entries(PARTS)) {
    if (only.length === 0 || only.includes(name)) await part(browser, server.url);
  }
} finally {
  await browser.close();
  server.close();
}
