// Things that a learner does, which the tests of offline use and of updates share.

import { box, button, expect, solution, status, viewTab, writeCode } from "./fixtures.js";

export const SLOW = { timeout: 90_000 };
export const READY = "Works offline";
export const WITH_PYTHON = /^Works offline$/;
export const cacheNames = (page) => page.evaluate(() => caches.keys());
export const keepPython = (page) =>
  button(page, /^Keep Python for offline use \(1\d\.\d MB\)/).click();

export async function submit(page, language, file) {
  await viewTab(page, "Code").click();
  await button(page, language).click();
  await writeCode(page, solution(file));
  await button(page, "Submit").click();
  await expect(status(page)).toContainText("Accepted", SLOW);
}

export async function useEveryView(page) {
  await box(page).fill("31??");
  await expect(status(page)).toContainText("First clerk wins");
  await viewTab(page, "Play").click();
  await button(page, "9").click();
  await expect(status(page)).toContainText("You win");
  await viewTab(page, "Drill").click();
  await page.locator("#choices button, .pad button").first().click();
  await expect(button(page, "Next question")).toBeVisible();
  await submit(page, "TypeScript", "sumGame.ts");
  await expect(page.locator(".cm-editor")).toBeVisible();
}
