// The tally box: typing, pasting and files, and what the tab's history keeps of it.

import { count, dice, randomText } from "../node/oracle.js";
import {
  allowClipboard,
  box,
  button,
  drop,
  expect,
  paste,
  status,
  test,
  viewTab,
} from "./fixtures.js";

const length = (page) => box(page).evaluate((area) => area.value.length);

test("a newcomer types a tally, steps through it, and shares it @main", async ({
  open,
  context,
}) => {
  const page = await open();
  await box(page).pressSequentially("9000");
  await box(page).press("ArrowLeft");
  await button(page, "Insert ?").click();
  await expect(box(page)).toBeFocused();
  await expect(status(page)).toContainText("Keep going");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.keyboard.press("?");
  await expect(box(page)).toHaveValue("900??0");
  await expect(status(page)).toContainText("Second clerk wins");

  await button(page, "Why?").click();
  await button(page, "Auto-play").click();
  await button(page, /^Check it/).click();
  await expect(page.getByRole("slider")).not.toHaveValue("0");
  // The highlight keeps moving while the steps play, so check it at the last step.
  await page.getByRole("slider").press("End");
  await expect(page.locator("mark")).toContainText("return");
  await button(page, "Check by search").click();
  await expect(page.locator("#search")).toContainText("search agrees");

  await allowClipboard(page);
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied")).toBeVisible();
  const other = await context.newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(box(other)).toHaveValue("900??0");
});

test("an odd length is an alert on Enter, blur and paste @main", async ({ open }) => {
  const page = await open();
  for (const settle of [
    () => box(page).press("Enter"),
    () => page.locator(".intro").click(),
    () => paste(page, "123"),
  ]) {
    await box(page).fill("4");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await settle();
    await expect(page.getByRole("alert")).toContainText("odd");
  }
});

test("a reload and Back bring back a long tally, and half-typed text @firefox @main", async ({
  open,
}) => {
  const page = await open();
  for (const text of ["12?".repeat(700), "1?".repeat(20_000), "[12, 7", "4 &%#\n7é"]) {
    await box(page).fill(text);
    await page.reload();
    await expect(box(page)).toHaveValue(text);
    expect(page.url().length).toBeLessThan(200);
  }
  // Make two history entries that have the same address but different text.
  await viewTab(page, "Drill").click();
  await viewTab(page, "Solve").click();
  await box(page).fill("123");
  await page.evaluate(() => history.go(-2));
  await expect(box(page)).toHaveValue("4 &%#\n7é");
});

test("a file dropped anywhere is read as it was saved, or refused by name @main", async ({
  open,
}) => {
  const page = await open();
  const utf16 = (text) => Buffer.from(`\ufeff${text}\r\n`, "utf16le");
  for (const [bytes, text] of [
    ["３１？？", "３１？？"],
    ["\ufeff４７？３？８\r\n", "４７？３？８\n"],
    [utf16("６？２４"), "６？２４\n"],
    [utf16("９００？？０").swap16(), "９００？？０\n"],
  ]) {
    expect(await drop(page.locator("body"), bytes)).toBe(true);
    await expect(box(page)).toHaveValue(text);
    await expect(status(page)).toContainText("clerk wins");
  }
  await drop(box(page), [137, 80, 78, 71, 0, 0], "<i>.png");
  await expect(page.getByRole("alert")).toContainText(/<i>\.png.*isn't a text file/);
  await expect(box(page)).toHaveValue("９００？？０\n");
});

// A browser takes quadratic time over edits of many lines, so the page makes those edits itself.
// The test can tell that it did, because the browser then fires no `input` event.
test("many lines are pasted, typed over, cut and deleted without the browser @firefox", async ({
  open,
}) => {
  const page = await open();
  await box(page).evaluate((area) => {
    window.native = [];
    area.addEventListener("input", (event) => window.native.push(event.inputType));
  });
  const column = "1\n?\n".repeat(1000);
  await paste(page, column);
  for (const [key, left] of [
    ["7", "7"],
    ["Backspace", ""],
    ["ControlOrMeta+Delete", ""],
    ["Shift+Enter", "\n"],
    ["ControlOrMeta+x", ""],
  ]) {
    await paste(page, column);
    await expect(status(page)).toContainText("Second clerk wins");
    await box(page).press("ControlOrMeta+a");
    await box(page).press(key);
    await expect(box(page)).toHaveValue(left);
    await expect(status(page)).not.toContainText("clerk wins");
  }
  await box(page).press("ControlOrMeta+v");
  await expect(box(page)).toHaveValue(column);
  await paste(page, "??");
  await expect(box(page)).toHaveValue("??");
  // The browser still makes small edits, so that the user can undo them.
  await paste(page, "31??");
  expect(await page.evaluate(() => window.native)).toEqual(["insertFromPaste"]);
});

test("a million characters work, and more is refused", async ({ open }) => {
  const page = await open();
  await paste(page, "1?".repeat(500_000));
  await expect(status(page)).toContainText("Second clerk wins");
  await button(page, "Later in the right half").click();
  await expect(page.getByText("13–24 of 500,000")).toBeVisible();
  await paste(page, "12".repeat(600_000));
  await expect(page.getByRole("alert")).toContainText("1,000,000");
  expect(await length(page)).toBe(1_000_000);
});

test("the page's own wasm counts as a plain loop does @firefox @main", async ({ host }) => {
  const element = await host("<fair-tally></fair-tally>");
  await box(element).waitFor();
  const show = (tally) =>
    element.evaluate((node, tally) => {
      node.tally = tally;
      return (
        node.shadowRoot.querySelector("[role=alert]")?.textContent ??
        node.shadowRoot.querySelector(".bars").ariaLabel
      );
    }, tally);
  const roll = dice(3);
  for (const size of [15, 16, 17, 447, 448, 449, 465, 57_343, 57_344, 57_361]) {
    const halves = [`${randomText(size - 1, roll)}?`, `??${"9".repeat(size - 2)}`];
    const ends = halves.map(count).flatMap(({ sum, marks }) => [sum, sum + 9 * marks]);
    const said = (await show(halves.join(""))).replaceAll(",", "");
    expect(said.match(/\d+/g).map(Number)).toEqual(ends);
    const at = roll(size);
    const faulty = `${halves[0].slice(0, at)}>${halves[0].slice(at + 1)}${halves[1]}`;
    expect((await show(faulty)).replaceAll(",", "")).toContain(`character ${at + 1}.`);
  }
});
