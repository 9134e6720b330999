// The fixtures and helpers that the browser tests share.

import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { filesFrom, serve } from "../../www/scripts/serve.js";
import { dist } from "../../www/scripts/shell.js";
import { STORAGE_KEY } from "../saved-record.js";
import { DEFAULT_FONT, useFont } from "./font.js";

export { expect };
export const KEY = STORAGE_KEY;
const NESTED = "/a/nested/path";

/**
 * Runs in the page. A test clicks faster than a person could, and the page would ignore some of
 * those clicks as double clicks. So the page's clock gains half a second at each click or edit.
 */
function slowDown() {
  const { getTime } = Date.prototype;
  let gained = 0;
  Date.prototype.getTime = function () {
    return getTime.call(this) + gained;
  };
  const gain = ({ isTrusted, type }) => {
    if (isTrusted || type === "input") gained += 500;
  };
  for (const type of ["click", "input"]) addEventListener(type, gain, true);
}

/**
 * Runs in the page. Seeds `Math.random`, so that every run of a test gets the same games and
 * questions. The state is in `sessionStorage`, so that the sequence continues after a reload.
 */
function seedRandom() {
  if (top !== self || !location.host) return;
  const MODULUS = 2 ** 31 - 1;
  Math.random = () => {
    sessionStorage.randomState = ((sessionStorage.randomState ?? 1) * 48271) % MODULUS;
    return sessionStorage.randomState / MODULUS;
  };
}

export const test = base.extend({
  /** Whether to use `slowDown`. The tests of double clicks turn it off. */
  unhurried: [true, { option: true }],

  /**
   * Serves the build under a nested path. A test may add host pages to `site.pages`, by their path.
   * It may also set `site.before`, which sees each request first and returns true to take it over.
   */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  site: async ({}, use) => {
    const site = { pages: {}, requests: [], folder: dist, before: () => false };
    const answer = (request, response) => {
      const page = site.pages[request.url];
      if (page) return response.setHeader("content-type", "text/html; charset=utf-8").end(page);
      request.url = request.url.startsWith(NESTED) ? request.url.slice(NESTED.length) : "/none";
      return filesFrom(site.folder)(request, response);
    };
    /** Leaves matching requests unanswered. Returns a function that answers them and stops holding. */
    site.hold = (matches) => {
      const held = [];
      site.before = (request, response) => matches(request.url) && held.push([request, response]);
      return () => {
        site.before = () => false;
        for (const [request, response] of held) answer(request, response);
      };
    };
    const server = await serve((request, response) => {
      site.requests.push(request.url);
      if (!site.before(request, response)) answer(request, response);
    });
    const origin = server.url.slice(0, -1);
    await use(Object.assign(site, { origin, url: `${origin}${NESTED}/`, close: server.close }));
    server.close();
  },

  /** Every test fails on a page error, or on a request to anyone but our own server. */
  context: async ({ context, unhurried }, use) => {
    if (unhurried) await context.addInitScript(slowDown);
    const faults = [];
    context.on("weberror", (error) => {
      // Firefox reports refused and aborted requests as if they were errors of the page.
      const refusal =
        /^(Content-Security-Policy: |Failed to (load|read data) |downloadable font: download failed)/;
      if (!refusal.test(String(error.error()))) faults.push(String(error.error()));
    });
    context.on("request", (request) => {
      const ours = /^(blob:|data:|file:|http:\/\/(127\.0\.0\.1|localhost):)/;
      if (!ours.test(request.url())) faults.push(request.url());
    });
    await use(Object.assign(context, { faults }));
    expect(faults).toEqual([]);
  },

  page: async ({ page }, use) => {
    await page.addInitScript(seedRandom);
    await use(page);
  },

  /** Opens a link in the test's page or in another tab, and waits for the wasm and the font. */
  open: async ({ page, site }, use) => {
    await use(async (link = "", tab = page) => {
      await tab.goto(site.url + link);
      // The first screen that `index.html` holds has a `.view` too, before the wasm has started.
      await tab.locator(".view:not([data-first] *)").first().waitFor();
      await useFont(tab, DEFAULT_FONT);
      return tab;
    });
  },

  /** Opens someone else's page, which holds our script and `html`. Returns its elements. */
  host: async ({ page, site }, use) => {
    await use(async (html, policy) => {
      const meta = policy ? `<meta http-equiv="Content-Security-Policy" content="${policy}">` : "";
      site.pages["/course/week"] = `<!doctype html><html lang="en">${meta}<title>Host</title>
        <script type="module" src="${site.url}fair-tally.js"></script>${html}`;
      await page.goto(`${site.origin}/course/week#theirs`);
      return page.locator("fair-tally");
    });
  },
});

export const box = (scope) => scope.getByRole("textbox", { name: "Tally", exact: true });
export const status = (scope) => scope.getByRole("status");
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const stored = (page, key = KEY) => page.evaluate((key) => localStorage.getItem(key), key);
export const figure = (scope, name) => scope.locator(`dt:text-is("${name}") + dd`);

export const marks = (scope) => scope.getByRole("button", { name: /^Mark/ });
export const digit = (scope, n) => scope.locator("#pad button").nth(n);
export const next = (scope) => scope.locator("#next-question");
export const cells = async (scope) => (await scope.locator(".cell").allTextContents()).join("");

export const setAttribute = (element, name, value) =>
  element.evaluate((node, pair) => node.setAttribute(...pair), [name, value]);

export const isChromium = () => test.info().project.name.startsWith("chromium");

export async function openProgress(scope) {
  const dialog = scope.getByRole("dialog", { name: "Progress" });
  if (!(await dialog.count())) await button(scope, "Progress").click();
  await dialog.waitFor();
}

export const closeDialog = (scope) => button(scope, "Close").click();

/** Expects the footer's line about offline use to match `words`. */
export const expectKept = (page, words, options) =>
  expect(page.locator("#offline")).toContainText(words, options);

/**
 * Clicks `control`, and returns the text of the file that it downloads. This watches the downloads
 * folder, because Firefox sends no download event.
 */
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

/** Drops a file on `target`. Returns whether the page stopped the browser from opening it. */
export const drop = (target, content, name = "tally.txt") =>
  target.evaluate(
    (node, [bytes, name]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      const init = { dataTransfer, bubbles: true, composed: true, cancelable: true };
      return ["dragover", "drop"].every((type) => !node.dispatchEvent(new DragEvent(type, init)));
    },
    [[...Buffer.from(content)], name],
  );

export async function allowClipboard(page) {
  if (isChromium()) await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
}

/** Replaces the text of `field` by pasting from the clipboard. */
export async function paste(page, text, field = box(page)) {
  await allowClipboard(page);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field.press("ControlOrMeta+a");
  await field.press("ControlOrMeta+v");
}

/** Starts to collect the `detail` of each `fair-tally-result` event. Returns a function to read them. */
export async function results(page) {
  await page.evaluate(() => {
    window.results = [];
    addEventListener("fair-tally-result", (event) => window.results.push(event.detail));
  });
  return () => page.evaluate(() => window.results);
}

export const editor = (scope) => scope.getByRole("textbox", { name: "Your solution" });
export const solution = (name) =>
  readFileSync(new URL(`../../src/judge/solutions/${name}`, import.meta.url), "utf8");

/** Replaces the code, as a paste would. */
export async function writeCode(page, code) {
  // While CodeMirror is slow to load, a text area stands in for it, and would be replaced mid-edit.
  await page.locator(".cm-editor").waitFor();
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await page.keyboard.insertText(code);
}

/** Returns a view's tab, which is a link on our own page and a button in an embedded element. */
export const viewTab = (scope, name) => scope.locator("#views").getByText(name, { exact: true });
