import { readFileSync } from "node:fs";
import { count, dice, randomText } from "../node/oracle.js";
import { box, button, expect, paste, results, status, test } from "./fixtures.js";

const TYPED = JSON.parse(readFileSync(new URL("../data/typed.json", import.meta.url), "utf8"));
const recent = (page) => page.getByRole("group", { name: "Recent" }).getByRole("button");

test("a newcomer types a tally, reads who wins, and finds it after a reload", async ({ open }) => {
  const page = await open();
  await box(page).pressSequentially("47?3?");
  await expect(page.getByText("Keep going")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await box(page).press("8");
  await expect(status(page)).toHaveText('Second clerk wins sum_game("47?3?8") is false');
  await expect(page.getByRole("img", { name: "left half: 4, 7, mark; total 11" })).toBeVisible();
  await page.reload();
  await expect(recent(page).first()).toHaveText("47?3?8");
  await expect(page.getByText("Tracked in this browser only")).toBeVisible();
});

test("a slow start says that it is loading", async ({ page, site }) => {
  site.before = (request) => request.url.endsWith(".wasm");
  await page.goto(site.url, { waitUntil: "commit" });
  await page.locator("fair-tally slot").waitFor({ state: "attached" });
  await expect(page.locator("fair-tally > p")).toBeVisible();
});

test("only settled tallies are remembered", async ({ open }) => {
  const page = await open();
  await box(page).pressSequentially("900??0\n");
  await expect(box(page)).toHaveValue("900??0");
  await expect(recent(page)).toHaveText(["900??0"]);
});

test("every typed form is read or explained, and stays as typed", async ({ open }) => {
  const page = await open();
  for (const { typed, read, first_wins, error } of TYPED) {
    await box(page).fill(typed);
    await box(page).press("Enter");
    for (const part of error ?? []) await expect(page.getByRole("alert")).toContainText(part);
    if (read)
      await expect(status(page)).toContainText(`${first_wins ? "First" : "Second"} clerk wins`);
    if (read && read !== typed.trim())
      await expect(page.getByText(`Read as ${read}`)).toBeVisible();
    await expect(box(page)).toHaveValue(typed.replace(/\r\n?/g, "\n"));
  }
});

test("an odd length is an alert on Enter, blur, paste and from a link", async ({ open }) => {
  const page = await open("#/solve?tally=47?");
  await expect(page.getByRole("alert")).toContainText("3, is odd");
  for (const settle of [
    () => box(page).press("Enter"),
    () => box(page).blur(),
    () => paste(page, "123"),
  ]) {
    await box(page).fill("4");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await settle();
    await expect(page.getByRole("alert")).toContainText("is odd");
  }
});

test("weights show both piles and their totals", async ({ open }) => {
  const page = await open("#/solve?tally=[5,-2,40,1]");
  await expect(page.getByRole("img", { name: "left half: 5, -2; total 3" })).toBeVisible();
  await expect(page.getByRole("img", { name: "right half: 40, 1; total 41" })).toBeVisible();
});

test("the ? key types at the caret, and the copied link reopens the tally", async ({
  open,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const page = await open();
  await box(page).fill("624");
  await box(page).press("Home");
  await box(page).press("ArrowRight");
  await button(page, "Type a ?").click();
  await expect(box(page)).toBeFocused();
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied")).toBeVisible();
  const other = await context.newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(box(other)).toHaveValue("6?24");
});

test("Guess first hides the verdict, and scores one guess", async ({ open }) => {
  const page = await open();
  const events = await results(page);
  await page.getByLabel("Guess first").check();
  await button(page, "31??").click();
  await expect(status(page)).not.toContainText("clerk wins");
  await button(page, "First clerk").click();
  await expect(status(page)).toContainText(/First clerk wins.*right. Streak: 1/);
  await button(page, "900??0").click();
  await button(page, "First clerk").click();
  await expect(status(page)).toContainText(/Second clerk wins.*Not this time/);
  expect(await events()).toEqual([
    { view: "solve", success: true, tally: "31??" },
    { view: "solve", success: false, tally: "900??0" },
  ]);
});

test("dropped files are read, or refused by name", async ({ open }) => {
  const page = await open();
  const drop = async (bytes) => {
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "<i>.txt"));
      return data;
    }, bytes);
    await box(page).dispatchEvent("drop", { dataTransfer });
  };
  await drop([...Buffer.from("\ufeff4\r\n31??\r\n", "utf16le")]);
  await expect(status(page)).toContainText("First clerk wins");
  await drop([137, 80, 78, 71, 0, 0]);
  await expect(page.getByRole("alert")).toContainText("“<i>.txt”: it isn't a text file");
  await expect(box(page)).toHaveValue("4\n31??\n");
});

test("a million characters work, in no more elements; more is refused", async ({ open }) => {
  const page = await open();
  await paste(page, "1?".repeat(50));
  await expect(status(page)).toContainText("Second clerk wins");
  const elements = await page.locator("#answer *").count();
  await paste(page, "1?".repeat(500_000));
  await expect(page.getByText("past the problem's limit of 100,000")).toBeVisible();
  expect(await page.locator("#answer *").count()).toBe(elements);
  await button(page, "Later in the right half").click();
  await expect(page.getByText("13–24 of 500,000")).toBeVisible();
  await paste(page, "12".repeat(2_000_000));
  await expect(page.getByRole("alert")).toContainText("limit is 1,000,000");
  expect((await box(page).inputValue()).length).toBe(1_000_000);
});

test("the page's own wasm counts as a plain loop does", async ({ open }) => {
  const page = await open();
  const roll = dice(3);
  for (const size of [15, 16, 17, 447, 448, 449, 465, 57_343, 57_344, 57_361]) {
    const halves = [randomText(size, roll), `??${"9".repeat(size - 2)}`];
    await paste(page, halves.join(""));
    const captions = halves
      .map(count)
      .map(
        ({ sum, marks }) =>
          `${sum.toLocaleString("en")}${marks ? ` + ${marks.toLocaleString("en")} mark` : ""}`,
      );
    await expect(page.locator("#answer .caption")).toContainText(captions);
    const at = roll(size);
    await paste(page, `${halves[0].slice(0, at)}>${halves[0].slice(at + 1)}${halves[1]}`);
    await expect(page.getByRole("alert")).toContainText(`at character ${at + 1}.`);
  }
});
