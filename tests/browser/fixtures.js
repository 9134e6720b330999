import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { sendFile, serve } from "../../www/scripts/serve.js";
import { dist } from "../../www/scripts/shell.js";

export { expect };
export const KEY = "fair-tally:progress";
const NESTED = "/a/nested/path";

export const test = base.extend({
  /** Serves the build under a nested path. `pages` adds host pages; `before` may answer instead. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  site: async ({}, use) => {
    const site = { pages: {}, requests: [], folder: dist, before: () => false };
    const server = await serve((request, response) => {
      site.requests.push(request.url);
      if (site.before(request, response)) return;
      const page = site.pages[request.url];
      if (page) return response.setHeader("content-type", "text/html; charset=utf-8").end(page);
      request.url = request.url.startsWith(NESTED) ? request.url.slice(NESTED.length) : "/none";
      return sendFile(site.folder, request, response);
    });
    const origin = server.url.slice(0, -1);
    await use(Object.assign(site, { origin, url: `${origin}${NESTED}/`, close: server.close }));
    server.close();
  },

  /** Every test fails on a page error, or on a request to anyone but our own server. */
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (error) => {
      // Firefox reports refused and aborted requests as if they were errors of the page.
      const refusal = /^(Content-Security-Policy: |Failed to (load|read data) )/;
      if (!refusal.test(String(error.error()))) faults.push(String(error.error()));
    });
    context.on("request", (request) => {
      const ours = /^(blob:|data:|file:|http:\/\/(127\.0\.0\.1|localhost):)/;
      if (!ours.test(request.url())) faults.push(request.url());
    });
    await use(Object.assign(context, { faults }));
    expect(faults).toEqual([]);
  },

  /** Opens a link in the test's page, or in another. */
  open: async ({ page, site }, use) => {
    await use(async (link = "", tab = page) => {
      await tab.goto(site.url + link);
      await tab.locator(".view").first().waitFor();
      return tab;
    });
  },
});

export const box = (scope) => scope.getByRole("textbox", { name: "Tally", exact: true });
export const status = (scope) => scope.getByRole("status");
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const stored = (page, key = KEY) => page.evaluate((key) => localStorage.getItem(key), key);
export const figure = (scope, name) => scope.locator(`dt:text-is("${name}") + dd`);

export const isChromium = () => test.info().project.name === "chromium";

export async function openProgress(scope) {
  const toggle = scope.getByRole("button", { name: /^Progress/ });
  if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
}

/** The text of the file that pressing `control` downloads. Firefox sends no event for one. */
export async function downloaded(control) {
  const folder = test.info().project.use.launchOptions.downloadsPath;
  const paths = () => readdirSync(folder).map((name) => join(folder, name));
  mkdirSync(folder, { recursive: true });
  for (const path of paths()) rmSync(path);
  await control.click();
  let text;
  await expect(() => {
    const [path, ...more] = paths();
    text = readFileSync(path, "utf8");
    expect(text && more.length === 0 && !/\.(part|crdownload)$/.test(path)).toBe(true);
  }).toPass({ timeout: 15_000 });
  return text;
}

export function importFile(scope, text) {
  const file = { name: "progress.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return scope.getByLabel("Import").setInputFiles(file);
}

export async function paste(page, text) {
  if (isChromium()) await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await box(page).press("ControlOrMeta+a");
  await box(page).press("ControlOrMeta+v");
}

/** Collects the details of `fair-tally-result` events; the result reads them. */
export async function results(page) {
  await page.evaluate(() => {
    window.results = [];
    addEventListener("fair-tally-result", (event) => window.results.push(event.detail));
  });
  return () => page.evaluate(() => window.results);
}

export const editor = (scope) => scope.getByRole("textbox", { name: "Your solution" });
export const solution = (name) =>
  readFileSync(new URL(`../../www/solutions/${name}`, import.meta.url), "utf8");

/** Replaces the code, as a paste would. */
export async function writeCode(page, code) {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await page.keyboard.insertText(code);
}
