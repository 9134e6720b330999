// A scene takes the page to one kind of screen. The layout and accessibility tests visit them all.

import {
  box,
  button,
  digit,
  drop,
  expect,
  figure,
  importFile,
  marks,
  openProgress,
  solution,
  writeCode,
} from "./fixtures.js";
import {
  daysInARow,
  drillResult,
  record,
  skillAt,
  skillsAt,
  startWith,
  stepDone,
} from "./records.js";

async function unfold(page) {
  const closed = page.locator(".fold > [aria-expanded=false]");
  while (await closed.count()) await closed.first().click();
  await expect(page.getByText("Loading…").filter({ visible: true })).toHaveCount(0);
}

async function code({ page, open }, source, action) {
  await open("#/code");
  await button(page, "JavaScript").click();
  await writeCode(page, source);
  await button(page, action).click();
  await page.locator("#judged .headline").waitFor();
}

/** Opens the proof and skips `skips` steps. If there is a `plan`, fills in its blanks and tests it. */
async function proof({ page, open }, skips, plan = []) {
  await open("#/play?proof");
  for (let step = 0; step < skips; step++)
    await button(page, /^(Skip|Next \(skip this\))$/).click();
  for (const [blank, choice] of plan.entries()) {
    await page.getByRole("combobox").nth(blank).selectOption(choice);
  }
  if (plan.length > 0) await button(page, "Test my plan").click();
}

/** Opens "What if?", and gives these answers. */
async function whatIf({ page, open }, answers) {
  await open();
  for (const name of ["The idea", "What if?", ...answers.flatMap((answer) => [answer, "Next"])]) {
    await button(page, name).click();
  }
}

export const SCENES = {
  "Solve, empty": ({ open }) => open(),
  "Solve, a verdict": ({ open }) => open("#/solve?tally=900??0"),
  async "Solve, with the lesson"({ open }) {
    await unfold(await open("#/solve?tally=9?0??0??"));
  },
  async "Solve, stepping through"({ page, open }) {
    await open("#/solve?tally=9?0??0??");
    await button(page, "Why?").click();
    await page.getByRole("slider").fill("5");
    await page.locator("#answer .fold > button").click();
    await page.locator("mark").waitFor();
  },
  "Solve, with readings to choose from": ({ open }) => open("#/solve?tally=15%0A25%0A20%0A20"),
  "Solve, half typed": async ({ open }) => box(await open()).fill("47?"),
  "Solve, huge weights": ({ open }) =>
    open("#/solve?tally=[9223372036854775807,-9223372036854775807,9223372036854775807,1]"),
  "Solve, 100,000 characters": ({ open }) => open(`#/solve?tally=${"912?".repeat(25_000)}`),
  async "Solve, guessing"({ open }) {
    await (await open("#/solve?tally=31??")).getByLabel("Guess first").check();
  },
  async "Play, with More and help"({ page, open }) {
    await open("#/play?tally=9?0??0?1?2&as=second");
    await page.locator("#more").click();
    await page.getByLabel("Show which digits win").check();
    await button(page, "Hint").click();
  },
  "Play, 100,000 characters": ({ open }) => open(`#/play?tally=${"912?".repeat(25_000)}&as=both`),
  async "Play, reviewed"({ open }) {
    await digit(await open("#/play?tally=31??&as=first"), 2).click();
  },
  async "the path, with a game won"({ open }) {
    await digit(await open("#/play?path"), 3).click();
  },
  async "the path, with a question on a new game"({ page, open }) {
    await startWith(page, record([stepDone("gap-too-large")]));
    await open("#/play?path");
    while (await marks(page).count()) {
      for (const _ of ["nudge", "move"]) await page.keyboard.press("h");
      await page.locator("#pad .hinted").click();
    }
  },
  async "the path's question"({ page, open }) {
    await startWith(page, record([stepDone("both-replies")], { worth: "3" }));
    await (await open("#/play?path")).locator("#worth").waitFor();
  },
  async "the path's predictions"({ page, open }) {
    await startWith(page, record([stepDone("both-replies")]));
    await button(await open("#/play?path"), "Tell me").click();
    await button(page, "First clerk").click();
  },
  "the proof, with blanks": (tools) => proof(tools, 0),
  async "the proof, with a plan that loses"(tools) {
    await proof(tools, 3, ["0", "9", "0"]);
    await expect(tools.page.locator(".cell.mark")).toHaveCount(0);
  },
  "the proof, with a plan that holds": (tools) => proof(tools, 0, ["d", "9 − d"]),
  async "the proof, with a wrong answer"(tools) {
    await proof(tools, 1);
    await button(tools.page, "9 − d").click();
  },
  async "the proof, with a mark to spare"(tools) {
    await proof(tools, 2);
    await tools.page.getByRole("slider").fill("5");
  },
  async "the proof, with a conclusion"(tools) {
    await proof(tools, 4);
    await tools.page.getByRole("slider").fill("9");
    await button(tools.page, "4½").click();
  },
  "the proof's end": (tools) => proof(tools, 5),
  async "the proof's end, explained"(tools) {
    await proof(tools, 5);
    for (let answer = 0; answer < 3; answer++) await button(tools.page, "Show the answer").click();
  },
  "What if, asking": (tools) => whatIf(tools, []),
  async "What if, after a wrong answer"(tools) {
    await whatIf(tools, []);
    for (;;) {
      await button(tools.page, "First clerk").click();
      if (await tools.page.getByText("Not correct").count()) break;
      await button(tools.page, "Next").click();
    }
  },
  "What if, the end": (tools) => whatIf(tools, Array(6).fill("First clerk")),
  "Drill, asking": ({ open }) => open("#/drill?seed=class-7b"),
  async "Drill, the day's end"({ page, open }) {
    const events = [skillsAt(3), drillResult(7, 6, ["nines", "cancel"])];
    await startWith(page, record(events, { at: Date.now() }));
    await (await open("#/drill")).locator("#levels").waitFor();
  },
  async "Drill, a set's results"({ page, open }) {
    await open(`#/drill?tallies=??,${"12?".repeat(10)}`);
    for (const name of ["First clerk", /^Next question/, "Second clerk"]) {
      await button(page, name).click();
    }
    await page.locator("#results").waitFor();
  },
  "Code, Python": async ({ open }) => (await open("#/code")).locator(".cm-editor").waitFor(),
  async "Code, C++"({ page, open }) {
    await open("#/code");
    await button(page, "C++").click();
    await button(page, "Submit").click();
    await page.locator("#by-file .snippet").waitFor();
    await page.locator(".cm-editor").waitFor();
    await unfold(page);
  },
  "Code, run": (tools) => code(tools, 'const sumGame = (n) => !console.log("n:", n); // Hm', "Run"),
  async "Code, wrong, with a pattern"(tools) {
    await code(tools, 'const sumGame = (num) => num.includes("?");', "Submit");
    await tools.page.locator("#pattern").waitFor();
  },
  "Code, accepted": (tools) => code(tools, solution("sumGame.js"), "Submit"),
  async "Code, accepted, with ours beside and earlier drafts"(tools) {
    await code(tools, solution("sumGame.js"), "Submit");
    await tools.page.locator("#reset-code").click();
    await unfold(tools.page);
    await tools.page.locator(".beside").waitFor();
    await button(tools.page, "Restore").first().waitFor();
  },
  async "Progress, with a refused file"({ page, open }) {
    await openProgress(await open());
    await importFile(page, "{}");
    await page.getByRole("alert").waitFor();
  },
  async "Progress, asking"({ page, open }) {
    await drop((await open()).locator("body"), record(), "progress.json");
    await page.getByRole("alertdialog").waitFor();
  },
  async "Progress, after some days"({ page, open }) {
    const events = [skillsAt(1), skillAt("nines", 3), stepDone("making-nine"), daysInARow(9)];
    await startWith(page, record(events, { at: Date.now() }));
    await openProgress(await open());
    await expect(figure(page, "Days in a row")).toContainText("9");
  },
  "Share, a link": async ({ open }) =>
    button(await open("#/play?tally=900??0&as=second"), "Share").click(),
  async "Share, a snippet"({ page, open }) {
    await button(await open("#/play?tally=900??0&as=second"), "Share").click();
    await button(page, "Embed").click();
  },
  async "Share, with an own set"({ page, open }) {
    await button(await open("#/drill?seed=week-4"), "Share").click();
    await button(page, "Set for a class").click();
    await page.locator("#list").fill("31??, 900??0");
    await page.locator("#copy-link").waitFor();
  },
  async "unreadable progress"({ page, open }) {
    await startWith(page, "{");
    await (await open()).locator("#trouble .notice").waitFor();
  },
  "an article with compact elements": ({ open }) => open("example.html"),
};
