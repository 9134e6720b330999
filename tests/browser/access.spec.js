// Accessibility: axe-core, small screens, forced colours, reduced motion and the keyboard.

import axe from "axe-core";
import { box, button, expect, solution, status, test } from "./fixtures.js";
import { SCENES } from "./scenes.js";

async function violations(page) {
  await page.evaluate(axe.source);
  const options = { rules: { "target-size": { enabled: true } } };
  const { violations } = await page.evaluate((options) => window.axe.run(options), options);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Controls under 44 px, and whatever sticks out of the window. Links in sentences are exempt. */
const misfits = (page) =>
  page.locator(".app *").evaluateAll((all) => {
    const isSmall = (node, { width, height }) =>
      node.matches("button, summary, .switch, .file, textarea") && Math.min(width, height) < 43.9;
    const sticksOut = (node, { left, right }) =>
      (left < 0 || right > innerWidth) && !node.closest(".listing code, .cm-editor");
    return all
      .filter((node) => [isSmall, sticksOut].some((is) => is(node, node.getBoundingClientRect())))
      .map((node) => node.outerHTML.slice(0, 100));
  });

for (const [name, show] of Object.entries(SCENES)) {
  test(`${name}: passes axe, and fits at any zoom @chromium`, async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await show(open);
    // A window of 1,280 px is 640 wide at 200% zoom, and 320 at 400%.
    for (const [width, colorScheme] of [
      [1280, "light"],
      [640, "dark"],
      [320, "light"],
    ]) {
      await page.setViewportSize({ width, height: 720 });
      await page.emulateMedia({ colorScheme });
      expect.soft(await violations(page), `${width} px`).toEqual([]);
      expect.soft(await misfits(page), `${width} px`).toEqual([]);
    }
  });
}

test("on a phone, both halves wrap alike and the verdict shows by the box", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const link of ["#/play?tally=1?3?5?&as=both", "#/solve?tally=1?3?5?7?"]) {
    await open(link);
    const [left, right] = await page.locator(".cells").all();
    expect((await left.boundingBox()).height).toBe((await right.boundingBox()).height);
    await box(page).fill("12".repeat(16));
    expect(await box(page).evaluate((area) => area.scrollHeight - area.clientHeight)).toBeLessThan(
      2,
    );
  }
  await expect(page.locator("[data-echo='Second clerk wins']")).toBeVisible();
});

test("on a phone, a hint leaves the pad still, and a step-through is seen", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open("#/play?tally=8??42???6?");
  const padTop = () => page.locator(".pad").evaluate((pad) => pad.offsetTop);
  const before = await padTop();
  await button(page, "Hint").click();
  await expect(page.locator("#help")).toContainText("It takes the lean");
  expect(await padTop()).toBe(before);
  await open("#/drill?seed=1");
  await button(page, "First clerk").click();
  await button(page, "Step through it").click();
  await expect(page.locator("#sentence")).toBeInViewport();
});

test("nothing moves with reduced motion @chromium", async ({ page, open }) => {
  const motions = () =>
    button(page, "9").evaluate((nine) => {
      const root = nine.getRootNode();
      nine.click();
      return root.getAnimations().length;
    });
  await open("#/play?tally=????&as=both");
  expect(await motions()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await button(page, "Restart").click();
  expect(await motions()).toBe(0);
});

test("forced colours still show what is chosen @chromium", async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open("#/play?tally=????&as=first");
  const look = (locator) => locator.evaluate((node) => getComputedStyle(node).backgroundColor);
  for (const [chosen, other] of [
    ["First clerk", "Second clerk"],
    ["Play", "Solve"],
    [/^Mark at character 1/, /^Mark at character 2/],
  ]) {
    expect(await look(button(page, chosen))).not.toBe(await look(button(page, other)));
  }
});

/** Presses keys, and checks after each that something in the page has the focus and shows it. */
function keyboard(page) {
  const focus = () =>
    page.locator("fair-tally").evaluate(({ shadowRoot: { activeElement: node } }) => {
      const ringed = node?.closest("#editor, .file") ?? node;
      const name = node?.ariaLabel ?? (node?.labels?.[0] ?? node)?.textContent;
      return { name, shows: !!ringed && getComputedStyle(ringed).outlineStyle !== "none" };
    });
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await expect.poll(focus, { message: `after ${key}` }).toMatchObject({ shows: true });
    }
  };
  const reach = async (name, key = "Tab") => {
    for (let n = 0; n < 50 && !(await focus()).name?.startsWith(name); n++) await press(key);
    expect((await focus()).name).toContain(name);
  };
  const use = async (name, key) => {
    await reach(name, key);
    await press("Space");
  };
  return { press, reach, use, BACK: "Shift+Tab" };
}

test("Solve, the lesson and Progress work by keyboard alone", async ({ open }) => {
  const page = await open();
  const { press, reach, use, BACK } = keyboard(page);
  await use("Guess first");
  await reach("Tally", BACK);
  await press("3", "1", "?");
  await use("Type a ?");
  await expect(box(page)).toHaveValue("31??");
  await use("First clerk");
  await expect(status(page)).toContainText("You guessed right");
  await use("Why?");
  await use("Next step");
  await reach("Step");
  await press("End");
  await expect(page.locator("#sentence")).toContainText("The first clerk has won");
  await use("Hints");
  await use("Next hint");
  await press("Space", "Space", "Space");
  await use("Progress", BACK);
  await use("Reset…");
  await press("Escape");
  await expect(page.getByRole("alertdialog")).toHaveCount(0);
  await press("Space");
  await use("Yes, reset", BACK);
  await expect(page.getByText("Progress is reset")).toBeVisible();
  await use("Win a game", BACK);
  await expect(status(page)).toContainText("Your move");
});

test("Play and Drill work by keyboard alone", async ({ open }) => {
  const page = await open("#/solve?tally=31??");
  const { press, use, BACK } = keyboard(page);
  await use("Play it");
  await press("2");
  await expect(status(page)).toContainText("You lose");
  await use("Try again from here");
  await use("Hint");
  await press("9");
  await expect(status(page)).toContainText("You win");
  await use("Undo");
  await use("Play it out");
  await use("Drill", BACK);
  await use("Make a set of ten");
  for (let n = 0; n < 10; n++) {
    await press((await page.locator(".pad").count()) ? "4" : "Enter");
    await expect(status(page)).toContainText(n < 9 ? /Right|Not quite/ : "Set finished");
    await press("Enter");
  }
});

test("Code works by keyboard alone", async ({ open }) => {
  const page = await open("#/code");
  const { press, reach, use, BACK } = keyboard(page);
  await use("JavaScript");
  for (const [code, verdict] of [
    ["for (;;);", "Stopped"],
    [solution("sumGame.js"), "Accepted"],
  ]) {
    await reach("Your solution", verdict === "Stopped" ? "Tab" : BACK);
    await press("ControlOrMeta+a");
    await page.keyboard.insertText(code);
    await press("Escape");
    await use(verdict === "Stopped" ? "Run" : "Submit");
    if (verdict === "Stopped") await use("Stop");
    await expect(status(page)).toContainText(verdict);
  }
});
