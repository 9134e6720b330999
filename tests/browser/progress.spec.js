import {
  box,
  button,
  downloaded,
  expect,
  figure,
  importFile,
  KEY,
  openProgress,
  status,
  stored,
  test,
} from "./fixtures.js";

async function guess(page) {
  await page.getByLabel("Guess first").check();
  await button(page, "Surprise me").click();
  await button(page, "First clerk").click();
}

async function expectGuesses(page, count) {
  await openProgress(page);
  await expect(figure(page, "Guesses right")).toHaveText(new RegExp(` of ${count}$`));
}

test("export, reset and import bring it all back, and touch no other key", async ({ open }) => {
  const page = await open();
  await page.evaluate(() => localStorage.setItem("theirs", "kept"));
  await guess(page);
  await expectGuesses(page, 1);
  const file = await downloaded(button(page, "Export"));
  await button(page, "Reset…").click();
  await button(page, "Cancel").click();
  await expectGuesses(page, 1);
  await button(page, "Reset…").click();
  await button(page, "Yes, reset").click();
  await expectGuesses(page, 0);
  await importFile(page, file);
  await expectGuesses(page, 1);
  await expect(page.getByLabel("Guess first")).toBeChecked();
  await expect.poll(() => stored(page)).not.toBeNull();
  const once = await stored(page);
  await importFile(page, file);
  await importFile(page, file.slice(0, -5));
  await expect(page.getByRole("alert")).toContainText("Nothing has changed");
  expect(await stored(page)).toBe(once);
  expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual([KEY, "theirs"]);
});

test("two tabs at once lose nothing, and show each other's changes", async ({ open, context }) => {
  const tabs = [await open(), await open("", await context.newPage())];
  await tabs[0].getByLabel("Guess first").check();
  await expect(tabs[1].getByLabel("Guess first")).toBeChecked();
  const guessQuickly = async () => {
    const root = document.querySelector("fair-tally").shadowRoot;
    for (let n = 0; n < 40; n++) {
      root.querySelectorAll("#examples .chip")[n % 2].click();
      root.querySelector("#guess-first-clerk").click();
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  };
  await Promise.all(tabs.map((tab) => tab.evaluate(guessQuickly)));
  for (const tab of tabs) await expectGuesses(tab, 80);
});

const REFUSALS = {
  denied: () => Object.defineProperty(window, "localStorage", { get: () => undefined.denied }),
  full: () => {
    for (let size = 1 << 22, n = 0; size >= 1; n++) {
      try {
        localStorage.setItem(`filler${n}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};
for (const [name, refuse] of Object.entries(REFUSALS)) {
  test(`with storage ${name}, everything works and the page says so`, async ({ page, open }) => {
    await page.addInitScript(refuse);
    await open();
    await guess(page);
    await guess(page);
    await expect(page.getByText("Progress isn't being saved")).toBeVisible();
    await expectGuesses(page, 2);
  });
}

for (const [text, reason] of [
  ['{"format":"fair-tally-progress","vers', "cut short"],
  ['{"format":"fair-tally-progress","version":99}', "newer version"],
]) {
  test(`unreadable data (${reason}) is kept and offered`, async ({ open }) => {
    const page = await open();
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
    await page.reload();
    await expect(page.getByText(reason)).toBeVisible();
    await box(page).pressSequentially("??\n");
    await expect(status(page)).toContainText("Second clerk wins");
    expect(await downloaded(button(page, "Download the saved data"))).toBe(text);
    await page.reload();
    expect(await stored(page)).toBe(text);
  });
}
