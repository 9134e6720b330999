// Offline use, the size of a first visit, and the one-file page.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { dist } from "../../www/scripts/shell.js";
import {
  button,
  expect,
  expectKept,
  isChromium,
  status,
  test,
  viewTab,
  writeCode,
} from "./fixtures.js";
import { keepPython, READY, SLOW, submit, useEveryView, WITH_PYTHON } from "./journeys.js";

test.use({ serviceWorkers: "allow" });

const NOT_READY = /needs a network|Saving this page/;
const CUT_INDEX = readFileSync(join(dist, "index.html"), "utf8").replace(/<\/head>.*/s, "");
const hang = () => true;

test("a first visit transfers at most 320 KB gzipped before it answers @main", async ({
  open,
  site,
}) => {
  // The script that starts offline use is counted but never sent, or it would fetch every other file.
  const isForOffline = (url) => url.includes("assets/offline-");
  site.before = ({ url }) => isForOffline(url);
  const page = await open("#/solve?tally=47?3?8");
  await expect(status(page)).toContainText("Second clerk wins");
  await expect.poll(() => site.requests.some(isForOffline)).toBe(true);
  // `open` asks for the font a second time.
  const names = [...new Set(site.requests.map((url) => url.split("/path/")[1] || "index.html"))];
  const size = names.reduce(
    (sum, name) => sum + gzipSync(readFileSync(join(dist, name))).length,
    0,
  );
  expect(names.join()).toContain(".wasm");
  expect(names.join()).toContain(".woff2");
  console.log(`A first visit is ${size} bytes.`);
  expect(size).toBeLessThanOrEqual(320_000);
});

test("after one visit it works while requests hang, and with no network @firefox @main", async ({
  open,
  site,
}) => {
  const page = await open();
  await expectKept(page, "Works offline, except for Python");
  expect(site.requests.join()).not.toContain("python");
  site.before = hang;
  await page.reload();
  await useEveryView(page);
  site.close();
  await page.goto(`${site.url}index.html?from=home#/solve?tally=??`);
  await expect(status(page)).toContainText("Second clerk wins");
  await viewTab(page, "Code").click();
  await button(page, "Python").click();
  await expect(page.locator("#python")).toContainText("Python isn't on this device");
  await button(page, "Use JavaScript").click();
  await expect(button(page, "JavaScript")).toHaveAttribute("aria-pressed", "true");
  await keepPython(page);
  await expect(page.getByRole("alert")).toContainText("Python isn't on this device");
  await expectKept(page, "except for Python");
});

test("Python works offline once used", async ({ open, site }) => {
  const page = await open("#/code");
  await writeCode(page, "# Typing starts the download.");
  await expectKept(page, WITH_PYTHON, SLOW);
  site.close();
  await page.reload();
  await submit(page, "Python", "sum_game.py");
});

test("a download of Python that outlasts an idle worker arrives, and shows its progress @firefox", async ({
  open,
  site,
}) => {
  test.skip(isChromium(), "Only Firefox stops a worker during a download");
  // Send Python's wasm over 45 seconds. Firefox stops a worker 30 seconds after its last event.
  const sendSlowly = async (url, response) => {
    const bytes = readFileSync(join(dist, url.slice(url.indexOf("assets/"))));
    const step = Math.ceil(bytes.length / 45);
    for (let at = 0; at < bytes.length; at += step) {
      response.write(bytes.subarray(at, at + step));
      await setTimeout(1000);
    }
    response.end();
  };
  site.before = ({ url }, response) => /python-.*wasm$/.test(url) && sendSlowly(url, response);
  const page = await open();
  await expectKept(page, READY);
  await page.reload();
  await keepPython(page);
  await expectKept(page, /Saving Python: [3-9]\.\d MB of 1\d\.\d MB/);
  await expectKept(page, WITH_PYTHON, SLOW);
});

test("it works offline under Trusted Types @firefox", async ({ open, site }) => {
  const policy = "require-trusted-types-for 'script'; trusted-types fair-tally";
  site.before = (_, response) => void response.setHeader("content-security-policy", policy);
  const page = await open();
  await expectKept(page, READY);
  site.close();
  await page.reload();
  await useEveryView(page);
});

test("it says at once that its cache has gone, and mends it when it can", async ({
  open,
  site,
}) => {
  const page = await open();
  await expectKept(page, READY);
  const release = site.hold(() => true);
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
    dispatchEvent(new Event("online"));
  });
  await expectKept(page, NOT_READY);
  release();
  await expectKept(page, READY);
});

test("altered, missing or hanging extras don't cost offline use", async ({ open, site }) => {
  site.before = ({ url }, response) => {
    if (url.endsWith("icon-192.png")) return response.end("recompressed");
    if (url.endsWith(".webmanifest")) return response.writeHead(404).end();
    return url.endsWith("icon.svg");
  };
  const page = await open("#/solve?tally=31??");
  await expectKept(page, READY);
  const isCached = (name) => page.evaluate(async (name) => !!(await caches.match(name)), name);
  await expect.poll(() => isCached("licences.txt")).toBe(true);
  site.close();
  await page.reload();
  await expect(status(page)).toContainText("First clerk wins");
  await expectKept(page, READY);
  await page.goto(`${site.url}licences.txt`);
  await expect(page.locator("body")).toContainText("wasm-bindgen");
});

test("a half-uploaded index.html isn't kept, and the mended one is", async ({ open, site }) => {
  site.before = ({ url }, response) => url.endsWith("index.html") && response.end(CUT_INDEX);
  const page = await open("#/solve?tally=31??");
  await expect.poll(() => site.requests.join()).toContain("index.html");
  await expectKept(page, "needs a network");
  site.before = () => false;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expectKept(page, READY);
  site.close();
  await page.reload();
  await expect(status(page)).toContainText("First clerk wins");
});

test("it has a sound manifest, and its licences", async ({ open }) => {
  const page = await open();
  const { errors, data } = await (await page.context().newCDPSession(page)).send(
    "Page.getAppManifest",
  );
  expect(errors).toEqual([]);
  expect(JSON.parse(data).icons.map(({ src }) => existsSync(join(dist, src)))).toEqual([
    true,
    true,
  ]);
  await page.getByRole("link", { name: "Licences" }).click();
  for (const name of [
    "@codemirror/view",
    "sucrase",
    "SIL OPEN FONT LICENSE",
    "morphdom",
    "wasm-bindgen",
    "wide",
    "Mozilla Public",
    "PYTHON SOFTWARE",
  ]) {
    await expect(page.locator("body")).toContainText(name);
  }
});

test("fair-tally.html is drawn in our typeface", async ({ page }) => {
  await page.goto(pathToFileURL(join(dist, "fair-tally.html")).href);
  const brand = page.locator(".brand");
  await page.evaluate(() => document.fonts.ready);
  const ours = await brand.screenshot();
  await page.addStyleTag({ content: "body { font-family: system-ui, sans-serif }" });
  expect((await brand.screenshot()).equals(ours)).toBe(false);
});

test("fair-tally.html opens from disk, and makes no request @firefox @main", async ({ page }) => {
  const requests = [];
  page.on(
    "request",
    (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()),
  );
  const file = pathToFileURL(join(dist, "fair-tally.html")).href;
  await page.goto(file);
  await useEveryView(page);
  await button(page, "Python").click();
  await expect(page.getByText("one-file version of the page can't run Python")).toBeVisible();
  expect(requests.filter((url) => url !== file)).toEqual([]);
});
