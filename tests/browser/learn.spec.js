import { readFileSync } from "node:fs";
import { firstWins, positionOf, winningMoves } from "../node/oracle.js";
import {
  box,
  button,
  expect,
  figure,
  openProgress,
  paste,
  results,
  solution,
  status,
  test,
} from "./fixtures.js";

const marks = (page) => page.getByRole("button", { name: /^Mark/ });
const cells = async (page) => (await page.locator(".picker .cell").allTextContents()).join("");

async function write(page, index, digit) {
  await page.getByRole("button", { name: `Mark at character ${index + 1},` }).click();
  await page.keyboard.press(String(digit));
}

/** Makes a move that minimax says wins, reading the board as a person would. */
async function moveWell(page, first) {
  const tally = await cells(page);
  const { half, digit } = winningMoves(...positionOf(tally), first).at(-1);
  await write(page, tally.indexOf("?", half === "left" ? 0 : tally.length / 2), digit);
}

test("the step-through plays, steps, scrubs and lights the solution", async ({ open }) => {
  const page = await open("#/solve?tally=900??0");
  await expect(page.getByText("4½")).toHaveCount(0);
  await page.getByText("Why?").click();
  await button(page, "Next step").click();
  await expect(page.locator("#sentence")).toContainText("The digit 9 on the left");
  await expect(page.locator("mark")).toContainText("balance +=");
  await button(page, "Previous step").click();
  await expect(figure(page, "Balance")).toHaveText("0");
  await page.getByRole("slider").fill("8");
  await expect(page.locator("#sentence")).toContainText("1 pair, worth 9");
  await button(page, "Speed 1×").click();
  await button(page, "Speed 2×").click();
  await button(page, "Play steps").click();
  await expect(page.locator("#sentence")).toContainText("The second clerk has won");
  await expect(page.getByRole("slider")).toHaveValue("11");
  await button(page, "Check by search").click();
  await expect(
    page.getByText(/search agrees: the second clerk wins. It needed \d+ positions/),
  ).toBeVisible();
  await paste(page, "?".repeat(100_000));
  await button(page, "Check by search").click();
  await expect(page.getByText("limit of 40 marks")).toBeVisible();
});

test("hints open one at a time, and the solutions are the tested files", async ({ open }) => {
  const page = await open();
  await page.getByText("Hints", { exact: true }).click();
  for (const count of [1, 2, 3]) {
    await expect(page.locator(".hints li")).toHaveCount(count);
    await button(page, "Next hint").click();
  }
  await expect(button(page, "That was the last hint")).toBeDisabled();
  await page.getByText("Solutions", { exact: true }).click();
  await button(page, "C++").click();

  expect(await page.locator("#solutions pre").textContent()).toBe(solution("sum_game.cpp"));
});

for (const clerk of ["First", "Second"]) {
  test(`a dealt game of each level can be won as the ${clerk} clerk`, async ({ open }) => {
    const page = await open("#/play");
    await button(page, `${clerk} clerk`).click();
    for (const level of ["Easy", "Medium", "Hard"]) {
      await button(page, level).click();
      while ((await marks(page).count()) > 0) await moveWell(page, clerk === "First");
      await expect(status(page)).toContainText("You win");
    }
    await openProgress(page);
    await expect(figure(page, "Games won")).toHaveText("3 of 3");
  });
}

test("the review names the throw, and the game can be won from there", async ({ open }) => {
  const page = await open("#/play?tally=31??&as=first");
  const events = await results(page);
  await write(page, 2, 2);
  await expect(status(page)).toContainText(
    "You lose You wrote 2 in the right half. The computer wrote 2",
  );
  await expect(page.getByText("Move 1 threw the game")).toBeVisible();
  await expect(page.getByText("5, 6, 7, 8 or 9 in the right half")).toBeVisible();
  await expect(page.getByRole("img", { name: "The lean, move by move: −5, −2½, 0" })).toBeVisible();
  await button(page, "Solve").click();
  await page.goBack();
  await button(page, "Try again from here").click();
  await page.keyboard.press("5");
  await expect(status(page)).toContainText("You win");
  expect(await events()).toEqual(
    [false, true].map((success) => ({ view: "play", success, tally: "31??" })),
  );
});

test("a game survives a reload with its undo, and shows in another tab", async ({
  open,
  context,
}) => {
  const page = await open("#/play?tally=????????&as=first");
  await write(page, 0, 7);
  const played = await cells(page);
  await button(page, "First clerk").click();
  await page.reload();
  await button(page, "Undo").click();
  await expect(marks(page)).toHaveCount(8);
  const other = await open("#/play", await context.newPage());
  await button(page, "Redo").click();
  await expect.poll(() => cells(other)).toBe(played);
  await button(page, "Restart").click();
  await expect(marks(page)).toHaveCount(8);
});

test("a lost side is offered a swap, a hint, and the digits that win", async ({ open }) => {
  const page = await open("#/solve?tally=47?3?8");
  await button(page, "Play it").click();
  await button(page, "Swap sides").click();
  await page.getByLabel("Show which digits win").check();
  await expect(page.getByRole("button", { name: /loses$/ })).toHaveCount(9);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Hint: write");
  await page.getByRole("button", { name: /^\d, wins$/ }).click();
  await expect(status(page)).toContainText("You win");
});

test("a game played out from its start isn't counted as won", async ({ open }) => {
  const page = await open("#/play");
  await button(page, "Play it out").click();
  await expect(status(page)).toContainText("You win");
  await openProgress(page);
  await expect(figure(page, "Games won")).toHaveText("0 of 0");
});

test("two people play a typed tally", async ({ open }) => {
  const page = await open("#/play");
  await button(page, "Two players").click();
  await box(page).fill("??");
  await box(page).press("Enter");
  await page.keyboard.press("4");
  await expect(status(page)).toContainText("Second clerk to move The first clerk wrote 4");
  await page.keyboard.press("4");
  await expect(status(page)).toContainText("Second clerk wins");
});

test("a long game finds its marks, and plays out", async ({ open }) => {
  const page = await open();
  await paste(page, `${"1".repeat(30_000)}${"?".repeat(20_000)}`.repeat(2));
  await button(page, "Play it").click();
  await write(page, 30_000, 3);
  await button(page, "Play it out").click();
  await expect(status(page)).toContainText("You lose");
  await expect(page.getByText("No move threw this game")).toBeVisible();
});

async function answerWell(page) {
  const prompt = await page.locator("#question h2").textContent();
  const tally = await cells(page);
  if (prompt.includes("Who wins")) {
    await button(
      page,
      firstWins(...positionOf(tally), true) ? "First clerk" : "Second clerk",
    ).click();
  } else await moveWell(page, prompt.includes("first clerk"));
  await expect(status(page)).toContainText("✓ Right");
  return tally;
}

test("a seeded drill asks its pinned questions, keeps its place, and ends with a score", async ({
  open,
}) => {
  const page = await open("#/drill?seed=class-7b");
  const asked = [await answerWell(page)];
  while (asked.length < 10) {
    if (asked.length === 3) await page.reload();
    else if (asked.length === 6) {
      await button(page, "Leave this set").click();
      await button(page, "Back to the set").click();
    } else await page.keyboard.press("Enter");
    asked.push(await answerWell(page));
  }
  const pinned = readFileSync(new URL("../data/seeded-drills.txt", import.meta.url), "utf8");
  expect(asked).toEqual(pinned.match(/(?<=^class-7b .* )\S+$/gm));
  await expect(status(page)).toContainText("10 of 10 right");
  await button(page, "Start again").click();
  expect(await cells(page)).toBe(asked[0]);
});

test("right answers make every skill known, and each leads on to its tally", async ({ open }) => {
  const page = await open("#/drill");
  for (let n = 0; n < 30; n++) {
    await answerWell(page);
    await button(page, "Next question").click();
  }
  await expect(page.getByRole("button", { name: "Progress 6/6" })).toBeVisible();
  await openProgress(page);
  await expect(page.getByRole("row", { name: "Nines 3 of 5 in 1 day" })).toBeVisible();
  await answerWell(page);
  await button(page, "Step through it").click();
  await expect(page.locator("#sentence")).toContainText("1 of");
  await page.goBack();
  await expect(status(page)).toContainText("✓ Right");
});
