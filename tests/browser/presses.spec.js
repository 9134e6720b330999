// A click or tap triggers its own control exactly once, even if the screen changes under the pointer.

import {
  box,
  button,
  cells,
  digit,
  expect,
  marks,
  next,
  results,
  status,
  test,
  viewTab,
} from "./fixtures.js";

test("leaving the box by Back or by a click presses nothing else @firefox", async ({ open }) => {
  const page = await open("#/play?tally=31??&as=first");
  const events = await results(page);
  await viewTab(page, "Solve").click();
  await box(page).click();
  await page.goBack();
  await expect(marks(page)).toHaveCount(2);
  expect(await events()).toEqual([]);

  // Leaving the box adds its tally to the front of Recent, so the other buttons move during the click.
  await viewTab(page, "Solve").click();
  await box(page).fill("900??0");
  await box(page).press("Enter");
  await box(page).fill("1234");
  const recent = page.getByRole("group", { name: "Recent" });
  await button(recent, "31??").click({ delay: 50 });
  await expect(box(page)).toHaveValue("31??");
  await expect(recent.getByRole("button")).toHaveText(["31??", "1234", "900??0"]);
});

test("a digit typed in Play goes to the chosen mark, but not from a box or a dialog", async ({
  open,
}) => {
  // Without Solve, Play has a box of its own.
  const page = await open("#/play?tally=??????&as=both&views=play");
  await page.keyboard.press("1");
  await marks(page).last().click();
  await page.keyboard.press("2");
  await page.locator("#more").click();
  await page.keyboard.press("3");
  await page.mouse.click(2, 300);
  await page.keyboard.press("4");
  await page.keyboard.press("Alt+5");
  await box(page).press("6");
  await button(page, "Progress").click();
  await page.keyboard.press("7");
  expect(await cells(page)).toBe("134??2");
});

test("in a host, digits reach a game that was opened from the box", async ({ host, page }) => {
  const element = await host('<fair-tally as="both"></fair-tally>');
  await box(element).fill("????");
  await viewTab(element, "Play").click();
  await page.keyboard.press("7");
  expect(await cells(element)).toBe("7???");
});

const centre = async (control) => {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
};

const DOUBLES = {
  click: async (page, control) => page.mouse.dblclick(...(await centre(control))),
  async tap(page, control) {
    const [x, y] = await centre(control);
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x + 6, y + 4);
  },
  async Enter(page, control) {
    await control.press("Enter");
    await page.keyboard.press("Enter");
  },
};

for (const [name, double] of Object.entries(DOUBLES)) {
  test.describe(`a double ${name}`, () => {
    test.use({
      unhurried: false,
      viewport: { width: 375, height: 600 },
      ...(name.startsWith("tap") && { hasTouch: true }),
    });

    test("does one thing", async ({ page, open }) => {
      // The page's clock is frozen during a double click, however busy the machine is. It moves on by
      // a second before the next one.
      let now = Date.now();
      const twice = async (control) => {
        now += 1000;
        await page.clock.setFixedTime(now);
        await control.scrollIntoViewIfNeeded();
        await double(page, control);
      };
      await page.clock.setFixedTime(now);
      await open("#/solve?tally=31??");
      const events = await results(page);
      await page.getByLabel("Guess first").check();
      await twice(button(page, "First clerk"));
      await expect(box(page)).toHaveValue("31??");
      await twice(button(page, "Another"));
      await expect(status(page)).toContainText("Who wins?");
      expect(await events()).toHaveLength(1);

      // The next screen's button may appear under any digit of the pad, so try two of them.
      for (const n of [2, 7]) {
        await open(`#/play?tally=${n}?00&as=first`);
        await twice(digit(page, n));
        expect(await cells(page)).toBe(`${n}${n}00`);
      }
      await twice(page.locator("#again"));
      await expect(marks(page).first()).toBeVisible();
      await open("#/play?tally=????&as=both");
      await twice(digit(page, 5));
      await expect(marks(page)).toHaveCount(3);
      expect(await events()).toHaveLength(3);

      await open("#/drill?tallies=??,31??");
      await twice(button(page, "Second clerk"));
      await expect(status(page)).toContainText("Correct");
      await twice(next(page));
      await expect(page.locator("#prompt")).toContainText("2 of 2");
      expect(await events()).toHaveLength(4);
      await twice(button(page, "First clerk"));
      await expect(status(page)).toContainText("2 of 2 right");

      await open("#/solve?tally=31??");
      await twice(button(page, "Why?"));
      await expect(page.getByRole("slider")).toHaveValue("0");
      // Two quick clicks on "Next step" are deliberate, so both count.
      await twice(button(page, "Next step"));
      await expect(page.getByRole("slider")).toHaveValue("2");
    });
  });
}
