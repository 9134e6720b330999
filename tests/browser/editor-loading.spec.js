// When the code editor's files are downloaded, and what the learner gets while they are late.

import { button, editor, expect, status, test, viewTab } from "./fixtures.js";

const isEditor = (url) => url.includes("/assets/editor-");
const isPageWasm = (url) => /\/assets\/(?!judge|python)[^/]*\.wasm$/.test(url);
const scripts = (site) => site.requests.filter((url) => /\/assets\/.*\.js$/.test(url));
const colouredKeyword = (page) => page.locator(".cm-line span").getByText("def", { exact: true });

/** Holds back the responses to the URLs that match. Returns a function that lets them through. */
async function holdBack(page, matches) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(
    ({ href }) => matches(href),
    (route) => released.then(() => route.continue()),
  );
  return release;
}

// The script for offline use loads a chunk of its own, which these tests must not count.
test.beforeEach(({ page }) => holdBack(page, (url) => url.includes("/assets/offline-")));

test("a link to Code shows the task and requests the editor before the wasm has come", async ({
  page,
  site,
}) => {
  const release = await holdBack(page, isPageWasm);
  await page.goto(`${site.url}#/code`, { waitUntil: "domcontentloaded" });
  await expect.poll(() => site.requests.some(isEditor)).toBe(true);
  await page.waitForFunction(() =>
    [...document.querySelectorAll("link[rel=modulepreload]")].every(
      ({ href }) => performance.getEntriesByName(href).length > 0,
    ),
  );
  await expect(page.getByRole("heading", { name: "Splitting a Tally Fairly" })).toBeVisible();
  const early = new Set(scripts(site));
  release();
  await expect(colouredKeyword(page)).toBeVisible();
  await expect(page.locator(".app")).toHaveCount(1);
  expect(new Set(scripts(site))).toEqual(early);
});

test("the editor loads only when Code opens, and then all at once", async ({ open, site }) => {
  const page = await open();
  expect(site.requests.some(isEditor)).toBe(false);
  // No response is let through, so no file can be requested because another one imports it.
  const requested = new Set();
  const release = await holdBack(page, (url) => /\/assets\/(editor|chunk|dist)-/.test(url));
  page.on("request", (request) => requested.add(request.url()));
  await viewTab(page, "Code").click();
  await page.locator("#editor textarea").waitFor();
  const together = new Set(requested);
  release();
  await expect(colouredKeyword(page)).toBeVisible();
  expect(requested).toEqual(together);
});

test("while the editor's download hangs, the learner can start in a text area", async ({
  page,
  open,
}) => {
  const release = await holdBack(page, isEditor);
  await open();
  await viewTab(page, "Code").click();
  await button(page, "JavaScript").click();
  const area = page.locator("#editor textarea");
  await area.fill("const sumGame = () => ;");
  await area.press("ControlOrMeta+Enter");
  await expect(status(page)).toContainText(/error/i);
  await area.press("ArrowLeft");

  release();
  await expect(area).toHaveCount(0);
  await page.keyboard.type("true");
  await expect(editor(page)).toHaveText("const sumGame = () => true;");
});

test("if the editor's download fails, a text area keeps the draft", async ({ page, open }) => {
  await page.route(
    ({ href }) => isEditor(href),
    (route) => route.abort(),
  );
  await open("#/code");
  await page.locator("#editor textarea").fill("# mine");
  await page.reload();
  await expect(editor(page)).toHaveValue("# mine");
  await editor(page).press("Tab");
  await page.keyboard.type("too");
  await expect(editor(page)).toHaveValue("# mine    too");
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  await expect(button(page, "Run")).toBeFocused();
});
