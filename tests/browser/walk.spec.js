// Whatever a person does, in whatever order; and what they see if we fail all the same.

import { dice, randomText } from "../node/oracle.js";
import {
  box,
  button,
  downloaded,
  editor,
  expect,
  importFile,
  openProgress,
  status,
  stored,
  test,
} from "./fixtures.js";

const VIEWS = ["solve", "play", "drill", "code"];
const TEXTS = ["", "4", "47?|3?8", "[12, 7]", "<b>😀", "?".repeat(60), "12?".repeat(700), "00"];
const CODE = ["", "(", "const sumGame = () => true", "for (;;);", "function sumGame() { throw 1 }"];

/** Runs in the page. Seeds our dice too, and keeps a count of results that outlives reloads. */
function instrument() {
  Math.random = () => {
    sessionStorage.roll = ((sessionStorage.roll ?? 1) * 48271) % 2147483647;
    return sessionStorage.roll / 2147483647;
  };
  addEventListener("fair-tally-result", ({ detail: { view } }) => {
    sessionStorage[view] = Number(sessionStorage[view] ?? 0) + 1;
  });
}

/** Runs in the page. Presses one of the controls on screen, but none that erases or downloads. */
function pressAny({ shadowRoot }, choice) {
  const all = shadowRoot.querySelectorAll("button:not([aria-disabled]), summary, [type=checkbox]");
  const controls = [...all].filter(({ textContent }) => !/Yes, reset|Export/.test(textContent));
  const control = controls[choice % controls.length];
  if (control.id === "submit" && shadowRoot.querySelector("#java")) return "";
  control.focus();
  control.click();
  return shadowRoot.activeElement ? "" : `${control.textContent} lost the focus`;
}

test("a random walk of 1,000 actions raises no error, and loses nothing @chromium", async ({
  page,
  open,
  site,
}) => {
  test.setTimeout(600_000);
  // Its download failing is one more thing to cope with, and far quicker than its start.
  site.before = (request, response) =>
    request.url.includes("python") && response.writeHead(503).end();
  await page.addInitScript(instrument);
  await open();
  const roll = dice(1927);
  const pick = (items) => items[roll(items.length)];
  const text = () => (roll(2) ? pick(TEXTS) : `${randomText(1 + 2 * roll(4), roll)}?`);
  const record = async () => JSON.parse(await stored(page));
  // As leaving the page does, this saves at once.
  const save = () => page.evaluate(() => dispatchEvent(new Event("pagehide")));
  const seen = new Set();

  for (let step = 0; step < 1000; step++) {
    const view = (await page.locator(".view").getAttribute("id")).replace("-view", "");
    const choice = roll(100);
    seen.add(view);
    if (choice < 2) {
      await save();
      const before = await record();
      await page.reload();
      await page.locator(".view").waitFor();
      // The link's tally may join the recent ones, and a Submit may just have ended.
      const moving = { recent: [], counts: [] };
      expect({ ...(await record()), ...moving }).toEqual({ ...before, ...moving });
    } else if (choice < 5) {
      const link = `#/${pick(VIEWS)}?${pick(["", `tally=${text()}`, "as=second", "seed=1"])}`;
      await page.evaluate((link) => location.assign(link), link);
    } else if (choice < 6) {
      await save();
      await openProgress(page);
      await importFile(page, (await stored(page)) ?? "");
    } else if (choice < 14 && (await box(page).count())) {
      await box(page).fill(text());
      if (roll(2)) await box(page).press("Enter");
    } else if (choice < 22 && view === "code") {
      await editor(page).fill(pick(CODE));
    } else if (choice < 22) {
      await page.keyboard.press(String(roll(10)));
    } else {
      expect(await page.locator("fair-tally").evaluate(pressAny, roll(1e6))).toBe("");
    }
  }

  await open("index.html");
  const fired = await page.evaluate(() => ({ ...sessionStorage }));
  const [{ tried }, ...others] = (await record()).counts;
  expect([seen.size, others]).toEqual([4, []]);
  // Games are left out, as those between two people and replays fire but aren't counted.
  for (const view of ["solve", "drill", "code"]) {
    expect(tried[VIEWS.indexOf(view)], view).toBe(Number(fired[view] ?? 0));
  }
  expect(Number(fired.drill)).toBeGreaterThan(0);
});

test("a panic shows a message, and a way to export", async ({ open, context }) => {
  const page = await open("#/solve?tally=31??");
  await expect.poll(() => stored(page)).toContain("31??");
  // Rust panics if the page can't be drawn.
  await page.evaluate(() => {
    Node.prototype.isEqualNode = () => undefined.broken;
  });
  await button(page, "Play").click();
  await expect(page.getByRole("alert")).toContainText("hit a fault and has stopped");
  expect(await downloaded(button(page, "Export progress"))).toBe(await stored(page));
  expect(context.faults.splice(0).join()).toContain("unreachable");
  await page.reload();
  await expect(status(page)).toContainText("First clerk wins");
});
