// Whatever a person does, in whatever order; and what they see if we fail all the same.
// The native tests walk much further. This walk is for what only a browser has, such as the focus.

import { dice } from "../node/oracle.js";
import {
  button,
  closeDialog,
  downloaded,
  expect,
  figure,
  openProgress,
  status,
  stored,
  test,
} from "./fixtures.js";

const VIEWS = ["solve", "play", "drill", "code"];
const TEXTS = ["", "4", "47?|3?8", "[12, 7]", "<b>😀", "12?".repeat(40), "00", "1\n22\n333", "?0"];

/** Runs in the page. Counts each view's results in `sessionStorage`, so that a reload keeps them. */
function countResults() {
  addEventListener("fair-tally-result", ({ detail: { view } }) => {
    sessionStorage[view] = Number(sessionStorage[view] ?? 0) + 1;
  });
}

/** Runs in the page. Uses a control for each roll, and names those that lost the focus. */
async function wander([rolls, texts]) {
  const root = document.querySelector("fair-tally").shadowRoot;
  const lost = [];
  for (const roll of rolls) {
    // Half the time it keeps to the task, or few games would end.
    const task = roll % 2 ? root.querySelector("#table, #question, #answer") : null;
    const inReach = root.querySelector("dialog") ?? task ?? root;
    const controls = [...inReach.querySelectorAll("button, [type=checkbox], #tally")].filter(
      (node) => !/Yes, reset|Export|Copy|Submit/.test(node.textContent),
    );
    const control = controls[(roll >> 1) % controls.length] ?? root.querySelector("#tally");
    const name = control.outerHTML;
    control.focus();
    if (control.id === "tally") {
      control.value = texts[(roll >> 8) % texts.length];
      control.dispatchEvent(new InputEvent("input"));
    } else control.click();
    await new Promise((resolve) => setTimeout(resolve));
    if (!root.activeElement) lost.push(name);
  }
  return lost;
}

test("a random walk raises no error, and loses no focus or result", async ({
  page,
  open,
  site,
}) => {
  // Its download failing is one more thing to cope with, and far quicker than its start.
  site.before = (request, response) =>
    /python-\w+\.(zip|wasm|txt)/.test(request.url) && response.writeHead(503).end();
  await page.addInitScript(countResults);
  await open();
  await page.getByLabel("Guess first").check();
  const roll = dice(1927);
  for (const view of [...VIEWS, ...VIEWS]) {
    await page.locator(`#open-${view}`).click();
    const rolls = Array.from({ length: 60 }, () => roll(1e6));
    expect(await page.evaluate(wander, [rolls, TEXTS])).toEqual([]);
    if (await page.getByRole("dialog").count()) await closeDialog(page);
    if (view === "play") await page.reload();
  }

  const counts = async () => {
    await openProgress(page);
    const tried = async (name) =>
      Number(/of (\d+)/.exec(await figure(page, name).textContent())[1]);
    const names = ["Guesses correct", "Games won", "Drills right"];
    const numbers = await Promise.all(names.map(tried));
    await closeDialog(page);
    return numbers;
  };
  const fired = await page.evaluate(() => ({ ...sessionStorage }));
  const [guesses, games, drills] = await counts();
  expect([guesses, drills]).toEqual([Number(fired.solve), Number(fired.drill)]);
  // Replays, and games between two people, fire but aren't counted. One more new game is.
  expect(games).toBeGreaterThan(0);
  expect(games).toBeLessThanOrEqual(Number(fired.play));
  await open("#/play?tally=1927192?&as=first");
  for (const _ of ["played", "played again"]) {
    await page.locator("#pad button").first().click();
    await page.locator("#undo").click();
    await page.reload();
    await page.locator("#pad").waitFor();
    expect(await counts()).toEqual([guesses, games + 1, drills]);
  }
});

test("a panic shows a message, and a way to export", async ({ open, context }) => {
  const page = await open("#/solve?tally=31??");
  await expect.poll(() => stored(page)).toContain("31??");
  // Rust panics if the page can't be drawn.
  await page.evaluate(() => {
    Node.prototype.isEqualNode = () => undefined.broken;
  });
  await button(page, "Play").click();
  await expect(page.getByRole("alert")).toContainText("has stopped");
  expect(await downloaded(button(page, "Export progress"))).toBe(await stored(page));
  expect(context.faults.splice(0).join()).toContain("unreachable");
  await page.reload();
  await expect(status(page)).toContainText("First clerk wins");
});
