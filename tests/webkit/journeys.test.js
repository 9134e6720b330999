// The main journeys in WebKit, which is Safari's engine. The tests share one browser, and run in order.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { filesFrom, serve } from "../../www/scripts/serve.js";
import { dist } from "../../www/scripts/shell.js";
import { holdLongTimers, restoreTimers } from "../timers.js";
import { skipWithout } from "../tools.js";
import { startWebKit, until } from "./webkit.js";

const skip = skipWithout("webkit");
const ANYWHERE = ":host > *";
const solution = (name) =>
  readFileSync(new URL(`../../src/judge/solutions/${name}`, import.meta.url), "utf8");

describe("WebKit", { skip }, () => {
  const requests = [];
  let site;
  let page;
  before(async () => {
    site = await serve((request, response) => {
      requests.push(request.url);
      filesFrom(dist)(request, response);
    });
    page = await startWebKit();
  });
  after(() => {
    site?.close();
    page?.close();
  });

  async function run(language, code, button) {
    await page.press(language);
    await page.writeCode(code);
    await page.press(button);
  }

  /** Checks that Stop ends the worker's thread. The page can say "Stopped" while a loop still runs. */
  async function stopEnds(language, loop) {
    const idle = new Map(page.workers().map(({ folder, ticks }) => [folder, ticks]));
    await page.evaluate(holdLongTimers);
    await run(language, loop, /^Run/);
    const spinning = await until("a busy worker", () =>
      page.workers().find(({ folder, ticks }) => ticks > (idle.get(folder) ?? 0) + 20),
    );
    await page.press(/^Stop/);
    await page.sees(/stopped/i);
    await page.evaluate(restoreTimers);
    await until("the loop to end", () =>
      page.workers().every(({ folder }) => folder !== spinning.folder),
    );
  }

  test("Solve answers what is typed", async () => {
    await page.open(site.url);
    await page.type(/^Tally$/, "47?3?8");
    await page.sees(/Second clerk wins/);
  });

  test("Play goes to a win", async () => {
    await page.open(`${site.url}#/play?tally=31??&as=first`);
    await page.press(/^Mark/);
    await page.press(/^9/);
    await page.sees(/You win/);
  });

  test("Drill takes an answer, and a reload keeps the place", async () => {
    await page.open(`${site.url}#/drill?seed=class-7b`);
    await page.press(/^First clerk/);
    await page.press(/^Next/);
    await page.sees(/2 of 10/, ANYWHERE);
    await page.reload();
    await page.sees(/2 of 10/, ANYWHERE);
  });

  test("the sandbox has no origin, and reaches no server", async () => {
    await page.open(`${site.url}#/code`);
    const code = `function sumGame() {
      const url = "${site.url}leak";
      try { fetch(url).catch(() => {}); } catch {}
      try { importScripts(url); } catch {}
      try { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); } catch {}
      console.log("origin", "is", origin);
      return true;
    }`;
    await run(/^JavaScript/, code, /^Run/);
    await page.sees(/origin is null/, ANYWHERE);
    assert.ok(!requests.includes("/leak"));
  });

  test("Stop ends a loop in JavaScript", async () => {
    await stopEnds(/^JavaScript/, "function sumGame() { for (;;); }");
  });

  // This test also caches Python and stops the server, for the tests after it.
  test("Solve and JavaScript work offline", async () => {
    await until("the cache", () => page.evaluate(() => !!navigator.serviceWorker.controller));
    await run(/^Python/, solution("sum_game.py"), /^Run/);
    await until("Python to be kept", () =>
      page.evaluate(async () => {
        const name = (await caches.keys()).find((name) => name.endsWith("python"));
        return name && (await (await caches.open(name)).keys()).length === 3;
      }),
    );
    site.close();
    await page.open(`${site.url}#/solve?tally=31??`);
    await page.sees(/First clerk wins/);
    await page.press(/^Code/);
    await run(/^JavaScript/, solution("sumGame.js"), /^Submit/);
    await page.sees(/Accepted/);
  });

  test("Python is judged offline", async () => {
    await run(/^Python/, "def sum_game(num): return True", /^Submit/);
    await page.sees(/Wrong answer/);
    await run(/^Python/, solution("sum_game.py"), /^Submit/);
    await page.sees(/Accepted/);
  });

  test("Stop ends a loop in Python", async () => {
    await stopEnds(/^Python/, "def sum_game(num):\n    while True: pass");
  });
});
