// Uses controls at random, and checks what only a browser has: the focus, and errors in the glue code.
// The native walks in `tests/app/walk/` go much further, and check that every result is counted.

import { dice } from "../node/oracle.js";
import {
  button,
  closeDialog,
  downloaded,
  expect,
  status,
  stored,
  test,
  viewTab,
} from "./fixtures.js";

const VIEWS = ["solve", "play", "drill", "code"];
const TEXTS = ["", "4", "47?|3?8", "[12, 7]", "<b>😀", "12?".repeat(40), "00", "1\n22\n333", "?0"];

/** Runs in the page. Uses one control for each random number. Returns those that left nothing focused. */
async function wander([rolls, texts]) {
  const root = document.querySelector("fair-tally").shadowRoot;
  const lost = [];
  for (const roll of rolls) {
    // Half of the steps choose only among the current task's controls, or few games would end.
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

test("a random walk raises no error, and never loses the focus", async ({ page, open, site }) => {
  // Python's download fails here. That tests one more error, and is far quicker than starting Python.
  site.before = (request, response) =>
    /python-\w+\.(zip|wasm|txt)/.test(request.url) && response.writeHead(503).end();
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
});

test("a panic shows a message, and a way to export", async ({ open, context }) => {
  const page = await open("#/solve?tally=31??");
  await expect.poll(() => stored(page)).toContain("31??");
  // Rust panics if the page can't be drawn.
  await page.evaluate(() => {
    Node.prototype.isEqualNode = () => undefined.broken;
  });
  await viewTab(page, "Play").click();
  await expect(page.getByRole("alert")).toContainText("has stopped");
  expect(await downloaded(button(page, "Export progress"))).toBe(await stored(page));
  expect(context.faults.splice(0).join()).toContain("unreachable");
  await page.reload();
  await expect(status(page)).toContainText("First clerk wins");
});
