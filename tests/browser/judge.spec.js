// Tests `judge()` in the real sandbox, and the editor. The tests that need no browser are in `tests/judge/`.

import { readFileSync } from "node:fs";
import { test as base, button, editor, expect, solution, writeCode } from "./fixtures.js";

const PASTED = JSON.parse(
  readFileSync(new URL("../data/pasted-code.json", import.meta.url), "utf8"),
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

/** Returns a function's body. In `returns`, `b` is the balance and `q` is right marks minus left marks. */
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

async function expectPasted(judge, ...languages) {
  for (const { kind, language, source, matches } of PASTED) {
    if (!languages.includes(language)) continue;
    const report = await judge(language, source);
    for (const [field, pattern] of Object.entries(matches))
      expect.soft(report[field], `${kind}, in ${language}`).toMatch(new RegExp(pattern));
  }
}

test("a report holds what is known of a wrong answer, and no more @main", async ({ judge }) => {
  expect(await judge("javascript", `function sumGame(num) ${body("b !== 0")}`)).toEqual({
    status: "wrong-answer",
    tally: "0?",
    expected: true,
    actual: false,
    mistake: "Ignores the marks",
    pattern: expect.stringContaining("only when"),
    message: expect.stringMatching(/^Your code was wrong on .*with the marks\?$/),
  });
  const fresh = await judge(
    "javascript",
    `function sumGame(num) ${body("num.length === 18 || 2 * b !== 9 * q")}`,
  );
  expect([fresh.mistake, fresh.message]).toEqual([undefined, expect.stringMatching(/seed \d+/)]);
});

test("JavaScript and TypeScript are understood as people paste them", async ({ judge }) => {
  await expectPasted(judge, "javascript", "typescript");
});

test("JavaScript and TypeScript are accepted as people write them @main", async ({ judge }) => {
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

test("a script is accepted without the lines that fail on loading", async ({ judge }) => {
  const right = `var sumGame = function (num) ${RIGHT.replaceAll("\n", " ")}`;
  await expectAll(judge, "javascript", [
    [`import { check } from "./mine.js";\n${right}`, "accepted", /ms\.$/],
    [`const [size, text] = readLines();\n${right}`, "accepted", /Line 1 is outside your function/],
    [
      `${right}\ncheck(sumGame("00"))`,
      "accepted",
      /Line 2 is outside your function.*can remove it\.$/,
    ],
    [
      `const text = require("fs").readFileSync(0), size = 2\n${right}\nfor (const line of text.split()) sumGame(line)\ndescribe("it", () => {})`,
      "accepted",
      /Lines 1, 3 and 4 are outside your function/,
    ],
  ]);
});

test("lodash is there, and is fetched only for code that uses it", async ({ judge, site }) => {
  const isFetched = () => site.requests.some((path) => path.includes("lodash"));
  await expectAll(judge, "javascript", [[`const sumGame = (num, _) => ${RIGHT}`, "accepted"]]);
  expect(isFetched()).toBe(false);
  const right = `const sumGame = (num) => ${body("!_.isEqual(2 * b, 9 * q)")}`;
  await expectAll(judge, "javascript", [[right, "accepted"]]);
  await expectAll(judge, "typescript", [[`import _ from "lodash";\n${right}`, "accepted"]]);
  expect(isFetched()).toBe(true);
});

test("JavaScript that goes wrong is told why, and where @firefox", async ({ judge }) => {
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
    ["function sumGame(num) { return sumGame(num); }", "runtime-error", /out of stack/],
    ["let a;\nnope();", "runtime-error", /^Line 2: .*outside your function.*before any case/],
    [
      "const table = nope();\nconst sumGame = (num) => table[num] > 0;",
      "runtime-error",
      /^Line 1: .*nope/,
    ],
    [
      "const sumGame = (num) => {\n  let a;\n  return a num;\n};",
      "compile-error",
      /^Line 3: Syntax/,
    ],
    ["const sumGame = (num) => {\n  _.sum([]);\n  nope();\n};", "runtime-error", /^Line 3: Ref/],
    ["for (;;) console.log('flood');", "too-slow", /endless loop/],
    [
      `function sumGame(num) { for (const _ of num) [...num]; ${RIGHT} }`,
      "too-slow",
      /correct on the [\d,]+ cases that it finished/,
    ],
    [
      `const dive = (n) => n && 1 + dive(n - 1); function sumGame(num) { dive(num.length); ${RIGHT} }`,
      "too-slow",
      /out of stack/,
    ],
    [solution("sumGame.js"), "accepted"],
  ]);
  await expectAll(judge, "typescript", [
    [
      "type A = 1;\nfunction sumGame(num: string) {\n  throw new Error('<b>');\n}",
      "runtime-error",
      /^Line 3: Error: <b>/,
    ],
    [
      "const sumGame = (num: string): boolean => {\n  let a;\n  a a;\n};",
      "compile-error",
      /^Line 3: Syntax/,
    ],
  ]);
  await expect(judge("java", "")).rejects.toThrow("must be python, javascript or typescript");
});

test("code has no network, no storage and no reach into the page @firefox @main", async ({
  judge,
  site,
}) => {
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

// Python takes seconds to start, and starts again after a run that hangs, touches files or uses up
// its stack or memory. So each of these tests has many cases, and puts those runs last.
test("Python is understood as people write and paste it", async ({ judge }) => {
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
  const right = `def sum_game(num): return ${PY}`;
  await expectAll(judge, "python", [
    [
      `setrecursionlimit(2000)\nkept = copy.copy(deepcopy(findall("a", "a"))), maxsize, randint(1, 2), json.dumps(1)\nstdout.write("a")\n${right}`,
      "accepted",
      /ms\.$/,
    ],
    [`${right}\nassert sum_game(sample) == wanted`, "accepted", /Line 2 is outside your function/],
    [
      `import mine\n${right}\nmine.check()\nexit()`,
      "accepted",
      /Lines 1, 3 and 4 are outside your function/,
    ],
    [`from mine import timed\n@timed\n${right}`, "runtime-error", /^Line 1: The module mine/],
    ["import mine\ndef sum_game(num): return mine.f(num)", "runtime-error", /^Line 1: The module/],
    [
      "def sum_game(num):\n  return int(num) < 5",
      "wrong-answer",
      /error on 0\?.*Line 2: ValueError/,
    ],
  ]);
  const draw = async () => (await judge("python", "print(random.random())")).output;
  expect(await draw()).not.toBe(await draw());
  await expectPasted(judge, "python");
});

test("Python that goes wrong is told why, and the next run is clean", async ({ judge }) => {
  await expectAll(judge, "python", [
    ["def sum_game(num)\n  pass", "compile-error", /^Line 1: SyntaxError/],
    ["  def sum_game(num):\n    return num == ‘?’", "compile-error", /^Line 2: .*curly quotes/],
    ["def solve(num): pass", "compile-error", /functions: solve/],
    ["  def sum_game(num):\n\n    return int('?')", "runtime-error", /^Line 3: ValueError/],
    ["def sum_game(num): pass", "runtime-error", /returned None/],
    [
      "import builtins, math\nbuiltins.int = math.floor = None\nraise SystemExit",
      "runtime-error",
      /SystemExit/,
    ],
    ["import sys\nCounter.__init__ = None\nsys.settrace(lambda *_: 1 / 0)", "runtime-error"],
    [`def sum_game(num): return bool(Counter(num[0])) and ${PY}`, "accepted", /ms\.$/],
    ["import sys\nsys.kept = [0] * 10 ** 7\nsum_game = lambda num: True", "wrong-answer"],
    ["import sys\nsys.kept", "runtime-error", /no attribute 'kept'/],
    ["open('left.py', 'w').close()", "compile-error"],
    ["import left", "runtime-error", /module left isn't available/],
    ["hog = [0] * 10 ** 8\nsum_game = lambda num: True", "wrong-answer"],
    // Two such lists don't fit in memory, so this reaches its recursion only if the last one was freed.
    [
      "hog = [0] * 10 ** 8\n@cache\ndef f(n): return f(n + 1)\ndef sum_game(num): return f(0)",
      "runtime-error",
      /out of stack/,
    ],
  ]);
});

test("Python recovers from running out of stack or memory @firefox", async ({ judge }) => {
  await expectAll(judge, "python", [
    ["def sum_game(num): return any(sum_game(num) for _ in num)", "runtime-error", /out of stack/],
    [
      "a = []\nwhile True: a.append(bytearray(10 ** 7))",
      "runtime-error",
      /^Line 2: .*out of memory/,
    ],
    [solution("sum_game.py"), "accepted", /ms\.$/],
  ]);
});

test("a right search in Python is too slow, never wrong", async ({ judge }) => {
  await expectAll(judge, "python", [
    [solution("search.py"), "too-slow", /correct on the [\d,]+ cases that it finished/],
  ]);
  const flood = await judge("python", "while True: print('flood')");
  expect(flood.message).toContain("prints a lot");
  expect([flood.status, flood.output.length < 11_000, flood.output.endsWith("cut off.")]).toEqual([
    "too-slow",
    true,
    true,
  ]);
});

test("with no network, Python says so in words", async ({ judge, site }) => {
  site.before = (request) => request.url.includes("/python-") && request.socket.destroy();
  await expect(judge("python", "")).rejects.toThrow("Python isn't on this device");
});

/** Opens a host page whose element shows the Code view, and chooses JavaScript. */
async function embed(page, site) {
  site.pages["/host"] = `<!doctype html><title>Host</title><iframe></iframe>
    <script type="module" src="${site.url}fair-tally.js"></script><fair-tally view="code"></fair-tally>`;
  await page.goto(`${site.origin}/host`);
  await button(page, "JavaScript").click();
}

test("undo outlasts a Reset, and a change of language, view or document", async ({
  page,
  site,
}) => {
  await embed(page, site);
  await writeCode(page, "// mine");
  await button(page, "Reset code").click();
  await expect(editor(page)).toContainText("function sumGame");
  await editor(page).press("x");
  for (const [name, keyword] of [
    ["C++", "class"],
    ["Rust", "impl"],
  ]) {
    await button(page, name).click();
    await expect(editor(page).locator("span", { hasText: keyword })).toHaveCSS(
      "font-weight",
      "600",
    );
  }
  for (const name of ["JavaScript", "Solve", "Code"]) await button(page, name).click();
  await editor(page).press("ControlOrMeta+z");
  await page.evaluate(() => {
    const element = document.querySelector("fair-tally");
    document.querySelector("iframe").contentDocument.body.append(element);
  });
  const moved = editor(page.frameLocator("iframe").first());
  await expect(moved).toHaveCSS("white-space", /break-spaces|pre-wrap/);
  await moved.press("ControlOrMeta+z");
  await expect(moved).toHaveText("// mine");
});

test("time for which the page is frozen doesn't count", async ({ page, judge }) => {
  // Blocking the page's thread stops its timers, as a freeze does. The code waits until just after
  // the freeze, as a frozen worker would.
  const FREEZE_MS = 8_000;
  await judge("javascript", solution("sumGame.js"));
  await page.evaluate((ms) => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      postMessage.call(this, message, ...rest);
      if (!message?.cases) return;
      queueMicrotask(() => {
        for (const end = Date.now() + ms; Date.now() < end; );
      });
    };
  }, FREEZE_MS);
  const wait = `for (const end = Date.now() + ${FREEZE_MS + 50}; Date.now() < end; );`;
  const report = await judge("javascript", `${wait}\n${solution("sumGame.js")}`);
  expect(report.status).toBe("accepted");
  const reportedMs = Number(/took ([\d,]+) ms/.exec(report.message)[1].replace(",", ""));
  expect(reportedMs).toBeLessThan(FREEZE_MS);
});
