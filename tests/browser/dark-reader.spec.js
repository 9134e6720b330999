// The Dark Reader extension rewrites a page's styles. The element must then look as it does in our
// own dark theme, whose contrast `access.spec.js` checks.

import { createRequire } from "node:module";
import { button, expect, test } from "./fixtures.js";

const DARK_READER = createRequire(import.meta.url).resolve("darkreader");
const PARTS = ".card, .cell, .bars *, #pad button, button.primary, dialog, dialog td *";

test.use({ colorScheme: "light", reducedMotion: "reduce" });

/** Returns the colours and borders of the tiles, bars, buttons and dialogs in `element`. */
const looks = (element) =>
  element.locator(PARTS).evaluateAll((parts) =>
    parts.map((part) => {
      const { color, backgroundColor, borderTopStyle, borderTopColor } = getComputedStyle(part);
      const border = borderTopStyle === "none" ? "none" : `${borderTopStyle} ${borderTopColor}`;
      return `${part.localName}.${part.className}: ${color} on ${backgroundColor}, border ${border}`;
    }),
  );

async function expectDarkThemeUnderDarkReader(element) {
  const page = element.page();
  const light = await looks(element);
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await looks(element);
  expect(dark).not.toEqual(light);
  await page.emulateMedia({ colorScheme: "light" });
  await page.addScriptTag({ path: DARK_READER });
  await page.evaluate(() => DarkReader.enable({}));
  await expect.poll(() => looks(element)).toEqual(dark);
}

test("under Dark Reader, a game and a dialog have our dark colours", async ({ open }) => {
  const page = await open("#/play?tally=9?00???0&as=second");
  await button(page, "Progress").press("Enter");
  await page.getByRole("dialog").waitFor();
  await expectDarkThemeUnderDarkReader(page.locator("fair-tally"));
});

test("under Dark Reader, an embedded element has our dark colours", async ({ host }) => {
  const element = await host(`<meta name="color-scheme" content="light dark">
    <fair-tally compact rule="shown" tally="9?0?1???"></fair-tally>`);
  await element.locator(".bars").waitFor();
  await expectDarkThemeUnderDarkReader(element);
});
