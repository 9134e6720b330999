// The element in an article: its size, its theme and its properties.

import { readFileSync } from "node:fs";
import { button, cells, digit, expect, setAttribute, status, test } from "./fixtures.js";

test("a compact game on 8 characters is at most 360 px tall at 640 px @firefox", async ({
  host,
  page,
}) => {
  const games = ["?3295???", "9?0??0?0", "????????", "1234567?"].flatMap((tally) =>
    ["first", "second", "both"].map((seat) => `tally="${tally}" as="${seat}"`),
  );
  const all = await host(
    `<body style="width: 640px">${games.map((game) => `<fair-tally compact view="play" ${game}></fair-tally>`).join("")}`,
  );
  await expect(all.locator(".view")).toHaveCount(games.length);
  await expect(all.locator("#head, #views, #foot, #next-step")).toHaveCount(0);
  const playAll = (key) =>
    all.evaluateAll(
      (elements, key) =>
        elements.flatMap((element) => {
          const find = (selector) => element.shadowRoot.querySelector(selector);
          const look = () => ({ height: element.offsetHeight, text: find(".card").textContent });
          element.storageKey = `${key} ${element.storageKey}`;
          const seen = [look()];
          while (find("#pad")) {
            find("#pad").children[key].click();
            seen.push(look());
          }
          return seen;
        }),
      key,
    );
  const seen = [...(await playAll(0)), ...(await playAll(9))];
  // The game uses other words once the learner knows the rule, so play again after revealing it.
  await page.evaluate(() => {
    for (const element of document.querySelectorAll("fair-tally")) element.storageKey = "";
  });
  await all.evaluateAll((elements) => {
    const other = Object.assign(elements[0], { view: "solve" });
    other.shadowRoot.querySelector("#why").click();
    other.view = "play";
  });
  await expect(all.last().locator(".worth").first()).toBeVisible();
  seen.push(...(await playAll(4)));
  for (const end of ["You win", "You lose", "was the mistake"]) {
    expect(
      seen.some(({ text }) => text.includes(end)),
      end,
    ).toBe(true);
  }
  expect(seen.filter(({ height }) => height > 360)).toEqual([]);
});

test('theme="host" follows the inherited scheme, and is what compact means @firefox', async ({
  host,
}) => {
  const all = await host(`<body style="color-scheme: light"><fair-tally theme="host"></fair-tally>
    <fair-tally compact></fair-tally><fair-tally compact theme="dark"></fair-tally><fair-tally></fair-tally>`);
  await expect(all.locator("#answer")).toHaveCount(4);
  const areDark = () =>
    all
      .locator("#answer")
      .evaluateAll((cards) =>
        cards.map((card) => getComputedStyle(card).backgroundColor.match(/\d+/)[0] < 128),
      );
  expect(await areDark()).toEqual([false, false, true, false]);
  await all.first().evaluate(() => document.body.style.setProperty("color-scheme", "dark"));
  expect(await areDark()).toEqual([true, true, true, false]);
});

test("each attribute has a property that reflects it, even if set early", async ({ host }) => {
  const rust = readFileSync(new URL("../../src/reading/link.rs", import.meta.url), "utf8");
  const variants = /pub enum Key \{(.*?)\}/s.exec(rust)[1].match(/\w+(?=,$)/gm);
  const attributes = variants.map((name) => name.replace(/(?<=.)[A-Z]/g, "-$&").toLowerCase());
  const element = await host(`<fair-tally></fair-tally><script>
    Object.assign(document.querySelector("fair-tally"), { tally: "47?3?8", hideSolutions: true });
  </script>`);
  await expect(status(element)).toContainText("Second clerk wins");
  await expect(element).toHaveAttribute("hide-solutions", "");
  await expect(button(element, "Solutions")).toHaveCount(0);
  await element.evaluate((node) => Object.assign(node, { tally: "31??", hideSolutions: false }));
  await expect(status(element)).toContainText("First clerk wins");
  await expect(button(element, "Solutions")).toBeVisible();
  await setAttribute(element, "tallies", "900??0");
  await setAttribute(element, "view", "drill");
  expect(await cells(element)).toBe("900??0");

  const observed = await element.evaluate((node) => node.constructor.observedAttributes);
  expect(observed.toSorted()).toEqual(attributes.toSorted());
  for (const attribute of attributes) {
    const property = attribute.replace(/-./g, (pair) => pair[1].toUpperCase());
    const seen = await element.evaluate(
      (node, [attribute, property]) => {
        node[property] = "x";
        const set = [node.getAttribute(attribute), node[property]];
        node.removeAttribute(attribute);
        return [...set, node[property]];
      },
      [attribute, property],
    );
    const isFlag = ["path", "proof", "compact", "hide-solutions"].includes(attribute);
    expect(seen, attribute).toEqual(isFlag ? ["", true, false] : ["x", "x", ""]);
  }
});

test("it keeps its width as a flex item, a grid item or a float @firefox", async ({
  host,
  page,
}) => {
  const layouts = [
    ["display: flex", ""],
    ["display: flex; flex-direction: column; align-items: center", ""],
    ["display: grid; justify-items: start", ""],
    ["display: grid; grid-template-columns: auto auto; justify-content: start", ""],
    ["display: flow-root", "float: right"],
    ["", "display: inline-block"],
  ];
  const all = await host(
    layouts
      .map(([outer, own]) => `<div style="${outer}"><fair-tally compact style="${own}"></div>`)
      .join(""),
  );
  await expect(all.locator(".view")).toHaveCount(layouts.length);
  for (const [width, least] of [
    [1200, 560],
    [320, 280],
  ]) {
    await page.setViewportSize({ width, height: 700 });
    const widths = await all.locator(".app").evaluateAll((all) => all.map((n) => n.offsetWidth));
    for (const [n, own] of widths.entries()) {
      expect.soft(own, layouts[n].join()).toBeGreaterThanOrEqual(least);
      expect.soft(own, layouts[n].join()).toBeLessThanOrEqual(width - 16);
    }
  }
});

test("the example article works, and counts results @main", async ({ page, open }) => {
  await open("example.html");
  const all = page.locator("fair-tally");
  await expect(all.locator(".compact")).toHaveCount(4);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await digit(all.first(), 9).click();
  await expect(page.locator("#score")).toHaveText("1");
  await expect(all.last().locator("#prompt")).toContainText("1 of 5");
});
