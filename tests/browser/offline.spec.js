// The service worker: offline use and updates. Also the size of a first visit, and the one-file page.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { bundle } from "../../www/scripts/bundle.js";
import { dist } from "../../www/scripts/shell.js";
import { box, button, expect, expectKept, solution, status, test, writeCode } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });

const SLOW = { timeout: 90_000 };
const READY = "works offline";
const NOT_READY = "doesn't work offline";
const CUT_INDEX = readFileSync(join(dist, "index.html"), "utf8").replace(/<\/head>.*/s, "");
const hang = () => true;
const cacheNames = (page) => page.evaluate(() => caches.keys());
/** Returns which build the page is running. The second build sets `--build`, and the first doesn't. */
const buildOf = (page) =>
  page.locator(".app").evaluate((app) => getComputedStyle(app).getPropertyValue("--build") || "1");

async function submit(page, language, file) {
  await button(page, "Code").click();
  await button(page, language).click();
  await writeCode(page, solution(file));
  await button(page, "Submit").click();
  await expect(status(page)).toContainText("Accepted", SLOW);
}

async function keepPython(page) {
  await button(page, "Code").click();
  await button(page, "Python").click();
  await button(page, /Keep Python/).click();
}

async function useEveryView(page) {
  await box(page).fill("31??");
  await expect(status(page)).toContainText("First clerk wins");
  await button(page, "Play").click();
  await button(page, "9").click();
  await expect(status(page)).toContainText("You win");
  await button(page, "Drill").click();
  await page.locator("#choices button, .pad button").first().click();
  await expect(button(page, "Next question")).toBeVisible();
  await submit(page, "TypeScript", "sumGame.ts");
  await expect(page.locator(".cm-editor")).toBeVisible();
}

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
  await expectKept(page, "works offline, except for Python");
  expect(site.requests.join()).not.toContain("python");
  site.before = hang;
  await page.reload();
  await useEveryView(page);
  site.close();
  await page.goto(`${site.url}index.html?from=home#/solve?tally=??`);
  await expect(status(page)).toContainText("Second clerk wins");
  await keepPython(page);
  await expect(page.getByRole("alert")).toContainText("Python didn't download");
  await expectKept(page, "except for Python");
});

test("Python works offline once used", async ({ open, site }) => {
  const page = await open("#/code");
  await writeCode(page, "# Typing starts the download.");
  await expectKept(page, "works offline, including Python", SLOW);
  site.close();
  await page.reload();
  await submit(page, "Python", "sum_game.py");
});

test("an update is atomic, keeps progress and Python, and spares others' caches", async ({
  open,
  site,
  context,
}, info) => {
  await bundle(info.outputPath("next"), ".app{--build:2}", "// 2");
  const page = await open("#/solve?tally=900??0");
  await page.evaluate(() => caches.open("fair-tally-theirs"));
  await keepPython(page);
  await expectKept(page, "including Python", SLOW);
  await button(page, "Solve").click();
  const oldTab = await open("", await context.newPage());

  // The new build is half uploaded, and the server sends an HTML page in place of each missing file.
  site.folder = info.outputPath("next");
  site.requests.length = 0;
  site.before = (request, response) => /assets\/chunk/.test(request.url) && response.end("<html>");
  await page.reload();
  await expect.poll(() => site.requests.join()).toContain("assets/chunk");
  await page.reload();
  await expectKept(page, READY);
  expect(await buildOf(page)).toBe("1");
  await expect(button(page, "Reload")).toHaveCount(0);

  site.before = () => false;
  await page.reload();
  await Promise.all([page.waitForEvent("load", SLOW), button(page, "Reload").click()]);
  await expect.poll(() => buildOf(page)).toBe("2");
  await expect(page.getByRole("group", { name: "Recent" })).toContainText("900??0");
  await expectKept(page, "including Python");
  expect(site.requests.join()).not.toContain("python");

  site.close();
  await expect(button(oldTab, "Reload")).toBeVisible();
  await submit(oldTab, "JavaScript", "sumGame.js");
  expect([await buildOf(oldTab), (await cacheNames(page)).length]).toEqual(["1", 4]);
  await oldTab.close();
  await page.reload();
  await expect.poll(() => cacheNames(page)).toHaveLength(3);
  expect(await cacheNames(page)).toContain("fair-tally-theirs");
  await submit(page, "Python", "sum_game.py");
});

test("after a hard reload a newer build is offered, and the page's own isn't", async ({
  open,
  site,
}, info) => {
  await bundle(info.outputPath("next"), ".app{--build:2}", "// 2");
  const page = await open();
  const session = await page.context().newCDPSession(page);
  const hardReload = () =>
    Promise.all([page.waitForEvent("load"), session.send("Page.reload", { ignoreCache: true })]);
  const isControlled = () => page.evaluate(() => !!navigator.serviceWorker.controller);
  // The old worker controls no page, so the new one takes over as soon as the old one stops. Chromium
  // stops a worker after it has been idle for half a minute, so the test stops it by hand.
  await session.send("ServiceWorker.enable");
  const isWaiting = () =>
    page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting);
  const letWorkerChange = () =>
    expect(async () => {
      if (await isWaiting()) await session.send("ServiceWorker.stopAllWorkers");
      expect(await isControlled()).toBe(true);
    }).toPass({ timeout: 60_000 });
  await expectKept(page, READY);
  await hardReload();
  await expectKept(page, READY);
  expect(await isControlled()).toBe(false);

  // Let the page's own check for an update finish, or the next check would share its result.
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.getRegistration()).update();
  });
  site.folder = info.outputPath("next");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await letWorkerChange();
  await expectKept(page, READY);
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  await expect.poll(() => buildOf(page)).toBe("2");

  // This time the hard reload itself fetches the other build. Its worker is held back until then,
  // because a worker that took over in the middle of the reload would never control the new page.
  const sendWorker = site.hold((url) => url.endsWith("sw.js"));
  site.folder = dist;
  await hardReload();
  sendWorker();
  await letWorkerChange();
  await expectKept(page, READY);
  expect(await buildOf(page)).toBe("1");
  await expect(button(page, "Reload")).toHaveCount(0);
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
  await expectKept(page, NOT_READY);
  site.before = () => false;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expectKept(page, READY);
  site.close();
  await page.reload();
  await expect(status(page)).toContainText("First clerk wins");
});

test("a page that is stuck on a cut index.html recovers with the next build", async ({
  open,
  site,
}) => {
  const page = await open("#/solve?tally=31??");
  await expectKept(page, READY);
  // Cache a cut page, as the service worker of an early release could.
  await page.evaluate(async (html) => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put("index.html", new Response(html, { headers: { "content-type": "text/html" } }));
  }, CUT_INDEX);
  await page.reload();
  await expect(page.locator("fair-tally")).toHaveCount(0);

  const next = readFileSync(join(dist, "sw.js"), "utf8").replace('id:"', 'id:"next-');
  site.before = ({ url }, response) =>
    url.endsWith("sw.js") && response.setHeader("content-type", "text/javascript").end(next);
  // Check for a new worker now. A browser would check by itself, a few seconds after the load.
  await page.evaluate(async () => {
    const tookOver = new Promise((resolve) => {
      navigator.serviceWorker.oncontrollerchange = resolve;
    });
    await (await navigator.serviceWorker.getRegistration()).update();
    await tookOver;
  });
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
