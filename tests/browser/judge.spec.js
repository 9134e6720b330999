// `judge()`, through the real sandbox.

import { readFileSync } from "node:fs";
import { firstWins, positionOf } from "../node/oracle.js";
import { test as base, expect, solution } from "./fixtures.js";

const MISTAKES = JSON.parse(
  readFileSync(new URL("../data/mistakes.json", import.meta.url), "utf8"),
);

const test = base.extend({
  judge: async ({ page, site }, use) => {
    site.pages["/host"] = "<!doctype html><title>Host</title>";
    await page.goto(`${site.origin}/host`);
    const judge = async ([url, language, source]) => (await import(url)).judge(language, source);
    await use((language, source) =>
      page.evaluate(judge, [`${site.url}fair-tally.js`, language, source]),
    );
  },
});
test.setTimeout(300_000);

/** JavaScript that has the balance `b`, and `q`, the right marks less the left. */
const body = (returns) => `{
  let b = 0, q = 0;
  [...num].forEach((c, i) => { const side = i < num.length / 2 ? 1 : -1; c === "?" ? (q -= side) : (b += side * c); });
  return ${returns};
}`;
const RIGHT = body("2 * b !== 9 * q");
const PY =
  "sum((9 if c == '?' else 2 * int(c)) * (1 if i < len(num) // 2 else -1) for i, c in enumerate(num)) != 0";

async function expectAll(judge, language, rows) {
  for (const [source, status, message = /./] of rows) {
    expect
      .soft(await judge(language, source), source)
      .toMatchObject({ status, message: expect.stringMatching(message) });
  }
}

test("each known mistake is named, with a shortest failing case", async ({ judge }) => {
  for (const { name, returns, fails } of MISTAKES) {
    const report = await judge("javascript", `function sumGame(num) ${body(returns)}`);
    const expected = firstWins(...positionOf(report.tally), true);
    expect(report).toMatchObject({
      status: "wrong-answer",
      mistake: name,
      expected,
      actual: !expected,
    });
    expect(report.tally).toHaveLength(fails.length);
  }
  const unknown = await judge(
    "javascript",
    `function sumGame(num) ${body("num.length > 5000 || 2 * b !== 9 * q")}`,
  );
  expect([unknown.status, unknown.mistake]).toEqual(["wrong-answer", undefined]);
});

test("JavaScript and TypeScript are accepted as people write them", async ({ judge }) => {
  const accepted = (sources) => sources.map((source) => [source, "accepted"]);
  await expectAll(
    judge,
    "javascript",
    accepted([
      solution("sumGame.js"),
      `var sumGame = function (num) ${RIGHT};`.replaceAll("\n", "\r\n"),
      `const sum_game = (num) => ${body("+(2 * b !== 9 * q)")}`,
      `export default function (num) ${RIGHT}`,
      `export const sumGame = (num) => ${RIGHT}; if (import.meta.main) throw 1;`,
      `module.exports = (num) => ${RIGHT}; if (require.main === module) require("fs").readFileSync(0);`,
      `const solve = (num) => ${RIGHT}; const assert = require("assert"); module.exports = { sumGame: solve };`,
      `class Solution { help(num) ${RIGHT} sumGame(num) { console.log(num); return this.help(num); } }`,
      `\u00a0 sumGame(num) ${RIGHT} // a method`,
      `function sumGame(num) { sloppy = 1; ${RIGHT} }`,
    ]),
  );
  await expectAll(
    judge,
    "typescript",
    accepted([
      solution("sumGame.ts"),
      `enum Side { Left } export class Solution { public static sumGame(num: string): boolean ${RIGHT} }`,
    ]),
  );
});

test("JavaScript that goes wrong is told why, and where", async ({ judge }) => {
  await expectAll(judge, "javascript", [
    ["function sumGame(num) {\n  return (;\n}", "compile-error", /^Line 2: SyntaxError/],
    ["let a;\n\nlet a;", "compile-error", /^Line 3: SyntaxError/],
    [
      "function sumGame(num) {\n  return num === “?”;\n}",
      "compile-error",
      /^Line 2: .*curly quotes/,
    ],
    ["function solve() {}", "compile-error", /no function or method named sum_game or sumGame/],
    ["function sumGame(num) {\n\n  return nope;\n}", "runtime-error", /^Line 3: ReferenceError/],
    ["function sumGame() {}", "runtime-error", /returned undefined/],
    ['const sumGame = () => "true"', "runtime-error", /returned "true"/],
    ["const sumGame = async () => true", "runtime-error", /returned a Promise/],
    ["function sumGame(num) { return sumGame(num); }", "runtime-error", /Out of stack/],
    ["const sumGame = () => true;\nnope();", "runtime-error", /^Line 2: .*before any case/],
    [`function sumGame(num) { while (num.includes("?")); ${RIGHT} }`, "too-slow", /endless loop/],
    ["for (;;) console.log('flood');", "too-slow", /endless loop/],
    [
      `function sumGame(num) { for (const _ of num) [...num]; ${RIGHT} }`,
      "too-slow",
      /right on the [\d,]+ cases that it finished/,
    ],
    [
      `const dive = (n) => n && 1 + dive(n - 1); function sumGame(num) { dive(num.length); ${RIGHT} }`,
      "too-slow",
      /out of stack/,
    ],
    ["x".repeat(100_001), "compile-error", /too long/],
    [solution("sumGame.js"), "accepted"],
  ]);
  await expectAll(judge, "typescript", [
    [
      "type A = 1;\nfunction sumGame(num: string) {\n  throw new Error('<b>');\n}",
      "runtime-error",
      /^Line 3: Error: <b>/,
    ],
  ]);
  await expect(judge("java", "")).rejects.toThrow("must be python, javascript or typescript");
});

test("code has no network, no storage and no reach into the page", async ({ judge, site }) => {
  const url = JSON.stringify(`${site.origin}/leak`);
  const { output } = await judge(
    "javascript",
    `
    const tries = {
      xhr() { const request = new XMLHttpRequest(); request.open("GET", ${url}, false); request.send(); },
      script: () => importScripts(${url}),
      database: () => indexedDB.open("a"),
      storage: () => localStorage.length,
      page: () => parent.document.title,
    };
    fetch(${url}).catch(() => {});
    for (const name in tries) try { tries[name](); console.log(name, "got out"); } catch { console.log("no"); }
    console.log(self.origin);
    const sumGame = () => true;`,
  );
  expect(output).toBe(`${"no\n".repeat(5)}null\n`);
  expect(site.requests).not.toContain("/leak");
});

test("Python is accepted as people write it", async ({ judge }) => {
  await expectAll(
    judge,
    "python",
    [
      solution("sum_game.py").replaceAll("\n", "\r\n"),
      `class Solution:\n    def sumGame(self, num: str) -> bool:\n        seen: List[int] = [Counter(num), floor(1.5), pow(2, 2, 3), reduce, chain, add, math.inf]\n        return self.help(num)\n    def help(self, num): return ${PY}`,
      `# pasted\n    def sumGame(self, s):\n        return self.help(s)\n    def help(self, num):\n        return int(${PY})`,
      `from dataclasses import dataclass\n@dataclass\nclass A: x: int\n@cache\ndef sum_game(num):\n\tprint(num)\n\treturn ${PY}\nif __name__ == "__main__":\n\tprint(sum_game(input()))`,
    ].map((source) => [source, "accepted"]),
  );
  const report = await judge(
    "python",
    `class Solution:\n  def sumGame(self, num):\n    return not (${PY})`,
  );
  expect(report).toMatchObject({ status: "wrong-answer", mistake: "Winners swapped", tally: "00" });
});

test("Python that goes wrong is told why, and the next run is clean", async ({ judge }) => {
  await expectAll(judge, "python", [
    ["def sum_game(num)\n  pass", "compile-error", /^Line 1: SyntaxError/],
    ["  def sum_game(num):\n    return num == ‘?’", "compile-error", /^Line 2: .*curly quotes/],
    ["def solve(num): pass", "compile-error", /Found: solve/],
    ["  def sum_game(num):\n\n    return int('?')", "runtime-error", /^Line 3: ValueError/],
    ["def sum_game(num): pass", "runtime-error", /returned None/],
    ["n = input()", "runtime-error", /no input to read.*before any case/],
    [
      "import builtins, math\nbuiltins.int = math.floor = None\nraise SystemExit",
      "runtime-error",
      /SystemExit/,
    ],
    [solution("sum_game.py"), "accepted"],
    [
      "@cache\ndef f(n): return f(n + 1)\ndef sum_game(num): return f(0)",
      "runtime-error",
      /Out of stack/,
    ],
    ["def sum_game(num): return any(sum_game(num) for _ in num)", "runtime-error", /Out of stack/],
    ["a = []\nwhile True: a.append(bytearray(10 ** 7))", "runtime-error", /^Line 2: Out of memory/],
    [solution("sum_game.py"), "accepted"],
  ]);
});

test("a right search in Python is too slow, never wrong", async ({ judge }) => {
  await expectAll(judge, "python", [
    [solution("search.py"), "too-slow", /right on the [\d,]+ cases that it finished/],
  ]);
  const flood = await judge("python", "while True: print('flood')");
  expect([flood.status, flood.output.length < 11_000, flood.output.endsWith("cut off.")]).toEqual([
    "too-slow",
    true,
    true,
  ]);
});
