// Times how long the judge takes to check a submitted solution, once the judge has loaded. The
// baseline is a plain web worker that runs the same solution on the same test cases, with no
// sandbox and without checking the answers.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../www/scripts/shell.js";
import { median, report } from "./report.js";

const ROUNDS = 7;

/** @type {Record<string, { file: string, bare: (source: string) => string }>} */
const LANGUAGES = {
  javascript: {
    file: "sumGame.js",
    bare: (source) => `${source}; const solve = (cases) => cases.split("\\n").map(sumGame);`,
  },
  python: {
    file: "sum_game.py",
    bare: (source) => `
      const { loadPyodide } = await import(location.origin + "/pyodide/pyodide.mjs");
      const solve = (await loadPyodide()).runPython(
        ${JSON.stringify(`${source}\nlambda cases: sum(map(sum_game, cases.split()))`)});`,
  },
};

/**
 * Runs in the page. `cold` in the result is the judge's start-up time: from the first submission
 * until test cases are sent to the sandbox. `submit` and `bare` hold each round's time for the
 * judge and for the baseline worker.
 * @param {{ language: string, source: string, bare: string, rounds: number }} job
 * @returns {Promise<{ cold: number, submit: number[], bare: number[] }>}
 */
async function measure({ language, source, bare, rounds }) {
  const { judge } = await import(`${location.origin}/fair-tally.js`);
  // Patch `postMessage` to capture the test cases that the judge sends to its sandbox, so that the
  // baseline worker can run the same cases.
  let cases = "";
  let firstJobAt = 0;
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (
    /** @type {[{ cases?: string }, unknown?]} */ ...args
  ) {
    cases = args[0]?.cases ?? cases;
    if (cases) firstJobAt ||= performance.now();
    Reflect.apply(post, this, args);
  };
  /** @type {(work: () => Promise<unknown>) => Promise<number>} */
  const time = async (work) => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
  const submit = async () => {
    const { status } = await judge(language, source);
    if (status !== "accepted") throw new Error(status);
  };
  const start = performance.now();
  await submit();
  const cold = firstJobAt - start;

  const program = `${bare}; onmessage = ({ data }) => { solve(data); postMessage(0); }; postMessage(0);`;
  const worker = new Worker(URL.createObjectURL(new Blob([program], { type: "text/javascript" })), {
    type: "module",
  });
  const answer = () =>
    new Promise((resolve) => worker.addEventListener("message", resolve, { once: true }));
  await answer();
  /** @type {{ submit: number[], bare: number[] }} */
  const times = { submit: [], bare: [] };
  for (let round = 0; round < rounds; round++) {
    times.submit.push(await time(submit));
    times.bare.push(
      await time(() => {
        worker.postMessage(cases);
        return answer();
      }),
    );
  }
  return { cold, ...times };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function benchJudge(browser, url) {
  for (const [language, { file, bare }] of Object.entries(LANGUAGES)) {
    const source = readFileSync(join(root, "src/judge/solutions", file), "utf8");
    const page = await browser.newPage();
    await page.goto(`${url}blank`);
    const times = await page.evaluate(measure, {
      language,
      source,
      bare: bare(source),
      rounds: ROUNDS,
    });
    await page.close();
    const [submit, alone] = [median(times.submit), median(times.bare)];
    const figures = `warm ${submit.toFixed(0)}, bare worker ${alone.toFixed(0)}, cold start ${times.cold.toFixed(0)}`;
    console.log(`\nSubmit in ${language} (ms: ${figures})`);
    report("time against 3 × the bare worker + 100 ms", submit / (3 * alone + 100), "at most", 1);
  }
}
