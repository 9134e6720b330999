// Progress in a real browser: files, tabs, and storage that fails or may be cleared.

import {
  box,
  button,
  closeDialog,
  downloaded,
  drop,
  editor,
  expect,
  figure,
  importFile,
  isChromium,
  KEY,
  openProgress,
  status,
  test,
  writeCode,
} from "./fixtures.js";
import { record, skillsAt, startWith } from "./records.js";

/** Makes guesses on new tallies in quick succession. "Guess first" must be on. */
const guess = (page, times, prefix = "00") =>
  page.evaluate(
    async ([times, prefix]) => {
      const root = document.querySelector("fair-tally").shadowRoot;
      const area = root.querySelector("#tally");
      for (let n = 0; n < times; n++) {
        area.value = `${prefix}${n + 10}`;
        area.dispatchEvent(new InputEvent("input"));
        root.querySelector("#guess-first-clerk").click();
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
    },
    [times, prefix],
  );

async function expectGuesses(page, count) {
  await openProgress(page);
  // Progress leaves the row out until there is a guess.
  const rows = count ? [new RegExp(` of ${count}$`)] : [];
  await expect(figure(page, "Guesses correct")).toHaveText(rows);
}

test("an export comes back by Import or by a drop, and no other key is touched @firefox @main", async ({
  open,
}) => {
  const page = await open();
  await page.evaluate(() => localStorage.setItem("theirs", "kept"));
  await page.getByLabel("Guess first").check();
  await guess(page, 1);
  await expectGuesses(page, 1);
  const file = await downloaded(button(page, "Export"));
  expect(JSON.parse(record()).version, "the format that tests seed").toBe(JSON.parse(file).version);
  for (const bringBack of [
    () => importFile(page, file),
    // This is the same file in UTF-16, as Windows PowerShell would save it.
    () => importFile(page, Buffer.from(`\ufeff${file}`, "utf16le")),
    async () => {
      await closeDialog(page);
      await drop(box(page), file, "progress.json");
      await button(page, "Yes, import").click();
    },
  ]) {
    await button(page, "Reset…").click();
    await button(page, "Yes, reset").click();
    await expectGuesses(page, 0);
    await bringBack();
    await expectGuesses(page, 1);
  }
  await expect(box(page)).toHaveValue("0010");
  const keys = () => page.evaluate(() => Object.keys(localStorage).sort());
  await expect.poll(keys).toEqual([KEY, "theirs"]);
});

test("four fast tabs lose nothing, though two leave at once, and a reset sticks @firefox", async ({
  open,
  context,
}) => {
  const tabs = [await open()];
  await tabs[0].getByLabel("Guess first").check();
  while (tabs.length < 4) tabs.push(await open("", await context.newPage()));
  await Promise.all(
    tabs.map(async (tab, n) => {
      await guess(tab, 20, `${n}${n}`);
      if (n >= 2) await tab.goto("about:blank");
    }),
  );
  for (const tab of tabs.slice(0, 2)) await expectGuesses(tab, 80);
  await expectGuesses(await open("", tabs[2]), 80);

  await button(tabs[0], "Reset…").click();
  await button(tabs[0], "Yes, reset").click();
  for (const tab of tabs.slice(0, 3)) await expectGuesses(tab, 0);
  await expectGuesses(await open("", tabs[3]), 0);
});

test("after Back, the editor has the code that another tab saved meanwhile @firefox", async ({
  open,
  context,
  site,
}) => {
  test.skip(isChromium(), "Playwright turns off Chromium's back/forward cache");
  site.pages["/elsewhere"] = "<!doctype html><title>Elsewhere</title>";
  const page = await open("#/code");
  await button(page, "JavaScript").click();
  await writeCode(page, "old");
  // Playwright loses track of a page that Back restores, so the page reports to the server instead.
  await page.evaluate(() => {
    const code = document.querySelector("fair-tally").shadowRoot.querySelector(".cm-content");
    addEventListener("pageshow", () => fetch(`/restored-with/${encodeURI(code.textContent)}`));
  });
  await page.goto(`${site.origin}/elsewhere`);
  const other = await open("#/code", await context.newPage());
  await writeCode(other, "solution");
  await other.close();
  await page.evaluate(() => void setTimeout(() => history.back()));
  const report = () => site.requests.find((path) => path.startsWith("/restored-with/"));
  await expect.poll(report).toBe("/restored-with/solution");
});

test("leaving asks first while code is unsaved @main", async ({ page, open }) => {
  await page.addInitScript(REFUSALS.full);
  await open("#/code");
  await button(page, "JavaScript").click();
  await writeCode(page, "// unsaved");
  const asking = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  const dialog = await asking;
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
  await expect(editor(page)).toHaveText("// unsaved");
});

test("a day's result gives way at midnight, with nothing pressed", async ({ page, open }) => {
  const evening = new Date(2027, 0, 4, 23, 50).getTime();
  await page.clock.install({ time: evening });
  await startWith(page, record([skillsAt(1)], { at: evening }));
  await open("#/drill");
  await expect(status(page)).toContainText("nothing to practise today");
  await page.clock.fastForward("20:00");
  await expect(page.locator("#prompt")).toContainText("Question 1");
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
    await page.getByLabel("Guess first").check();
    await guess(page, 2);
    await expect(page.locator("#trouble")).toContainText("isn't being saved");
    await expectGuesses(page, 2);
    if (name !== "full") return;
    await closeDialog(page);
    await page.evaluate(() => localStorage.clear());
    await guess(page, 1, "11");
    await expect(page.locator("#trouble")).toBeEmpty();
    await page.reload();
    await expectGuesses(page, 3);
  });
}

test("lasting storage is asked for after progress, never with a surprise prompt @firefox", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++window.asked < 0;
  });
  const asked = () => page.evaluate(() => window.asked);
  const ask = button(page, "Ask the browser to keep my progress");
  await open();
  await page.getByLabel("Guess first").check();
  await guess(page, 4);
  expect(await asked()).toBe(0);
  await guess(page, 3, "11");
  await expect(page.getByText("Safari deletes")).toHaveCount(0);
  await openProgress(page);
  await expect(page.locator("#kept")).toContainText(/Safari deletes.*Export/);
  // Firefox would show a prompt, so there the page waits until the learner asks.
  await expect(ask).toHaveCount(isChromium() ? 0 : 1);
  await expect.poll(asked).toBe(isChromium() ? 1 : 0);
  if (!isChromium()) await ask.click();
  await expect.poll(asked).toBe(1);
});
