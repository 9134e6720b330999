// Measures the site's Lighthouse performance score. It uses Lighthouse's default settings, which
// simulate a slow phone on a slow network.

import { once } from "node:events";
import { text } from "node:stream/consumers";
import spawn from "cross-spawn";
import { CHROMIUM } from "../tools.js";
import { serveGzipped } from "./line.js";
import { median } from "./report.js";

/**
 * The Lighthouse package, which `npx` fetches on demand so that it needn't be a dependency. We stay
 * on version 12, because version 13 needs Node 22 and we support Node 20.
 */
const LIGHTHOUSE = "lighthouse@12.8.2";
const RUNS = 5;
const TARGETS = [
  { name: "the first screen", link: "", goal: 95 },
  { name: "a link to Code", link: "#/code", goal: 90 },
];

/**
 * Runs Lighthouse once in a new browser, and returns the score out of 100. Lighthouse is spawned
 * asynchronously, because this process must keep serving the page to it.
 * @param {string} url
 * @returns {Promise<number>}
 */
async function score(url) {
  const options = [
    "--only-categories=performance",
    "--output=json",
    "--quiet",
    "--no-enable-error-reporting",
    // Chromium's sandbox doesn't start in most containers, and this browser opens only our page.
    "--chrome-flags=--headless --no-sandbox",
  ];
  const child = spawn("npx", ["--yes", LIGHTHOUSE, url, ...options], {
    env: { ...process.env, CHROME_PATH: CHROMIUM },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [json, [status]] = await Promise.all([
    child.stdout && text(child.stdout),
    once(child, "close"),
  ]);
  const fraction = status === 0 && json ? JSON.parse(json).categories.performance.score : null;
  if (fraction === null) throw new Error(`Lighthouse gave no score for ${url}.`);
  return Math.round(fraction * 100);
}

export async function benchLighthouse() {
  const server = await serveGzipped();
  console.log(`\nPerformance score (${LIGHTHOUSE}, mobile, gzipped, median of ${RUNS} runs)`);
  try {
    for (const { name, link, goal } of TARGETS) {
      const scores = [];
      while (scores.length < RUNS) scores.push(await score(`${server.url}index.html${link}`));
      const middle = median(scores);
      const verdict = `at least ${goal}: ${middle >= goal ? "met" : "MISSED"}`;
      console.log(`  ${name.padEnd(20)}${middle}  (${verdict}; runs: ${scores.join(", ")})`);
    }
  } finally {
    server.close();
  }
}
