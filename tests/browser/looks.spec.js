// Whether the page can be read in forced colours, on a dark host, on paper, and when its font is late.

import { getDocumentProxy } from "unpdf";
import { button, digit, expect, status, test, writeCode } from "./fixtures.js";

/** Runs in the page. Returns a rectangle through the middle of a node's first words, inside any border. */
function bandThroughText(node) {
  node.scrollIntoView({ block: "center" });
  const range = new Range();
  range.selectNode(document.createTreeWalker(node, NodeFilter.SHOW_TEXT).nextNode());
  const { x, y, width, height } = range.getClientRects()[0];
  return { x: x + 1, y: y + height * 0.3, width: width - 2, height: height * 0.4 };
}

/** Runs in the page. Returns the relative luminance of each pixel, as WCAG defines it. */
async function luminances(png) {
  const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, image.width, image.height);
  const linear = (at) => ((data[at] / 255 + 0.055) / 1.055) ** 2.4;
  return Array.from(
    { length: data.length / 4 },
    (_, n) => 0.2126 * linear(4 * n) + 0.7152 * linear(4 * n + 1) + 0.0722 * linear(4 * n + 2),
  );
}

/** Measures contrast in a screenshot, since computed styles miss whatever is painted behind the text. */
async function expectReadable(texts) {
  const page = texts.page();
  await texts.first().waitFor();
  for (const text of await texts.all()) {
    const png = await page.screenshot({ clip: await text.evaluate(bandThroughText) });
    const seen = await page.evaluate(luminances, [...png]);
    const contrast = (Math.max(...seen) + 0.05) / (Math.min(...seen) + 0.05);
    expect.soft(contrast, await text.textContent()).toBeGreaterThan(4.5);
  }
}

// The thin strokes of text reach their full colour only on a high-density screen.
test.use({ deviceScaleFactor: 2, reducedMotion: "reduce" });

for (const colorScheme of ["light", "dark"]) {
  test(`in ${colorScheme} forced colours, main buttons and written digits show`, async ({
    page,
    open,
  }) => {
    await page.emulateMedia({ forcedColors: "active", colorScheme });
    const main = page.locator("button.primary");
    await open();
    await expectReadable(page.locator(".cell.first, .cell.second"));
    await expectReadable(main);
    for (const link of ["#/solve?tally=31??", "#/code"]) {
      await open(link);
      await expectReadable(main);
    }
    await digit(await open("#/play?tally=31??&as=first"), 9).click();
    await expect(status(page)).toContainText("You win");
    await expectReadable(page.locator(".cell"));
    await expectReadable(main);
    await button(await open("#/drill?tallies=??,31??"), "First clerk").click();
    await expectReadable(main);
    await button(page, "Share").click();
    await expectReadable(page.getByRole("dialog").locator(main));
  });
}

test("compact Code is readable and padded on a dark host that names no scheme", async ({
  host,
}) => {
  const element = await host(`<body style="background: #111; color: #eee">
    <fair-tally compact view="code"></fair-tally>`);
  await element.locator(".cm-editor").waitFor();
  for (const part of [
    "#desk > p",
    "#languages button",
    ".cm-line:first-child",
    "#editor-keys",
    "#submit",
  ]) {
    await expectReadable(element.locator(part));
  }
  const [outer, inner] = await Promise.all(
    [element, element.locator(".view")].map((part) => part.boundingBox()),
  );
  const [left, top] = [inner.x - outer.x, inner.y - outer.y];
  const [right, bottom] = [outer.width - inner.width - left, outer.height - inner.height - top];
  expect(Math.min(left, top, right, bottom)).toBeGreaterThanOrEqual(8);
});

test("all of 30 lines print, dark on light even in the dark theme", async ({ page, open }) => {
  const code = Array.from({ length: 30 }, (_, n) => `line${n + 1};`);
  await page.emulateMedia({ colorScheme: "dark" });
  await button(await open("#/code"), "JavaScript").click();
  await page.locator(".cm-editor").waitFor();
  await writeCode(page, code.join("\n"));
  await page.setViewportSize({ width: 720, height: 1000 });
  await page.emulateMedia({ media: "print" });
  const lines = page.locator(".cm-line");
  await expect(lines).toHaveText(code);
  for (const end of [lines.first(), lines.last()]) await expect(end).toBeInViewport({ ratio: 0.9 });
  for (const text of [lines.last(), page.locator(".brand"), page.locator("#run")]) {
    await expect(text).toHaveCSS("color", "rgb(30, 37, 48)");
    await expectReadable(text);
  }
});

test("a PDF of 150 lines of code has every line, and nothing printed over them", async ({
  page,
  open,
}) => {
  const code = Array.from({ length: 150 }, (_, n) => `line${n + 1}`);
  await button(await open("#/code"), "JavaScript").click();
  await page.locator(".cm-editor").waitFor();
  await writeCode(page, code.join("\n"));
  const pdf = await getDocumentProxy(new Uint8Array(await page.pdf()));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    pages.push((await (await pdf.getPage(number)).getTextContent()).items);
  }
  const words = pages.flat().map(({ str }) => str);
  expect(words.filter((word) => /^line\d+$/.test(word))).toEqual(code);
  // Nothing else may be printed at the height of the last line.
  const height = (item) => item.transform[5];
  const lastPage = pages.find((items) => items.some(({ str }) => str === "line150"));
  const lastLine = lastPage.find(({ str }) => str === "line150");
  const beside = lastPage.filter(
    (item) => item.str.trim() && Math.abs(height(item) - height(lastLine)) < 9,
  );
  expect(beside.map(({ str }) => str)).toEqual(["line150"]);
});

test("a late font neither holds up the page nor shifts it", async ({ page, site }) => {
  const sendFont = site.hold((url) => url.endsWith(".woff2"));
  await page.goto(`${site.url}#/solve?tally=31??`, { waitUntil: "commit" });
  await expect(status(page)).toContainText("First clerk wins");
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
  // The footer gains a line when the service worker starts, whatever the font does.
  await expect(page.locator("#offline")).toBeVisible();
  const layout = () =>
    page.locator(".app *").evaluateAll((all) => all.map((n) => n.getBoundingClientRect().toJSON()));
  const before = await layout();

  sendFont();
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.endsWith(".woff2")),
  );
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  expect(await layout()).toEqual(before);
  await expect(page.locator(".headline")).toHaveCSS("font-family", /^Figtree/);
});
