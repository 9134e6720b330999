// Every kind of thing that the page shows. Each scene gets `open`, and leaves it on screen.

import { box, button, expect, importFile, KEY, openProgress, writeCode } from "./fixtures.js";

async function unfold(page) {
  for (const title of await page.locator("summary").all()) await title.click();
}

async function code(open, source, action) {
  const page = await open("#/code");
  await button(page, "JavaScript").click();
  await writeCode(page, source);
  await button(page, action).click();
  await page.locator("#judged .headline").waitFor();
  return page;
}

export const SCENES = {
  "Solve, empty": (open) => open(),
  async "Solve, with the lesson"(open) {
    const page = await open("#/solve?tally=9?0??0??");
    await unfold(page);
    await page.getByRole("slider").fill("10");
  },
  "Solve, with a fault": (open) => open("#/solve?tally=4O?3"),
  "Solve, half typed": async (open) => box(await open()).fill("47?"),
  "Solve, weights": (open) => open("#/solve?tally=[9223372036854775807,-2,40,1]"),
  "Solve, long": (open) => open(`#/solve?tally=${"12?".repeat(400)}`),
  async "Solve, guessing"(open) {
    await (await open("#/solve?tally=31??")).getByLabel("Guess first").check();
  },
  async "Play, with help"(open) {
    const page = await open("#/play?tally=9?0??0?1?2&as=second");
    await page.getByLabel("Show which digits win").check();
    await button(page, "Hint").click();
  },
  "Play, long": (open) => open(`#/play?tally=${"12?".repeat(400)}&as=both`),
  async "Play, reviewed"(open) {
    const page = await open("#/play?tally=31??&as=first");
    await button(page, "2").click();
  },
  "Drill, asking": (open) => open("#/drill?seed=class-7b"),
  async "Drill, answered"(open) {
    await (await open("#/drill?seed=1")).locator("#choices button, .pad button").first().click();
  },
  "Code, Python": async (open) => (await open("#/code")).locator(".cm-editor").waitFor(),
  async "Code, Java"(open) {
    const page = await open("#/code");
    await button(page, "Java").click();
    await unfold(page);
  },
  "Code, run": (open) => code(open, 'const sumGame = (n) => !console.log("n:", n); // Hm', "Run"),
  "Code, wrong": (open) => code(open, "const sumGame = (num) => 1 > 0;", "Submit"),
  async "Progress, resetting"(open) {
    const page = await open();
    await openProgress(page);
    await button(page, "Reset…").click();
    await importFile(page, "{}");
    await expect(page.getByRole("alert")).toBeVisible();
  },
  Share: async (open) => button(await open("#/drill?seed=week-4"), "Share").click(),
  async "unreadable progress"(open) {
    const page = await open();
    await page.evaluate((key) => localStorage.setItem(key, "{"), KEY);
    await open("index.html");
  },
  "two elements in a host": (open) => open("example.html"),
};
