// Each view can be used with the keyboard alone.

import { holdLongTimers, restoreTimers } from "../timers.js";
import {
  box,
  button,
  cells,
  editor,
  expect,
  marks,
  solution,
  status,
  test,
  writeCode,
} from "./fixtures.js";

const BACK = "Shift+Tab";

/** Presses keys, and checks after each that something in the page has the focus and shows it. */
function keyboard(page) {
  const focus = () =>
    page.evaluate(() => {
      const node = document.querySelector("fair-tally").shadowRoot.activeElement;
      const ringed = node?.closest("#editor, .file") ?? node;
      const name = node?.ariaLabel ?? (node?.labels?.[0] ?? node)?.textContent;
      return { name, shows: !!ringed && getComputedStyle(ringed).outlineStyle !== "none" };
    });
  let name = "";
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      const now = await focus();
      if (!now.shows) throw new Error(`No focus shows after ${key} on "${name}".`);
      name = now.name;
    }
  };
  /** Presses `key` until the focused control's name includes `wanted`. Returns how many presses it took. */
  const reach = async (wanted, key = "Tab") => {
    for (let keys = 0; keys < 40; keys++) {
      if (name.includes(wanted)) return keys;
      await press(key);
    }
    throw new Error(`"${wanted}" can't be reached.`);
  };
  const use = async (wanted, key) => {
    const keys = await reach(wanted, key);
    await press("Space");
    return keys;
  };
  return { press, reach, use };
}

test("Solve, the lesson and the dialogs work by keyboard alone @main", async ({ open }) => {
  const page = await open();
  const { press, reach, use } = keyboard(page);
  await use("Guess first");
  await reach("Tally", BACK);
  await press("3", "1", "?");
  await use("Insert ?");
  await expect(box(page)).toHaveValue("31??");
  expect(await use("First clerk")).toBeLessThanOrEqual(3);
  await expect(status(page)).toContainText("Your guess was correct");
  await use("Why?");
  await reach("Step");
  await press("End");
  await expect(page.locator("#sentence")).toContainText("first clerk");
  await use("Hints");
  await page.locator("#next-hint").waitFor();
  await use("Next hint");
  await press("Space");
  await expect(page.locator(".hints li")).toHaveCount(3);
  await use("Progress", BACK);
  await use("Reset…");
  await press("Escape");
  await expect(page.getByRole("alertdialog")).toHaveCount(0);
  await expect(page.getByRole("dialog")).toBeVisible();
  await press("Space");
  await use("Yes, reset", BACK);
  await expect(page.getByText("Your progress has been erased")).toBeVisible();
  await press("Escape");
  await use("Share", BACK);
  await use("Embed");
  await use("Compact");
  await expect(page.locator(".snippet").first()).toContainText("compact");
});

test("Play, the path, the proof and Drill work by keyboard alone @main", async ({ open }) => {
  const page = await open("#/solve?tally=31??");
  const { press, reach, use } = keyboard(page);
  await use("Play it");
  await press("2");
  await expect(status(page)).toContainText("You lose");
  await press("Enter", "ArrowRight");
  await expect(marks(page).last()).toHaveAttribute("aria-pressed", "true");
  expect(await use("Hint")).toBeLessThanOrEqual(3);
  await expect(status(page)).toContainText("Hint");
  await press("Tab", "ArrowLeft", "Enter");
  await expect(status(page)).toContainText("You win");
  expect(await cells(page)).toMatch(/^31\d9$/);

  await use("Find the rule");
  await press("h");
  await expect(status(page)).toContainText("Hint");
  await press("3", "0", "Enter");
  for (let game = 1; game < 7; game++) await use("Skip");
  await press("4", ".", "5", "Enter");
  await expect(status(page)).toContainText("found the rule");
  await press("Enter");
  await use("Skip");
  await use("Next: prove it");
  await reach("In the other half");
  await press("d", "Tab", "9");
  await use("Test my plan");
  await expect(status(page)).toContainText("Your plan holds");
  await press("Enter", "End");
  await expect(page.getByRole("slider")).toHaveValue("9");
  await use("9 − d");
  await expect(status(page)).toContainText("Not correct");

  await reach("Drill", BACK);
  await press("Enter");
  await use("Make a set");
  for (let n = 0; n < 10; n++) {
    if (await page.locator("#pad").count()) await press("4");
    else expect(await use("Second clerk")).toBeLessThanOrEqual(3);
    await expect(status(page)).toContainText(n < 9 ? /Correct|Not correct/ : /\d+ of 10 right/);
    await press("Enter");
  }
});

test("Code works by keyboard alone, and Tab indents @firefox @main", async ({ open }) => {
  const page = await open("#/code");
  const { press, reach, use } = keyboard(page);
  await use("JavaScript");
  await page.locator(".cm-editor").waitFor();
  await reach("Your solution");
  await press("ControlOrMeta+a");
  await page.keyboard.insertText("for (;;);");
  await press("Tab");
  expect(await page.locator(".cm-content").textContent()).toBe("for (;;);  ");
  await press("Escape");
  await page.evaluate(holdLongTimers);
  await use("Run");
  await use("Stop");
  await expect(status(page)).toContainText("Stopped");
  await page.evaluate(restoreTimers);
  await reach("Your solution", BACK);
  await press("ControlOrMeta+a");
  await page.keyboard.insertText(solution("sumGame.js"));
  await press("Escape");
  await use("Submit");
  await expect(status(page)).toContainText("Accepted");
});

test("Esc then Tab leaves selected code alone, and a host's dialog open @firefox", async ({
  host,
  page,
}) => {
  const element = await host(`<dialog><fair-tally compact view="code"></fair-tally></dialog>
    <script>document.querySelector("dialog").showModal();</script>`);
  await button(element, "JavaScript").click();
  await element.locator(".cm-editor").waitFor();
  await writeCode(page, "chosen");
  for (const key of ["ControlOrMeta+a", "Escape", "Tab"]) await page.keyboard.press(key);
  await expect(button(element, "Run")).toBeFocused();
  expect(await editor(element).textContent()).toBe("chosen");
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a dialog has its name, and gives the focus back however it closes @firefox", async ({
  open,
}) => {
  const page = await open();
  for (const name of ["Share", "Progress"]) {
    const dialog = page.getByRole("dialog", { name, exact: true });
    for (const close of [
      () => page.keyboard.press("Escape"),
      () => button(dialog, "Close").click(),
      () => page.mouse.click(2, 300),
    ]) {
      await button(page, name).click();
      await expect(dialog.locator(":focus")).toHaveCount(1);
      await close();
      await expect(page.locator("dialog")).toHaveCount(0);
      await expect(button(page, name)).toBeFocused();
    }
  }
});
