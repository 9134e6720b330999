// Times the proof's "Test my plan" button, which searches for a game that the learner's strategy
// loses. It uses the first clerk's correct strategy, whose search takes longest.

import { SLOWDOWN } from "./line.js";
import { median, report } from "./report.js";

const TRIES = 9;
const LIMIT_MS = 100;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function benchProof(browser, url) {
  const times = [];
  while (times.length < TRIES) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${url}#/play?proof`);
    for (let step = 0; step < 3; step++) {
      await page.locator("#controls").getByRole("button", { name: /skip/i }).dispatchEvent("click");
    }
    for (const [blank, choice] of ["4½", "9", "0"].entries()) {
      await page.getByRole("combobox").nth(blank).selectOption(choice);
    }
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const test = page.getByRole("button", { name: "Test my plan" });
    const time = await test.evaluate((/** @type {HTMLElement} */ button) => {
      const start = performance.now();
      button.click();
      document.body.getBoundingClientRect();
      return performance.now() - start;
    });
    times.push(time);
    await page.getByText("Your plan holds").waitFor();
    await page.close();
  }
  console.log(`\nTesting a plan, CPU slowed ${SLOWDOWN}× (ms: ${median(times).toFixed(0)})`);
  report(`time against ${LIMIT_MS} ms`, median(times) / LIMIT_MS, "at most", 1);
}
