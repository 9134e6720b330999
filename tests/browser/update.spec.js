// How a newer build replaces the one that the service worker has cached.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "../../www/scripts/bundle.js";
import { dist, root } from "../../www/scripts/shell.js";
import { holdLongTimers } from "../timers.js";
import { box, button, editor, expect, expectKept, test, writeCode } from "./fixtures.js";
import { cacheNames, keepPython, READY, SLOW, submit, WITH_PYTHON } from "./journeys.js";

test.use({ serviceWorkers: "allow" });

const NEXT = join(root, `target/playwright/next-build-${process.env.TEST_WORKER_INDEX}`);
test.beforeAll(() => bundle(NEXT, ".app{--build:2}", "// 2"));
test.afterAll(() => rmSync(NEXT, { recursive: true }));

/** Expects the page to come to run this build. The second build sets `--build`. */
const expectBuild = (page, build) =>
  expect(async () => {
    const read = (app) => getComputedStyle(app).getPropertyValue("--build") || "1";
    expect(await page.locator(".app:not([data-first] *)").evaluate(read)).toBe(build);
  }).toPass({ timeout: 15_000 });
const checkForUpdate = (page) => page.evaluate(() => dispatchEvent(new Event("online")));
const cachedScripts = (page) =>
  page.evaluate(async () => {
    const name = (await caches.keys()).find((name) => name.endsWith(" page"));
    const files = await (await caches.open(name)).keys();
    return files.filter(({ url }) => url.includes("assets/page-")).length;
  });

test("an update is atomic, keeps progress and Python, and spares others' caches @firefox", async ({
  open,
  site,
}) => {
  const page = await open("#/solve?tally=900??0");
  await page.evaluate(() => caches.open("fair-tally-theirs"));
  await keepPython(page);
  await expectKept(page, WITH_PYTHON, SLOW);

  // The new build is half uploaded, and the server sends an HTML page in place of each missing file.
  site.folder = NEXT;
  site.requests.length = 0;
  site.before = (request, response) => /assets\/chunk/.test(request.url) && response.end("<html>");
  await page.reload();
  await expect.poll(() => site.requests.join()).toContain("assets/chunk");
  await page.reload();
  await expectKept(page, READY);
  await expectBuild(page, "1");
  await expect(button(page, "Reload")).toHaveCount(0);

  site.before = () => false;
  await expect(async () => {
    await checkForUpdate(page);
    await expect(button(page, "Reload")).toBeVisible({ timeout: 3_000 });
  }).toPass(SLOW);
  await page.reload();
  await expectBuild(page, "1");
  await button(page, "Reload").click();
  await expectBuild(page, "2");
  await expect(page.getByRole("group", { name: "Recent" })).toContainText("900??0");
  await expectKept(page, WITH_PYTHON);
  expect(site.requests.join()).not.toContain("python");
  expect(await cachedScripts(page)).toBe(1);
  expect(await cacheNames(page)).toContain("fair-tally-theirs");
  site.close();
  await submit(page, "Python", "sum_game.py");
});

test("other tabs reload too and lose nothing, but a busy tab asks first", async ({
  open,
  site,
  context,
}) => {
  const page = await open();
  await expectKept(page, READY);
  const idle = await open("", await context.newPage());
  await box(idle).fill("31?");
  const busy = await open("#/code", await context.newPage());
  await button(busy, "JavaScript").click();
  await writeCode(busy, "for (;;);");
  await busy.evaluate(holdLongTimers);
  await button(busy, "Run").click();

  site.folder = NEXT;
  await checkForUpdate(page);
  await button(page, "Reload").click();
  await expectBuild(page, "2");
  await expectBuild(idle, "2");
  await expect(box(idle)).toHaveValue("31?");
  await expect(busy.locator("#trouble")).toContainText(/Another tab.*stops the test of your code/);
  await expectBuild(busy, "1");
  await button(busy, "Reload").click();
  await expectBuild(busy, "2");
  await expect(editor(busy)).toHaveText("for (;;);");
});

test("Reload works at once while Python is downloading @firefox", async ({ open, site }) => {
  const page = await open();
  await expectKept(page, READY);
  await page.reload();
  site.before = ({ url }, response) => /python-.*wasm$/.test(url) && response.write("\0asm") | 1;
  await keepPython(page);
  await expectKept(page, "Saving Python");
  site.folder = NEXT;
  await checkForUpdate(page);
  await expect(page.locator("#trouble")).toContainText("stops the download of Python");
  await button(page, "Reload").click();
  await expectBuild(page, "2");
});

test("a Python that has changed is fetched by the page, and the old one is deleted", async ({
  open,
  site,
}) => {
  const page = await open();
  await expectKept(page, "except for Python");
  const name = `fair-tally ${site.url} python`;
  await page.evaluate(async (name) => {
    await (await caches.open(name)).put("assets/python-old.wasm", new Response(""));
  }, name);
  await page.reload();
  await expectKept(page, WITH_PYTHON, SLOW);
  expect(await page.evaluate(async () => !!(await caches.match("assets/python-old.wasm")))).toBe(
    false,
  );
});

test("after a hard reload a newer build is offered, and the page's own isn't", async ({
  open,
  site,
}) => {
  const page = await open();
  const session = await page.context().newCDPSession(page);
  const hardReload = () =>
    Promise.all([page.waitForEvent("load"), session.send("Page.reload", { ignoreCache: true })]);
  const isControlled = () => page.evaluate(() => !!navigator.serviceWorker.controller);
  await expectKept(page, READY);
  await hardReload();
  await expectKept(page, READY);
  expect(await isControlled()).toBe(false);

  // Let the page's own check for an update finish, or the next check would share its result.
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.getRegistration()).update();
  });
  site.folder = NEXT;
  await checkForUpdate(page);
  await expect.poll(isControlled).toBe(true);
  await expectBuild(page, "1");
  await button(page, "Reload").click();
  await expectBuild(page, "2");

  // This time the hard reload itself fetches the other build. Its worker is held back until then,
  // because a worker that took over in the middle of the reload would never control the new page.
  await page.addInitScript(() => {
    const note = () => {
      window.wasOffered ||= document
        .querySelector("fair-tally")
        ?.shadowRoot?.textContent.includes("new version");
    };
    setInterval(note, 10);
  });
  const sendWorker = site.hold((url) => url.endsWith("sw.js"));
  site.folder = dist;
  await hardReload();
  sendWorker();
  await expect.poll(isControlled).toBe(true);
  await expect.poll(() => cachedScripts(page)).toBe(1);
  await expectKept(page, READY);
  await expectBuild(page, "1");
  expect(await page.evaluate(() => window.wasOffered)).toBe(false);
});
