// Accessibility: axe-core, zoom, forced colours and reduced motion.

import axe from "axe-core";
import { button, digit, expect, test, viewTab } from "./fixtures.js";
import { useFont } from "./font.js";
import { SCENES } from "./scenes.js";

async function violations(page) {
  const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
  return page.evaluate(async (options) => {
    const { violations } = await window.axe.run(options);
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, options);
}

/** Lists controls that are too small, and anything that sticks out sideways. Links may be small. */
const misfits = (page) =>
  page.locator(".app *").evaluateAll((all) => {
    const isSmall = (node, { width, height }) =>
      node.matches("button, .switch, .file, textarea, #worth, select, [type=range]") &&
      Math.min(width, height) < (node.matches(".cell") ? 23.9 : 43.9);
    const sticksOut = (node, { left, right }) =>
      (left < 0 || right > innerWidth) && !node.closest(".listing code, .cm-editor");
    const { scrollWidth } = document.documentElement;
    return all
      .filter((node) => [isSmall, sticksOut].some((is) => is(node, node.getBoundingClientRect())))
      .map((node) => node.outerHTML.slice(0, 100))
      .concat(scrollWidth > innerWidth ? [`the page is ${scrollWidth} px wide`] : []);
  });

for (const [name, show] of Object.entries(SCENES)) {
  test(`${name}: passes axe, and fits at any zoom`, async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await show({ page, open });
    await page.evaluate(axe.source);
    // A window of 1,280 px is 640 wide at 200% zoom, and 320 at 400%.
    for (const width of [1280, 640, 320]) {
      await page.setViewportSize({ width, height: 720 });
      expect.soft(await misfits(page), `${width} px`).toEqual([]);
      if (width === 640) continue;
      await page.emulateMedia({ colorScheme: width === 320 ? "dark" : "light" });
      expect.soft(await violations(page), `${width} px`).toEqual([]);
    }
    await useFont(page, "fallback");
    expect.soft(await misfits(page), "320 px, in the fallback font").toEqual([]);
  });
}

test("the bars and tiles move, but not with reduced motion", async ({ page, open }) => {
  const moving = () =>
    digit(page, 9).evaluate((nine) => {
      const root = nine.getRootNode();
      // A transition needs a computed style to start from, so force a layout first.
      root.host.getBoundingClientRect();
      nine.click();
      return root.getAnimations().map(({ effect }) => effect.target.localName);
    });
  await open("#/play?tally=1???1???&as=both");
  expect(await moving()).toEqual(expect.arrayContaining(["rect", "span"]));
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await moving()).toEqual([]);
});

test("forced colours still show the bars, and what is chosen", async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  const style = (locator, name) =>
    locator.first().evaluate((node, name) => getComputedStyle(node)[name], name);
  await open("#/play?tally=9???1???&as=first&theme=light");
  await page.locator("#more").click();
  for (const [chosen, other] of [
    ["First clerk", "Second clerk"],
    ["Play", "Solve"],
    [/^Mark at character 2/, /^Mark at character 3/],
  ]) {
    const control = (name) => button(page, name).or(page.getByRole("link", { name, exact: true }));
    const look = (name) => style(control(name), "backgroundColor");
    expect(await look(chosen)).not.toBe(await look(other));
  }

  // Forced colours don't apply to an SVG, so the bars must ask for system colours themselves.
  const [paper, ink] = await Promise.all(
    ["backgroundColor", "color"].map((name) => style(page.locator(".card"), name)),
  );
  const part = (selector, name) => style(page.locator(`.bars ${selector}`), name);
  expect(await part(".digits rect", "fill")).toBe(ink);
  expect(await part(".digits text", "fill")).toBe(paper);
  expect(await part(".reach rect", "fill")).toBe(paper);
  expect(await part(".reach rect", "stroke")).not.toBe(paper);
  await viewTab(page, "Solve").click();
  await button(page, "Why?").click();
  expect([paper, ink]).not.toContain(await part(".worth rect", "fill"));
  expect(await part(".guide", "fill")).toBe(ink);
});
