// `index.html` on hosts that redirect its files, lose them, give them the wrong type or cut them short.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist, root } from "../../www/scripts/shell.js";
import { expect, expectKept, status, test } from "./fixtures.js";

const LINK = "#/solve?tally=31??";
const html = readFileSync(join(dist, "index.html"), "utf8");
const alert = (page) => page.getByRole("alert");
const late = (page) => page.getByText("Fair Tally hasn't started yet");
const isScript = (url) => /assets\/page-/.test(url);
const isChunk = (url) => /assets\/chunk-/.test(url);
const isWasm = (url) => /assets\/app-/.test(url);

test.describe("a host that takes the slash off", () => {
  test.use({ serviceWorkers: "allow" });

  for (const [host, redirects] of [
    ["index.html, as `npx serve` does", ["/index.html"]],
    ["every address of the folder", ["/index.html", "/"]],
  ]) {
    test(`${host}, works, and then offline @firefox`, async ({ page, site, context }) => {
      const folder = new URL(site.url).pathname.slice(0, -1);
      site.pages[folder] = html;
      site.before = ({ url }, response) =>
        redirects.some((end) => url === folder + end) &&
        response.writeHead(301, { location: folder }).end();
      await page.goto(`${site.url}index.html${LINK}`, { waitUntil: "commit" });
      await expect(status(page)).toContainText("First clerk wins");
      await expectKept(page, "Works offline");
      expect(await page.evaluate(() => location.href)).toBe(site.url + LINK);
      site.close();
      await page.reload();
      await expect(status(page)).toContainText("First clerk wins");
      // Firefox reports an error for each script that was missing at the address with no slash.
      expect(context.faults.splice(0).filter((fault) => !/^Loading module/.test(fault))).toEqual(
        [],
      );
    });
  }
});

const missing = (response) => response.writeHead(404).end();
const as = (type, body) => (response) => response.setHeader("content-type", type).end(body);
const dropped = (response) => response.destroy();
const cutWasm = Buffer.from("\0asm\x01\0\0\0\x01\x7f");

// Engines differ in how they report a script that fails.
for (const [fault, isAimedAt, answer, says, tag] of [
  ["a missing script", isScript, missing, /status 404 for .*page-/],
  ["a missing chunk", isChunk, missing, /status 404 for .*chunk-/, "@firefox"],
  ["a script of the wrong type", isScript, as("text/plain", ""), "as text/plain", "@firefox"],
  ["a dropped script", isScript, dropped, "Check the connection"],
  ["a cut script", isScript, as("text/javascript", "function f() {"), "is damaged", "@firefox"],
  ["missing wasm", isWasm, missing, "status 404"],
  ["dropped wasm", isWasm, dropped, "Check the connection"],
  ["cut wasm", isWasm, as("application/wasm", cutWasm), "is damaged"],
  ["a page in place of the wasm", isWasm, as("text/html", "<html>"), "is damaged"],
]) {
  test(`${fault} ends in a message with the cause`, { tag }, async ({ page, site, context }) => {
    site.before = ({ url }, response) => isAimedAt(url) && answer(response);
    await page.goto(site.url);
    await expect(alert(page)).toContainText(says);
    await expect(alert(page)).toBeInViewport();
    await expect(late(page)).toHaveCount(0);
    // The first screen must be gone, because it would look usable and do nothing.
    await expect(page.getByRole("textbox")).toHaveCount(0);
    // The browser reports these failures as page errors, which this test expects.
    context.faults.length = 0;
  });
}

test("from disk, index.html points to fair-tally.html @firefox", async ({ page, context }) => {
  await page.goto(pathToFileURL(join(dist, "index.html")).href + LINK);
  await alert(page).getByRole("link", { name: "fair-tally.html" }).click();
  await expect(status(page)).toContainText("First clerk wins");
  await expect(late(page)).toHaveCount(0);
  context.faults.length = 0;
});

function under(policy, site) {
  site.before = (_request, response) => void response.setHeader("content-security-policy", policy);
}

test("index.html works under the documented policy", async ({ page, site }) => {
  const docs = readFileSync(join(root, "docs/embedding.md"), "utf8");
  const policy = /```csp\n(.*?)```/s.exec(docs)[1].replaceAll("\n", " ");
  under(`${policy} 'self'; manifest-src 'self'; img-src 'self'; style-src 'unsafe-inline'`, site);
  await page.goto(site.url + LINK);
  await expect(status(page)).toContainText("First clerk wins");
  await expect(late(page)).toHaveCount(0);
});

test("with every script blocked, the page says so after a while", async ({ page, site }) => {
  under("script-src 'none'", site);
  // The note appears through a delayed animation. Stop that clock, so that the delay can't run out.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.enable");
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.goto(site.url);
  await expect(late(page)).toBeHidden();
  await late(page).evaluate((note) => note.getAnimations()[0].finish());
  await expect(late(page)).toBeVisible();
});

test("the wasm compiles as it comes, unless its type is wrong", async ({ page, site }) => {
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (...args) => {
      const result = await instantiateStreaming(...args);
      window.streamed = true;
      return result;
    };
  });
  for (const [type, streamed] of [
    ["application/wasm", true],
    ["text/plain", undefined],
  ]) {
    site.before = ({ url }, response) =>
      isWasm(url) && void response.setHeader("content-type", type);
    await page.goto(`${site.url}?${type}${LINK}`);
    await expect(status(page)).toContainText("First clerk wins");
    expect(await page.evaluate(() => window.streamed)).toBe(streamed);
  }
});
