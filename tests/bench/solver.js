// Times the solver. The baselines are a JavaScript loop, and just copying the tally into a buffer.

import { ask } from "../../www/scripts/shell.js";
import { median, report } from "./report.js";

/**
 * Runs in the page. Times the solver and its baselines over several rounds. For each method, it
 * returns the microseconds per call in each round.
 * @param {string} url
 * @returns {Promise<Record<string, number[]>>}
 */
async function measure(url) {
  /** @type {typeof import("../../solver.ts")} */
  const { init, sumGame } = await import(url);
  await init();

  /** @type {(num: string) => boolean} */
  const loop = (num) => {
    const half = num.length / 2;
    let lean = 0;
    for (let at = 0; at < num.length; at++) {
      const code = num.charCodeAt(at);
      if (code !== 63 && (code < 48 || code > 57)) throw new Error("Not a tally");
      const worth = code === 63 ? 9 : 2 * (code - 48);
      lean += at < half ? worth : -worth;
    }
    return lean !== 0;
  };

  /** @type {Record<string, () => unknown>} */
  const methods = {};
  const encoder = new TextEncoder();
  let seed = 1;
  for (const length of [100_000, 1_000_000]) {
    const bytes = Uint8Array.from({ length }, () => {
      seed = (seed * 48271) % 2147483647;
      return "0123456789?".charCodeAt(seed % 11);
    });
    const text = new TextDecoder().decode(bytes);
    const buffer = new Uint8Array(length);
    if (sumGame(text) !== loop(text) || sumGame(bytes) !== loop(text)) throw new Error("Wrong");
    methods[`loop ${length}`] = () => loop(text);
    methods[`string ${length}`] = () => sumGame(text);
    methods[`encodeInto ${length}`] = () => encoder.encodeInto(text, buffer);
    methods[`bytes ${length}`] = () => sumGame(bytes);
    methods[`copy ${length}`] = () => buffer.set(bytes);
  }

  // The methods take turns, so that a burst of load on the machine slows them all equally. Round 0
  // is only a warm-up.
  /** @type {Record<string, number[]>} */
  const times = {};
  for (let round = 0; round <= 21; round++) {
    for (const [name, method] of Object.entries(methods)) {
      const start = performance.now();
      let calls = 0;
      for (; performance.now() - start < (round === 0 ? 200 : 25); calls += 10) {
        for (let call = 0; call < 10; call++) method();
      }
      const time = (1000 * (performance.now() - start)) / calls;
      times[name] = round === 0 ? [] : [...(times[name] ?? []), time];
    }
  }
  return times;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function benchSolver(browser, url) {
  const page = await browser.newPage();
  await page.goto(`${url}blank`);
  const times = await page.evaluate(measure, `${url}solver.js`);
  await page.close();
  /** @type {(method: string, length: number) => number} */
  const time = (method, length) => median(times[`${method} ${length}`] ?? []);
  for (const length of [100_000, 1_000_000]) {
    const methods = ["loop", "string", "encodeInto", "bytes", "copy"];
    const each = methods.map((method) => `${method} ${time(method, length).toFixed(1)}`);
    console.log(
      `\nsolver.js at ${length.toLocaleString("en")} characters (µs: ${each.join(", ")})`,
    );
    /** @type {(slow: string, fast: string) => number} */
    const ratio = (slow, fast) => time(slow, length) / time(fast, length);
    report("sumGame(string): speed against the loop", ratio("loop", "string"), "at least", 2.5);
    report(
      "sumGame(string): time against encodeInto",
      ratio("string", "encodeInto"),
      "at most",
      1.4,
    );
    report("sumGame(Uint8Array): speed against the loop", ratio("loop", "bytes"), "at least", 30);
    report("sumGame(Uint8Array): time against a copy", ratio("bytes", "copy"), "at most", 2);
  }
  console.log("\nTen times the input");
  for (const method of ["string", "bytes"]) {
    report(`time for ${method}`, time(method, 1_000_000) / time(method, 100_000), "at most", 12);
  }
}

export function benchNative() {
  console.log("\nNatively, against a plain byte loop");
  const lines = ask("cargo", "bench", "--quiet", "--bench", "native");
  if (!lines) throw new Error("The native benchmark failed.");
  for (const line of lines.split("\n")) {
    const { length, plain, ours } = JSON.parse(line);
    const times = `${(ours / 1000).toFixed(1)} µs, loop ${(plain / 1000).toFixed(0)}`;
    report(`speed at ${length.toLocaleString("en")} (${times})`, plain / ours, "at least", 5);
  }
}
