import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import {
  box,
  button,
  downloaded,
  editor,
  expect,
  figure,
  openProgress,
  results,
  solution,
  status,
  stored,
  test,
  writeCode,
} from "./fixtures.js";

const SLOW = { timeout: 90_000 };

test("a candidate goes from a wrong answer, through a lost game, to accepted", async ({
  open,
  site,
}) => {
  const page = await open("#/code");
  const events = await results(page);
  await expect(editor(page)).toContainText("def sum_game(num: str) -> bool:");
  await page.getByText("Hints", { exact: true }).click();
  await expect(page.locator(".hints li")).toHaveCount(1);
  await button(page, "JavaScript").click();
  await writeCode(page, "function sumGame(num) { console.log('<i>' + num); return true; }");
  await box(page).fill("1234");
  await button(page, "Run").click();
  await expect(page.getByRole("row", { name: "1234 true true ✓" })).toBeVisible();
  await expect(page.getByText("<i>1234", { exact: true })).toBeVisible();
  await button(page, "Submit").click();
  await expect(page.getByText("Always true.")).toBeVisible();
  await expect(page.getByText(/Seed of the fresh cases: \d+/)).toBeVisible();
  await button(page, "Play this tally").click();
  await page.keyboard.press("3");
  await expect(status(page)).toContainText("You lose");
  await button(page, "Code").click();
  await writeCode(page, solution("sumGame.js"));
  await button(page, "Submit").click();
  await expect(status(page)).toContainText("Accepted");
  await openProgress(page);
  await expect(figure(page, "Submits accepted")).toHaveText("1 of 2");
  await expect(figure(page, "Solved in")).toHaveText("JavaScript");
  expect((await events()).filter(({ view }) => view === "code")).toEqual([
    { view: "code", success: false, tally: "00" },
    { view: "code", success: true },
  ]);
  expect(site.requests.join()).not.toContain("python");
});

test("drafts are kept for each language, and an idle tab never overwrites one", async ({
  open,
  context,
}) => {
  const page = await open("#/code");
  await button(page, "TypeScript").click();
  const idle = await open("#/code", await context.newPage());
  await writeCode(page, "// mine");
  await expect(editor(idle)).toHaveText("// mine");
  await button(page, "Java").click();
  await writeCode(page, "// other");
  await idle.close({ runBeforeUnload: true });
  await page.reload();
  await expect(editor(page)).toHaveText("// other");
  await button(page, "TypeScript").click();
  await button(page, "Reset code").click();
  await expect(editor(page)).toContainText("function sumGame(num: string): boolean");
  await page.reload();
  await button(page, "Undo reset").click();
  await expect(editor(page)).toHaveText("// mine");
});

test("Tab indents, and Esc then Tab leaves", async ({ open }) => {
  const page = await open("#/code");
  await button(page, "JavaScript").click();
  await writeCode(page, "x");
  await page.keyboard.press("Tab");
  expect(await editor(page).textContent()).toBe("  x");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(button(page, "Run")).toBeFocused();
});

test("Python's download can be retried, and Stop ends a loop", async ({ open, site }) => {
  site.before = (request, response) =>
    request.url.endsWith(".zip") && response.writeHead(503).end();
  const page = await open("#/code");
  await expect(page.getByText(/download of 13\.\d MB/)).toBeVisible();
  await writeCode(page, "while True: pass");
  await expect(page.getByRole("alert")).toContainText("Python didn't download");
  site.before = () => false;
  await button(page, "Try again").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByText("Python is ready")).toBeVisible(SLOW);
  await button(page, "Run").click();
  expect(await stored(page)).toContain("while True");
  await button(page, "Stop").click();
  await expect(status(page)).toHaveText("Stopped.");
  await writeCode(page, solution("sum_game.py"));
  await button(page, "Submit").click();
  await expect(status(page)).toContainText("Accepted", SLOW);
});

test("Java's Submit is one file for the real JDK", async ({ open }, info) => {
  const page = await open("#/code");
  await button(page, "Java").click();
  await expect(page.getByText("Browsers can't compile Java")).toBeVisible();
  const ours = solution("Solution.java");
  const method = ours.split("\n").slice(1, -2).join("\n");
  mkdirSync(info.outputDir, { recursive: true });
  for (const [code, says] of [
    [ours, /^Accepted: right on all \d+ cases/],
    [
      `package a.b;\nimport java.io.*;\n// déjà\npublic ${ours.replace("{", "{ List<File> x = new ArrayList<>();")}`,
      /^Accepted/,
    ],
    [method, /^Accepted/],
    [`public class Main { private static ${ours} }`, /^Accepted/],
    [
      "static int sum_game(String s) { System.out.println(s); return 0; }",
      /failed: 01\nExpected true, but got false/,
    ],
    ["boolean sumGame(String s) {\n\nreturn s.charAt(9) > 0; }", /Runtime error at line 3 on 00/],
    ["boolean sumGame(String s) {\nreturn 1; }", /Judge.java:2: error/],
    ["boolean sumGame(String s) { for (;;); }", /^Too slow: right on the 0 cases/],
  ]) {
    await writeCode(page, code);
    writeFileSync(info.outputPath("Judge.java"), await downloaded(button(page, "Submit")));
    const java = spawnSync("java", ["Judge.java"], { cwd: info.outputDir, encoding: "utf8" });
    expect(java.stdout + java.stderr).toMatch(says);
    expect(java.status === 0).toBe(java.stdout.startsWith("Accepted"));
  }
  await page.getByLabel("I have solved it in Java").check();
  await openProgress(page);
  await expect(figure(page, "Solved in")).toHaveText("Java");
});
