// Times answering a drill question and saving the progress, for a learner with years of saved
// progress. The baseline is a learner with no saved progress.

import { DAY_MS, STORAGE_KEY, savedRecord, TICKS_PER_MS } from "../saved-record.js";
import { median, report } from "./report.js";

const ROUNDS = 7;
const ANSWERS = 20;
const IN_A_YEAR = { answers: 5_000, guesses: 1_000, games: 700 };
const BOARDS_KEPT = 300;

/**
 * Returns the saved progress of someone who has practised every day for `years`, up to yesterday.
 * @param {number} years
 */
export function recordAfter(years) {
  const firstDay = Math.floor(Date.now() / DAY_MS) - 365 * years;
  /** @type {Record<number, string>} */
  const packed = {};
  let serial = 0;
  /**
   * Returns the log entries of one kind for one day, so that `inAYear` entries are spread evenly
   * over each year. `word` makes the text of one entry.
   * @type {(inAYear: number, day: number, word: () => string) => string[]}
   */
  const share = (inAYear, day, word) => {
    const length = Math.floor((inAYear * (day + 1)) / 365) - Math.floor((inAYear * day) / 365);
    return Array.from({ length }, word);
  };
  const fingerprint = () => (2 ** 31 + serial++).toString(16);
  for (let day = 0; day < 365 * years; day++) {
    const words = [
      ...share(IN_A_YEAR.answers, day, () => `d${serial++ % 6}`),
      ...share(IN_A_YEAR.guesses, day, () => `F${fingerprint()}`),
      ...share(IN_A_YEAR.games, day, () => `G${fingerprint()}`),
    ];
    const ticks = (/** @type {number} */ n) => (1.5 * DAY_MS + 20_000 * n) * TICKS_PER_MS;
    packed[firstDay + day] = words.map((word, n) => `${ticks(n).toString(16)}:${word}+`).join(" ");
  }
  const at = firstDay * DAY_MS * TICKS_PER_MS;
  const games = Array.from({ length: years ? BOARDS_KEPT : 0 }, (_, n) => {
    const game = `${1000 + n}???? first 4 0 4:1 5:1 6:1 7:1`;
    return [`first-${2 ** 31 + n}`, [at + n, [game, false, "medium", firstDay]]];
  });
  return savedRecord({ log: { packed, others: [] }, games: Object.fromEntries(games) });
}

/**
 * Runs in the page. Returns the time that each answer takes, including the save and the layout.
 * @param {number} answers
 */
async function answer(answers) {
  const root = document.querySelector("fair-tally")?.shadowRoot;
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement | null | undefined} */ (root?.querySelector(selector));
  const times = [];
  while (times.length < answers) {
    await new Promise((resolve) => setTimeout(resolve, 40));
    const choice = find("#choices button, #pad button");
    const start = performance.now();
    (choice ?? find("#next-question"))?.click();
    document.body.getBoundingClientRect();
    if (choice) times.push(performance.now() - start);
  }
  if (find("#trouble")?.textContent) throw new Error("The record isn't being saved.");
  return times;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function benchRecord(browser, url) {
  const runs = [0, 1, 10].map((years) => ({
    record: recordAfter(years),
    times: /** @type {number[]} */ ([]),
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { record, times } of runs) {
      const page = await browser.newPage({ serviceWorkers: "block" });
      await page.goto(`${url}blank`);
      await page.evaluate(({ key, record }) => localStorage.setItem(key, record), {
        key: STORAGE_KEY,
        record,
      });
      await page.goto(`${url}#/drill`);
      await page.locator("#question").waitFor();
      times.push(...(await page.evaluate(answer, ANSWERS)));
      await page.close();
    }
  }
  const [empty = 0, year = 0, decade = 0] = runs.map(({ times }) => median(times));
  const sizes = runs.map(({ record }) => Math.round(record.length / 1000)).join(", ");
  const times = [empty, year, decade].map((ms) => ms.toFixed(1)).join(", ");
  console.log(`\nAn answer and its save, after 0, 1 and 10 years (ms: ${times}; KB: ${sizes})`);
  report("time after a year against none", year / empty, "at most", 2);
  report("time after ten years against none", decade / empty, "at most", 5);
}
