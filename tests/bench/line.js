// Times start-up with a slow CPU and a slow network. The baseline is `bare.html`, a minimal solver
// page.

import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { lookup } from "mrmime";
import { serve } from "../../www/scripts/serve.js";
import { dist, filesIn } from "../../www/scripts/shell.js";
import { median, report } from "./report.js";

export const SLOWDOWN = 4;
const LATENCY_MS = 150;
const BYTES_A_SECOND = 200_000;
const STARTS = 7;

/** @typedef {Record<"box" | "verdict", number>} Shown */

/**
 * Runs in the page. Records two times in `window.shown`: when the tally's text area is first
 * painted (`box`), and when the line that says who wins is first painted (`verdict`).
 */
function watch() {
  /** @type {Record<string, number>} */
  const shown = {};
  Object.assign(window, { shown });
  /** @type {(name: string, selector: string, text: string) => void} */
  const look = (name, selector, text) => {
    const found = [document, document.querySelector("fair-tally")?.shadowRoot]
      .map((root) => root?.querySelector(selector))
      .some((node) => node?.textContent?.includes(text) && node.checkVisibility());
    if (!found) {
      requestAnimationFrame(() => look(name, selector, text));
      return;
    }
    // A "user-blocking" task that is posted during a frame runs as soon as that frame is painted.
    const record = () => Object.assign(shown, { [name]: performance.now() });
    scheduler.postTask(record, { priority: "user-blocking" });
  };
  look("box", "textarea", "");
  look("verdict", "[role=status]", "wins");
}

/** Serves the built site with each file gzipped ahead of time, as a production web server would. */
export function serveGzipped() {
  const files = new Map(
    filesIn(dist)
      .filter((path) => !path.includes("python-"))
      .map((path) => [join("/", relative(dist, path)), gzipSync(readFileSync(path))]),
  );
  files.set(join("/bare.html"), gzipSync(readFileSync(new URL("bare.html", import.meta.url))));
  files.set(join("/blank.html"), gzipSync("<!doctype html>"));
  return serve(({ url = "" }, response) => {
    const body = files.get(join(url));
    if (!body) return response.writeHead(404).end();
    const headers = { "content-type": lookup(url), "content-encoding": "gzip" };
    return response.writeHead(200, headers).end(body);
  });
}

/**
 * Opens a file in a new tab, with the CPU and the network slowed.
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} site
 * @param {string} file
 * @returns {Promise<Shown>}
 */
async function visit(context, site, file) {
  const page = await context.newPage();
  // Load a blank page first, so that the time to start the tab's process isn't counted.
  await page.goto(`${site}blank.html`);
  await page.addInitScript(watch);
  const session = await context.newCDPSession(page);
  // Stop the service worker, so that the measurement includes its start-up time, as a real return
  // visit would.
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await page.goto(`${site}${file}#/solve?tally=47?3?8`, { waitUntil: "commit" });
  await page.waitForFunction("shown.box && shown.verdict", null, { polling: 250 });
  const shown = await page.evaluate("shown");
  await page.close();
  return /** @type {Shown} */ (shown);
}

/**
 * Visits the baseline, `bare.html`, and our page alternately, so that a burst of load on the
 * machine slows both equally.
 * @param {(file: string) => Promise<Shown>} start
 */
async function byTurns(start) {
  /** @type {Record<"bare" | "ours", Shown[]>} */
  const visits = { bare: [], ours: [] };
  while (visits.ours.length < STARTS) {
    visits.bare.push(await start("bare.html"));
    visits.ours.push(await start("index.html"));
  }
  return visits;
}

/** @param {import("@playwright/test").Browser} browser */
export async function benchSlowLine(browser) {
  const server = await serveGzipped();
  const first = await byTurns(async (file) => {
    const context = await browser.newContext({ serviceWorkers: "block" });
    return visit(context, server.url, file).finally(() => context.close());
  });

  const context = await browser.newContext();
  const page = await context.newPage();
  await page.goto(`${server.url}index.html`);
  await page.waitForFunction("navigator.serviceWorker.controller?.state === 'activated'");
  await page.close();
  const again = await byTurns((file) => visit(context, server.url, file));
  await context.close();
  server.close();

  const line = `${LATENCY_MS} ms, ${BYTES_A_SECOND / 1000} KB/s, gzipped`;
  console.log(`\nOn a slow line (${line}), CPU slowed ${SLOWDOWN}×, against the bare page`);
  /** @type {(when: string, visits: typeof first, what: keyof Shown, goal: number) => void} */
  const compare = (when, { ours, bare }, what, goal) => {
    const ourTime = median(ours.map((shown) => shown[what]));
    const bareTime = median(bare.map((shown) => shown[what]));
    const times = `${ourTime.toFixed(0)} ms, bare ${bareTime.toFixed(0)}`;
    report(`${when}, to the ${what} (${times})`, ourTime / bareTime, "at most", goal);
  };
  compare("first visit", first, "box", 1.5);
  compare("first visit", first, "verdict", 3);
  compare("return visit", again, "verdict", 1.5);
}
