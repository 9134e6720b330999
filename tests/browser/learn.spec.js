// One journey through Play and one through Drill, on the shipped wasm. Their rules are tested natively.

import { readFileSync } from "node:fs";
import { firstWins, positionOf, winningMoves } from "../node/oracle.js";
import {
  allowClipboard,
  button,
  cells,
  digit,
  expect,
  next,
  results,
  solution,
  status,
  test,
} from "./fixtures.js";

/** Makes a move that minimax says wins, reading the board as a person would. */
async function moveWell(page, isFirst) {
  const tally = await cells(page);
  const move = winningMoves(...positionOf(tally), isFirst).at(-1);
  const index = tally.indexOf("?", move.half === "left" ? 0 : tally.length / 2);
  await page.locator(`#mark-${index}`).click();
  await page.keyboard.press(String(move.digit));
}

test("a game is lost, reloaded and won @main", async ({ open }) => {
  const page = await open("#/play?tally=31??&as=first");
  await digit(page, 2).click();
  await page.reload();
  await expect(status(page)).toContainText("You lose");
  const events = await results(page);
  await page.locator("#again").click();
  await moveWell(page, true);
  await expect(status(page)).toContainText("You win");
  expect(await events()).toEqual([{ view: "play", success: true, tally: "31??" }]);
});

// A native test pins these questions too, but `usize` has 32 bits in wasm, which could change a deal.
test("a seeded set asks its pinned questions, and gives a result to hand in @main", async ({
  open,
}) => {
  const page = await open("#/drill?seed=class-7b");
  const pinned = readFileSync(new URL("../data/seeded-drills.txt", import.meta.url), "utf8");
  const tallies = pinned.match(/(?<=^class-7b .* )\S+$/gm);
  for (const [n, tally] of tallies.entries()) {
    if (n > 0) await next(page).click();
    expect(await cells(page)).toBe(tally);
    const prompt = await page.locator("#prompt h2").textContent();
    if (await page.locator("#pad").count()) await moveWell(page, prompt.includes("first clerk"));
    else {
      const winner = firstWins(...positionOf(tally), true) ? "First clerk" : "Second clerk";
      await button(page, winner).click();
    }
  }
  await page.reload();
  await expect(status(page)).toContainText("10 of 10 right");
  await allowClipboard(page);
  await button(page, "Copy my result").click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("10 of 10 right");
});

test("the lesson shows the tested solutions @main", async ({ open }) => {
  const page = await open();
  await button(page, "Solutions").click();
  await button(page, "C++").click();
  expect(await page.locator("#lesson pre").textContent()).toBe(solution("sum_game.cpp"));
});
