// Times start-up and typing with a slowed CPU. The baseline is `bare.html`, a minimal solver page.

import { benchSlowLine, SLOWDOWN } from "./line.js";
import { recordAfter } from "./record.js";
import { median, report } from "./report.js";

const STARTS = 9;
const TYPINGS = 2;
const KEYSTROKES = 12;
const LONG = "1234567?90".repeat(10_000);

/**
 * Runs in the page. `window.times[0]` becomes the time until the page first shows who wins. Each
 * later item is the time from one keystroke to the next paint.
 */
function watch() {
  /** @type {number[]} */
  const times = [];
  Object.assign(window, { times });
  /**
   * Records the time from `since` until the current frame is painted. A "user-blocking" task that
   * is posted during a frame runs just after that frame's paint.
   * @type {(since: number) => void}
   */
  const record = (since) => {
    scheduler.postTask(() => times.push(performance.now() - since), { priority: "user-blocking" });
  };
  const look = () => {
    const root = document.querySelector("fair-tally")?.shadowRoot ?? document;
    if (root.querySelector("[role=status]")?.textContent?.includes("wins")) record(0);
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
  let pressed = 0;
  addEventListener(
    "keydown",
    ({ timeStamp }) => {
      pressed = timeStamp;
    },
    true,
  );
  addEventListener("input", () => requestAnimationFrame(() => record(pressed)), true);
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function benchPage(browser, url) {
  await benchSlowLine(browser);

  /** @typedef {import("@playwright/test").Page} Page */
  /** @type {(page: Page, index: number) => Promise<number>} */
  const time = async (page, index) =>
    (await page.waitForFunction(`times[${index}]`, null, { polling: 250 }))
      .jsonValue()
      .then(Number);

  /**
   * Opens a page with nothing cached. `saved` is put in `localStorage` as the learner's progress.
   * @type {(path: string, tally: string, saved?: string) => Promise<Page>}
   */
  const open = async (path, tally, saved = "") => {
    const page = await browser.newPage({ serviceWorkers: "block" });
    // Load a blank page first, so that the time to start the tab's process isn't counted.
    await page.goto(`${url}blank`);
    await page.evaluate(
      (saved) => saved && localStorage.setItem("fair-tally:progress", saved),
      saved,
    );
    await page.addInitScript(watch);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await page.goto(`${url}${path}#/solve?tally=${tally}`, { waitUntil: "commit" });
    return page;
  };

  /** @type {Record<"bare" | "ours" | "heavy", number[]>} */
  const starts = { bare: [], ours: [], heavy: [] };
  for (let round = 0; round < STARTS; round++) {
    for (const [name, times] of Object.entries(starts)) {
      const saved = name === "heavy" ? recordAfter(1) : "";
      const page = await open(name === "bare" ? "bare" : "", "47?3?8", saved);
      times.push(await time(page, 0));
      if (await page.getByText("can't be read").count()) throw new Error("The record is unsound.");
      await page.close();
    }
  }
  const [bare, ours, heavy] = [median(starts.bare), median(starts.ours), median(starts.heavy)];
  const figures = `ours ${ours.toFixed(0)}, bare ${bare.toFixed(0)}, with progress ${heavy.toFixed(0)}`;
  console.log(`\nFirst verdict, CPU slowed ${SLOWDOWN}× (ms: ${figures})`);
  report("time against the bare page", ours / bare, "at most", 2);
  report("time after a year of use against none", heavy / ours, "at most", 1.1);

  /** @type {(path: string) => Promise<number[]>} */
  const type = async (path) => {
    const page = await open(path, LONG);
    await time(page, 0);
    await page.getByRole("textbox").press("End");
    const times = [];
    for (let key = 1; key <= KEYSTROKES; key++) {
      await page.keyboard.press(key % 2 ? "Backspace" : "7");
      times.push(await time(page, key));
    }
    await page.close();
    return times;
  };
  const [bareKeys, ourKeys] = [await type("bare"), await type("")];
  for (let round = 1; round < TYPINGS; round++) {
    bareKeys.push(...(await type("bare")));
    ourKeys.push(...(await type("")));
  }
  const [bareKey, ourKey] = [median(bareKeys), median(ourKeys)];
  const typing = `ours ${ourKey.toFixed(0)}, bare ${bareKey.toFixed(0)}`;
  console.log(
    `\nKeystroke to paint at 100,000 characters, CPU slowed ${SLOWDOWN}× (ms: ${typing})`,
  );
  report("time against the bare page", ourKey / bareKey, "at most", 1.5);
}
