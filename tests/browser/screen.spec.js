// On a small screen, the question, the controls to answer it and the result are all in view at once.

import {
  button,
  expect,
  KEY,
  marks,
  solution,
  status,
  test,
  viewTab,
  writeCode,
} from "./fixtures.js";
import { KNOWS_RULE, record, skillsAt, startWith } from "./records.js";
import { SCENES } from "./scenes.js";

const PHONE = { width: 375, height: 600 };
const GAME = "#goal, .board, .bars, #play-status, #pad, #review";

/** Returns the distance from the top of the page to the bottom of the lowest match of `selector`. */
const bottom = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all.length ? Math.max(...all.map((n) => n.getBoundingClientRect().bottom + scrollY)) : NaN,
    );

const rows = (page) =>
  page
    .locator(".cell")
    .evaluateAll((all) => new Set(all.map((n) => n.offsetTop + n.offsetParent.offsetTop)).size);

async function expectToFit(page, selector, what) {
  expect.soft(await bottom(page, selector), what).toBeLessThanOrEqual(PHONE.height);
}

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("Solve's verdict is in the top 480 px, and eight characters in a row @firefox", async ({
    open,
  }) => {
    for (const [tally, part] of [
      ["?3295???", "#verdict"],
      ['"47? 3?8"', "#verdict"],
      ["[12,7,9,10]", "#verdict .headline"],
      ["12?".repeat(400), "#verdict"],
    ]) {
      const page = await open(`#/solve?tally=${tally}`);
      expect.soft(await bottom(page, part), tally.slice(0, 12)).toBeLessThanOrEqual(480);
    }
    for (const view of ["solve", "play"]) {
      const page = await open(`#/${view}?tally=?3295???`);
      for (const width of [375, 320]) {
        await page.setViewportSize({ ...PHONE, width });
        expect(await rows(page), `${view} at ${width} px`).toBe(1);
      }
    }
  });

  for (const [rule, events] of Object.entries({ secret: [], known: [KNOWS_RULE] })) {
    test(`a game needs no scrolling, with the rule ${rule}`, async ({ page, open }) => {
      await startWith(page, record(events));
      for (const game of ["31??&as=first", "?3295???&as=second", "9?0??0?1?2??&as=first"]) {
        await open(`#/play?tally=${game}`);
        const padTop = await bottom(page, "#pad");
        await page.keyboard.press("h");
        expect.soft(await bottom(page, "#pad"), `a hint moves the pad of ${game}`).toBe(padTop);
        while (await page.locator("#pad").count()) {
          await page.keyboard.press("h");
          await expectToFit(page, GAME, game);
          await page.keyboard.press("2");
        }
        await expectToFit(page, GAME, `the end of ${game}`);
      }
    });
  }

  test("the path and its question need no scrolling", async ({ page, open }) => {
    await open("#/play?path");
    const next = page.getByRole("button", { name: /^(Skip|Next)/ });
    for (const game of ["1", "2", "3", "4", "5", "6", "7"]) {
      await expect(page.getByRole("img", { name: `Step ${game} ` })).toBeVisible();
      while (await marks(page).count()) {
        for (const _ of ["nudge", "move"]) await page.keyboard.press("h");
        await expectToFit(page, GAME, `game ${game}`);
        await page.locator("#pad .hinted").click();
      }
      for (let digit = 0; await page.locator("#pad").count(); digit++) {
        await expectToFit(page, GAME, `the question after game ${game}`);
        if (digit <= 9) await page.keyboard.press(String(digit));
        else await button(page, "No digit loses").click();
      }
      await expectToFit(page, GAME, `the lesson of game ${game}`);
      await next.click();
    }
    for (const worth of ["x", "3", "4.5"]) {
      await page.locator("#worth").fill(worth);
      await page.keyboard.press("Enter");
      await expectToFit(page, ".pair, #worth, #play-status", `a worth of ${worth}`);
    }
    await expect(status(page)).toContainText("found the rule");
  });

  for (const [name, show] of Object.entries(SCENES)) {
    // The explanation at the proof's end is text to read, not a task, so it may need scrolling.
    if (!/^the proof,|predictions|^What if|day's end/.test(name)) continue;
    test(`${name}: needs no scrolling`, async ({ page, open }) => {
      await show({ page, open });
      await expectToFit(page, "#table button, #question button", name);
    });
  }

  test("a drill needs no scrolling at any level @main", async ({ page, open }) => {
    await open("#/drill");
    const records = Array.from({ length: 120 }, (_, n) => {
      const events = [skillsAt([0, 3, 5, 5, 5][n % 5]), n % 2 ? KNOWS_RULE : []];
      return record(events, { drillSeed: n });
    });
    const seen = await page.evaluate(
      ([key, records]) => {
        const root = document.querySelector("fair-tally").shadowRoot;
        const end = () =>
          root.querySelector("#pad, #choices, #next-question").getBoundingClientRect().bottom;
        return records.map((text, n) => {
          // Act as another tab that clears storage and saves this record. Otherwise the page would
          // merge this record with the last one.
          localStorage.removeItem(key);
          dispatchEvent(new StorageEvent("storage", { key }));
          localStorage[key] = text;
          dispatchEvent(new StorageEvent("storage", { key }));
          const [asked, tally] = [end(), root.querySelector(".board").textContent];
          const answers = root.querySelectorAll("#pad button, #choices button");
          answers[(n >> 1) % answers.length].click();
          const lowest = scrollY + Math.max(asked, end());
          dispatchEvent(new Event("pagehide"));
          return { tally, lowest, feedback: root.querySelector("#feedback").textContent };
        });
      },
      [KEY, records],
    );
    expect(new Set(seen.map(({ tally }) => tally)).size).toBeGreaterThan(100);
    expect(Math.max(...seen.map(({ tally }) => tally.length))).toBeGreaterThan(12);
    expect(seen.filter(({ lowest }) => lowest > PHONE.height)).toEqual([]);
  });

  test("a step-through opens in view", async ({ page, open }) => {
    await open("#/drill?tallies=900??0");
    await button(page, "First clerk").click();
    await page.locator("#after button").last().click();
    for (const part of [".board", "#sentence", "#player"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
  });
});

test("on a small laptop, a hint and Submit's verdict appear in view", async ({ page, open }) => {
  await page.setViewportSize({ width: 1366, height: 640 });
  await open("#/play?tally=?3295???");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Hint");
  expect(await bottom(page, `${GAME}, #hint`)).toBeLessThanOrEqual(640);
  await viewTab(page, "Code").click();
  await button(page, "JavaScript").click();
  for (const [code, verdict] of [
    [`${"\n".repeat(30)}const sumGame = () => true;`, "Wrong answer"],
    [solution("sumGame.js"), "Accepted"],
  ]) {
    await writeCode(page, code);
    await button(page, "Submit").click();
    await expect(status(page)).toContainText(verdict);
    await expect(status(page)).toBeInViewport({ ratio: 0.99 });
  }
});

test("twelve characters stand in rows of six or twelve, from 320 px up @firefox", async ({
  host,
}) => {
  const twelve = "9?0??0?1?2??";
  const all = await host(
    [twelve, twelve.repeat(2)]
      .flatMap((tally) => [`view="solve" tally="${tally}"`, `view="play" tally="${tally}"`])
      .flatMap((attributes) => [attributes, `${attributes} compact`])
      .map((attributes) => `<fair-tally ${attributes}></fair-tally>`)
      .join(""),
  );
  await expect(all.locator(".cell")).toHaveCount(4 * 12 + 4 * 24);
  // The layout follows the element's width, which is far quicker to change than the window's.
  const ragged = await all.evaluateAll((elements) =>
    elements.flatMap((element) => {
      const cells = [...element.shadowRoot.querySelectorAll(".cell")];
      for (let width = 320; width <= 1120; width += width < 400 ? 1 : 16) {
        element.style.width = `${width}px`;
        const tops = cells.map((cell) => Math.round(cell.getBoundingClientRect().top));
        const rows = [...new Set(tops)].map((top) => tops.filter((own) => own === top).length);
        if (rows.some((length) => length % 6)) return `${element.outerHTML}: ${rows}`;
      }
      return [];
    }),
  );
  expect(ragged).toEqual([]);
});

test("on a phone held sideways, the board and the ways to answer are in view", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 780, height: 350 });
  for (const link of [
    "#/play?tally=9?0??0?1?2??&as=first",
    "#/play?path",
    "#/drill?tallies=900??0",
    "#/drill?seed=42",
  ]) {
    await open(link);
    expect.soft(await bottom(page, ".board, .bars, #pad, #choices"), link).toBeLessThanOrEqual(350);
    await page.locator("#pad button, #choices button").first().click();
    const after = ".board, [role=status], #pad, #review, #next-question";
    expect.soft(await bottom(page, after), `${link}, answered`).toBeLessThanOrEqual(350);
  }
});

for (const [name, show] of Object.entries(SCENES)) {
  if (!/^(the path|the proof,|What if)/.test(name)) continue;
  test(`${name}: fits a phone that is held sideways`, async ({ page, open }) => {
    await show({ page, open });
    for (const size of [
      { width: 568, height: 320 },
      { width: 844, height: 390 },
    ]) {
      await page.setViewportSize(size);
      // Each step scrolls its card into view, so the card's contents must fit the screen's height.
      const top = await page
        .locator("#table")
        .evaluate((card) => card.getBoundingClientRect().top + scrollY);
      const parts =
        "#table :is(.board, .bars, select, input, [role=status], .pad, #choices, .primary)";
      expect
        .soft((await bottom(page, parts)) - top, `${size.width}`)
        .toBeLessThanOrEqual(size.height);
    }
  });
}

test("at 320 px, More… opens in view", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open("#/play?tally=31??");
  await button(page, "More…").click();
  await expect(page.locator("#set-up")).toBeInViewport({ ratio: 0.99 });
});

test("every field has a font of at least 16 px, so that an iPhone doesn't zoom", async ({
  host,
}) => {
  const all = await host(`<body style="font-size: 13px; width: 320px">
    <fair-tally></fair-tally><fair-tally proof></fair-tally>`);
  await button(all.first(), "Share").click();
  await button(all.first(), "Set for a class").click();
  const sizes = await all
    .locator("select, textarea")
    .evaluateAll((fields) => fields.map((field) => parseFloat(getComputedStyle(field).fontSize)));
  expect(sizes.length).toBeGreaterThanOrEqual(4);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
});

test("with a default font size of 24 px, every view fits a phone of 360 px", async ({
  page,
  open,
  context,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const devtools = await context.newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 24, fixed: 20 } });
  const expectNoOverflow = async (what) => {
    const tooWide = await page
      .locator("button, select, .card, .bars text")
      .evaluateAll((all) =>
        all.filter((n) => n.getBoundingClientRect().right > innerWidth).map((n) => n.textContent),
      );
    expect.soft(tooWide, what).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), what).toBe(360);
  };
  for (const link of ["#/solve", "#/solve?tally=47?3?8", "#/play?path", "#/drill", "#/code"]) {
    await open(link);
    await expectNoOverflow(link);
  }
  await expect(page.locator(".app")).toHaveCSS("font-size", "24px");
  await open("#/play?proof");
  for (let step = 1; step <= 5; step++) {
    await expectNoOverflow(`step ${step} of the proof`);
    await page.locator("#controls").getByRole("button", { name: /skip/i }).click();
  }
  await expectNoOverflow("the explanation");
});

test("the halves are labelled only when one is under the other", async ({ page, open }) => {
  await open("#/solve?tally=9?0??0?1?2??");
  const labels = page.locator(".half-name").filter({ visible: true });
  await expect(labels).toHaveCount(0);
  await page.setViewportSize({ width: 320, height: 640 });
  await expect(labels).toHaveText(["Left", "Right"]);
});
