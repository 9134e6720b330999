// The Code view. The judge's verdicts are tested in `judge.spec.js`.

import { execSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { DAY_MS } from "../saved-record.js";
import { holdLongTimers } from "../timers.js";
import { skipWithout } from "../tools.js";
import {
  box,
  button,
  downloaded,
  drop,
  editor,
  expect,
  marks,
  paste,
  results,
  solution,
  status,
  stored,
  test,
  viewTab,
  writeCode,
} from "./fixtures.js";

const SLOW = { timeout: 90_000 };

test("a candidate goes from a wrong answer, through its game, to accepted @main", async ({
  open,
  site,
}) => {
  const page = await open("#/code");
  const events = await results(page);
  await expect(editor(page)).toContainText("def sum_game(num: str) -> bool:");
  await button(page, "JavaScript").click();
  await writeCode(page, "function sumGame(num) { console.log('<i>' + num); return true; }");
  await drop(box(page), "1234");
  await expect(box(page)).toHaveValue("1234");
  await editor(page).press("ControlOrMeta+Enter");
  await expect(page.getByRole("row", { name: "1234 true true" })).toBeVisible();
  await expect(page.getByText("<i>1234", { exact: true })).toBeVisible();
  await button(page, "Submit").click();
  await expect(status(page)).toContainText("Wrong answer");
  await button(page, "Play another failing tally").click();
  await expect(marks(page).first()).toBeFocused();
  await page.goBack();
  await writeCode(page, solution("sumGame.js"));
  await button(page, "Submit").click();
  await expect(status(page)).toContainText("Accepted");
  expect(await events()).toEqual([
    { view: "code", success: false, tally: "00" },
    { view: "code", success: true },
  ]);
  expect(site.requests.join()).not.toMatch(/python-\w+\.(zip|wasm)/);
});

test("Tab inserts spaces at the caret, and Ctrl+S does nothing @firefox", async ({ open }) => {
  const page = await open("#/code");
  await button(page, "JavaScript").click();
  await writeCode(page, "a;");
  await page.keyboard.press("Tab");
  await page.keyboard.type("b");
  expect(await editor(page).textContent()).toBe("a;  b");
  const save = { key: "s", ctrlKey: true, bubbles: true, composed: true, cancelable: true };
  const press = (node, init) => node.dispatchEvent(new KeyboardEvent("keydown", init));
  expect(await editor(page).evaluate(press, save)).toBe(false);
});

test("writing it again from memory starts with the focus in the editor", async ({ open }) => {
  const page = await open("#/code");
  await button(page, "JavaScript").click();
  await writeCode(page, solution("sumGame.js"));
  await button(page, "Submit").click();
  await expect(status(page)).toContainText("Accepted");
  await page.clock.setSystemTime(Date.now() + 30 * DAY_MS);
  await page.reload();
  await button(page, "Write it again from memory").click();
  await expect(editor(page)).toBeFocused();
  await page.keyboard.type(" x");
  await expect(editor(page)).toContainText(" x");
  await expect(page.locator("#judged")).toBeEmpty();
});

test("undo outlasts a change of view or language, and drafts a reload @main", async ({ open }) => {
  const page = await open("#/code");
  await button(page, "TypeScript").click();
  await writeCode(page, "// mine");
  await viewTab(page, "Solve").click();
  await viewTab(page, "Code").click();
  await button(page, "Java").click();
  await writeCode(page, "// other");
  await button(page, "TypeScript").click();
  await expect(editor(page)).toHaveText("// mine");
  for (let n = 0; n < 3; n++) await editor(page).press("ControlOrMeta+z");
  await expect(editor(page)).toContainText("function sumGame(num: string)");
  await page.reload();
  await button(page, "Java").click();
  await expect(editor(page)).toHaveText("// other");
});

test("Python's download can be retried, and Stop ends a loop @main", async ({ open, site }) => {
  site.before = (request, response) =>
    request.url.endsWith(".zip") && response.writeHead(503).end();
  const page = await open("#/code");
  await expect(page.locator("#python")).toContainText(/13\.\d MB/);
  await writeCode(page, "while True: pass");
  await expect(page.getByRole("alert")).toContainText("Python");
  const release = site.hold((url) => url.endsWith(".zip"));
  await button(page, "Try again").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  release();
  await expect(page.locator("#python")).toContainText("ready", SLOW);
  await page.evaluate(holdLongTimers);
  await button(page, "Run").click();
  expect(await stored(page)).toContain("while True");
  await button(page, "Stop").click();
  await expect(status(page)).toContainText("Stopped");
});

for (const [language, tool, file] of [
  ["Java", "java", "Solution.java"],
  ["C++", "cpp", "sum_game.cpp"],
  ["Rust", "rust", "sum_game.rs"],
]) {
  test(`${language} is judged by the command shown, and its result line`, async ({
    open,
  }, info) => {
    test.skip(!!skipWithout(tool), `needs ${language}`);
    const page = await open("#/code");
    const events = await results(page);
    await button(page, language).click();
    await writeCode(page, solution(file));
    const [download, text] = await Promise.all([
      page.waitForEvent("download"),
      downloaded(button(page, "Submit")),
    ]);
    mkdirSync(info.outputDir, { recursive: true });
    writeFileSync(info.outputPath(download.suggestedFilename()), text);
    const command = await page.locator("#by-file .snippet code").textContent();
    const printed = execSync(command, { cwd: info.outputDir, encoding: "utf8" });
    expect(printed).toContain("Accepted");
    expect(await events()).toEqual([]);
    await paste(page, printed, page.locator("#result-line"));
    await expect(status(page)).toContainText("Accepted");
    expect(await events()).toEqual([{ view: "code", success: true }]);
    await button(page, "Our solution beside yours").click();
    for (const listing of await page.locator(".beside pre").all()) {
      await expect(listing.locator(".keyword").first()).toBeVisible();
    }
    await expect(page.getByRole("group", { name: "Your accepted code" })).toHaveText(
      solution(file),
    );
  });
}
