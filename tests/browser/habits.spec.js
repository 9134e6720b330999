// What people expect of any web page: Back, tab titles, selecting, pasting and copying.

import {
  allowClipboard,
  box,
  button,
  closeDialog,
  expect,
  status,
  test,
  viewTab,
} from "./fixtures.js";

const dialog = (page) => page.getByRole("dialog");

test("Back closes an open dialog, and does nothing else @firefox @main", async ({ open }) => {
  const page = await open("#/solve?tally=31??");
  await button(page, "Share").click();
  await page.evaluate(() => history.back());
  await expect(dialog(page)).toHaveCount(0);
  await expect(box(page)).toHaveValue("31??");
  await expect(button(page, "Share")).toBeFocused();

  await viewTab(page, "Drill").click();
  await button(page, "Progress").click();
  await page.evaluate(() => history.back());
  await expect(dialog(page)).toHaveCount(0);
  await expect(page.locator("#drill-view")).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(box(page)).toHaveValue("31??");
});

test("dialogs that were closed cost no extra press of Back @firefox", async ({ open }) => {
  const page = await open("#/drill");
  await viewTab(page, "Solve").click();
  for (const close of [() => closeDialog(page), () => page.keyboard.press("Escape")]) {
    await button(page, "Share").click();
    await close();
    await expect(dialog(page)).toHaveCount(0);
  }
  await box(page).fill("900??0");
  await viewTab(page, "Code").click();
  await page.evaluate(() => history.back());
  await expect(page.locator("#solve-view")).toBeVisible();
  await expect(box(page)).toHaveValue("900??0");
  await page.reload();
  await expect(status(page)).toContainText("Second clerk wins");
  await page.evaluate(() => history.back());
  await expect(page.locator("#drill-view")).toBeVisible();
});

test("an embedded element leaves the host's history and title alone", async ({ host, page }) => {
  const element = await host("<fair-tally></fair-tally>");
  const entries = await page.evaluate(() => history.length);
  await viewTab(element, "Play").click();
  await button(element, "Progress").click();
  await expect(dialog(page)).toBeVisible();
  expect(await page.evaluate(() => [history.length, document.title])).toEqual([entries, "Host"]);
});

test("each view has its own title", async ({ open }) => {
  const page = await open();
  for (const view of ["Play", "Drill", "Code", "Solve"]) {
    await viewTab(page, view).click();
    await expect(page).toHaveTitle(new RegExp(`^${view} .*Fair Tally`));
  }
  await page.goBack();
  await expect(page).toHaveTitle(/^Code /);
});

test("a selection that ends outside a dialog leaves it open @firefox", async ({ open }) => {
  const page = await open();
  await button(page, "Progress").click();
  await dialog(page).getByText("Days in a row", { exact: true }).hover();
  await page.mouse.down();
  await page.mouse.move(5, 300);
  await page.mouse.up();
  await expect(dialog(page)).toBeVisible();
  await page.mouse.click(5, 400);
  await expect(dialog(page)).toHaveCount(0);
});

test("in Solve, pasting or typing outside the box replaces the tally @firefox", async ({
  open,
}) => {
  const page = await open();
  await allowClipboard(page);
  await page.evaluate(() => navigator.clipboard.writeText("900??0"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(box(page)).toHaveValue("900??0");
  await expect(status(page)).toContainText("Second clerk wins");

  const example = button(page.locator("#examples"), "6?24");
  await example.click();
  await page.keyboard.type("31??");
  await expect(box(page)).toHaveValue("31??");
  await example.click();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(box(page)).toHaveValue("900??0");
  // The box has the focus after that paste, so the next one is inserted at the caret.
  await page.keyboard.press("ControlOrMeta+v");
  await expect(box(page)).toHaveValue("900??0900??0");
});

test("Copy works with no Clipboard API, in a browser that needs a selection", async ({ open }) => {
  const page = await open("#/solve?tally=31??");
  await allowClipboard(page);
  // This imitates an older Safari on plain http.
  await page.evaluate(() => {
    window.realClipboard = navigator.clipboard;
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    const execCommand = document.execCommand.bind(document);
    document.execCommand = (name) => {
      const { selectionStart, selectionEnd } = document.activeElement.shadowRoot.activeElement;
      return selectionEnd > selectionStart && execCommand(name);
    };
  });
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied")).toBeVisible();
  await expect(page.locator("#copy-link")).toBeFocused();
  expect(await page.evaluate(() => realClipboard.readText())).toContain("tally=31%3F%3F");
});

test("a middle click or a Ctrl+click opens a view in a new tab", async ({ open, context }) => {
  const page = await open("#/solve?tally=31??&hide-solutions");
  for (const how of [{ button: "middle" }, { modifiers: ["ControlOrMeta"] }]) {
    const [tab] = await Promise.all([
      context.waitForEvent("page"),
      page.getByRole("link", { name: "Play" }).click(how),
    ]);
    await expect(tab).toHaveURL(/#\/play\?tally=31%3F%3F.*hide-solutions/);
    await expect(viewTab(page, "Solve")).toHaveAttribute("aria-current", "true");
  }
});
