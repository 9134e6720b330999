// The element in someone else's page. It leaves that page alone, and can be moved or removed cleanly.

import { holdLongTimers } from "../timers.js";
import {
  allowClipboard,
  box,
  button,
  cells,
  digit,
  editor,
  expect,
  figure,
  marks,
  openProgress,
  status,
  stored,
  test,
  viewTab,
  writeCode,
} from "./fixtures.js";

test.describe("where service workers are allowed", () => {
  test.use({ serviceWorkers: "allow" });

  test("the page registers one, but no element or frame does", async ({
    host,
    page,
    open,
    site,
  }) => {
    await page.addInitScript(() => {
      if (!navigator.serviceWorker) return;
      const { register } = ServiceWorkerContainer.prototype;
      ServiceWorkerContainer.prototype.register = function (...args) {
        sessionStorage.registered = true;
        return register.apply(this, args);
      };
    });
    const hasRegistered = () => page.evaluate(() => "registered" in sessionStorage);
    const element = await host(`<fair-tally></fair-tally><iframe src="${site.url}"></iframe>`);
    for (const scope of [element, page.frameLocator("iframe")]) {
      await box(scope).fill("??");
      await expect(status(scope)).toContainText("Second clerk wins");
    }
    expect(await hasRegistered()).toBe(false);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect(site.requests.join()).not.toContain("sw.js");
    await open();
    await expect.poll(hasRegistered).toBe(true);
  });
});

test("elements are independent, and leave the host alone @main", async ({ host, page }) => {
  const all = await host(
    '<fair-tally tally="31??"></fair-tally><fair-tally></fair-tally><fair-tally storage-key="b"></fair-tally>',
  );
  await expect(status(all.first())).toContainText("First clerk wins");
  await expect(box(all.nth(1))).toHaveValue("");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await all.first().getByLabel("Guess first").check();
  await expect(all.nth(1).getByLabel("Guess first")).toBeChecked();
  await expect(all.nth(2).getByLabel("Guess first")).not.toBeChecked();
  await box(all.nth(2)).pressSequentially("??\n");
  await button(all.nth(2), "Play").click();
  await expect.poll(() => stored(page, "fair-tally:b")).toContain('"??"');
  expect(await stored(page)).not.toContain('"??"');
  expect(page.url()).toMatch(/week#theirs$/);
  const sheets = () => [...document.adoptedStyleSheets, ...document.styleSheets].length;
  expect(await page.evaluate(sheets)).toBe(0);
});

test("styles cross only as custom properties", async ({ host, page }) => {
  const plain = await host('<fair-tally tally="31??" style="width: 600px"></fair-tally>');
  await expect(status(plain)).toContainText("wins");
  const { height } = await plain.locator(".app").boundingBox();
  const element = await host(`<style>html { font-size: 62.5% } body { direction: rtl }
    * { color: red !important; font: italic 30px/3 serif; letter-spacing: 4px; text-transform: uppercase; --text: red }
    fair-tally { width: 600px; --fair-tally-first: rgb(1, 2, 3) }</style><fair-tally tally="31??"></fair-tally><button class="primary">x</button>`);
  await page.reload();
  await expect(element.locator(".headline")).toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(element.locator(".brand")).toHaveCSS("color", "rgb(30, 37, 48)");
  expect((await element.locator(".app").boundingBox()).height).toBe(height);
  await expect(page.locator("body > button")).toHaveCSS("border-radius", "0px");
});

test("an element has its host's font, or the one that the host names", async ({ host, site }) => {
  const all = await host(`<body style="font-family: cursive"><fair-tally tally="31??"></fair-tally>
    <fair-tally tally="31??" style="--fair-tally-font: fantasy"></fair-tally>`);
  for (const [n, font] of ["cursive", "fantasy"].entries()) {
    for (const part of [".headline", ".cell", "#why"]) {
      await expect(all.nth(n).locator(part).first()).toHaveCSS("font-family", font);
    }
  }
  expect(site.requests.join()).not.toContain(".woff2");
});

test("typing never reaches the host's shortcuts", async ({ host, page }) => {
  const element = await host(`<fair-tally></fair-tally><script>heard = "";
    for (const name of ["keydown", "keypress", "keyup"]) addEventListener(name, (event) => heard += event.key);</script>`);
  await box(element).pressSequentially("?/");
  await viewTab(element, "Code").click();
  await button(element, "JavaScript").click();
  await editor(element).pressSequentially("?/");
  expect(await page.evaluate(() => window.heard)).toBe("");
});

test("the host hears the keys that the element doesn't use @firefox", async ({ host, page }) => {
  const element =
    await host(`<fair-tally view="play" tally="31????"></fair-tally><script>heard = [];
    for (const name of ["keydown", "keyup"]) addEventListener(name, (event) => heard.push(event.key));</script>`);
  await marks(element).first().click();
  for (const key of ["PageDown", "7", "ArrowRight", "n"]) await page.keyboard.press(key);
  await viewTab(element, "Solve").press("Space");
  await box(element).press("PageUp");
  const twice = (key) => [key, key];
  expect(await page.evaluate(() => window.heard)).toEqual(
    ["PageDown", "n", "PageUp"].flatMap(twice),
  );
});

test("with storage blocked, a compact game still fits Share's frame", async ({ page, open }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await page.setViewportSize({ width: 340, height: 440 });
  await open("#/play?tally=31????&compact");
  await page.keyboard.press("7");
  await expect(page.locator("#unsaved")).toContainText("isn't being saved");
  await expect(page.locator("#pad")).toBeInViewport({ ratio: 1 });
  const [pad, notice] = await Promise.all(
    ["#pad", "#unsaved"].map((id) => page.locator(id).boundingBox()),
  );
  expect(notice.y).toBeGreaterThan(pad.y);
  expect(notice.height).toBeLessThanOrEqual(44);
});

test("moving changes nothing, and removing leaks nothing, even mid-Submit", async ({
  host,
  page,
}) => {
  const element = await host('<fair-tally tally="900??0"></fair-tally><p></p>');
  await button(element, "Why?").click();
  // The steps must still be playing after the move, and each Submit still running at the removal.
  await page.evaluate(holdLongTimers);
  await button(element, "Auto-play").click();
  await element.evaluate((node) => document.querySelector("p").append(node));
  await expect(button(element, "Pause")).toBeVisible();
  await viewTab(element, "Code").click();
  await button(element, "JavaScript").click();
  await writeCode(page, "for (;;);");

  const cdp = await page.context().newCDPSession(page);
  const cycle = () =>
    page.evaluate(async () => {
      document.querySelector("fair-tally")?.remove();
      for (const [view, opener, starter] of [
        ["solve", "#why", "#animate"],
        ["code", ".cm-content", "#submit"],
      ]) {
        const node = document.createElement("fair-tally");
        Object.assign(node, { view, tally: "????" });
        document.body.append(node);
        const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
        for (const selector of [opener, starter]) {
          while (!node.shadowRoot.querySelector(selector)) await pause(10);
          node.shadowRoot.querySelector(selector).click();
        }
        while (view === "code" && !document.querySelector("iframe")) await pause(10);
        await pause(view === "code" ? 100 : 0);
        node.remove();
        await pause(50);
      }
    });
  const listeners = async () => {
    const { result } = await cdp.send("Runtime.evaluate", { expression: "window" });
    return (await cdp.send("DOMDebugger.getEventListeners", { objectId: result.objectId }))
      .listeners.length;
  };
  const nodes = async () => {
    await cdp.send("HeapProfiler.collectGarbage");
    return (await cdp.send("Memory.getDOMCounters")).nodes;
  };
  await cycle();
  const before = { listeners: await listeners(), nodes: await nodes() };
  for (let n = 0; n < 3; n++) await cycle();
  await expect.poll(listeners).toBeLessThanOrEqual(before.listeners);
  await expect.poll(nodes).toBeLessThan(before.nodes + 100);
  await expect.poll(() => page.frames().length).toBe(1);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a host may remove the element from its result listener", async ({ host, page, open }) => {
  const element = await host(`<fair-tally view="play" tally="?0"></fair-tally>
    <script>addEventListener("fair-tally-result", ({ target }) => { target.setAttribute("tally", "??"); target.remove(); });</script>`);
  await digit(element, 5).click();
  await expect(element).toHaveCount(0);
  await openProgress(await open());
  await expect(figure(page, "Games won")).toHaveText("1 of 1");
});

test("it goes on working in another document @firefox", async ({ host, page }) => {
  const element = await host(`<fair-tally view="play" tally="????" as="both"></fair-tally>
    <iframe width="800" height="700" srcdoc="<p>"></iframe>`);
  await digit(element, 1).click();
  await element.evaluate((node) => frames[0].document.body.append(node));
  const moved = page.frameLocator("iframe").locator("fair-tally");
  await digit(moved, 2).click();
  await page.keyboard.press("3");
  expect(await cells(moved)).toBe("123?");
  await expect(moved.locator(".card")).toHaveCSS("display", "grid");

  // The editor adds its own styles and listeners to a document, so it needs checking separately.
  await viewTab(moved, "Code").click();
  await button(moved, "JavaScript").click();
  await expect(moved.locator(".cm-scroller")).toHaveCSS("display", "flex");
  await page.evaluate(() => document.body.append(frames[0].document.querySelector("fair-tally")));
  await expect(element.locator(".cm-scroller")).toHaveCSS("display", "flex");
  await writeCode(page, "const sumGame = () => true;");
  await button(element, "Submit").click();
  await expect(status(element)).toContainText("Wrong answer");
});

test("a framed page adds nothing to its host's Back button", async ({ host, page, site }) => {
  await host(`<iframe width="900" height="700" src="${site.url}#/solve?tally=31??"></iframe>`);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("#foot")).toContainText("this browser only");
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  for (const view of ["Play", "Drill"]) await viewTab(frame, view).click();
  await expect(frame.locator("#drill-view")).toBeVisible();
  expect(await entries()).toBe(before);
});

test("a cross-site frame doesn't promise that progress will last @firefox", async ({
  page,
  site,
}) => {
  site.pages["/frame"] =
    `<iframe width="900" height="900" src="${site.url}index.html#/code?views=code"></iframe>`;
  await page.goto(`${site.origin.replace("127.0.0.1", "localhost")}/frame`);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("#foot")).toContainText("may delete your progress");
  // Playwright can't send Firefox real input in a cross-site frame.
  await button(frame, "JavaScript").dispatchEvent("click");
  await button(frame, "Submit").dispatchEvent("click");
  await expect(status(frame)).toContainText("undefined");
});

test("a compact frame with the light theme stays light for a reader in dark mode", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 640, height: 520 });
  const belowTheCard = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    return page.screenshot({ clip: { x: 0, y: 500, width: 640, height: 20 } });
  };
  await open("#/play?tally=31%3F%3F&compact&theme=light");
  expect(await belowTheCard("dark")).toEqual(await belowTheCard("light"));
});

test("Share's snippets reopen what is on screen @main", async ({ open, site }) => {
  const page = await open("#/play?tally=31??&as=first");
  await page.locator("#more").click();
  await button(page, "Two players").click();
  await allowClipboard(page);
  await button(page, "Share").click();
  const reopen = async () => {
    await button(page, "Embed").click();
    site.pages["/shared"] = "<!doctype html>";
    for (const tag of ["element", "iframe"]) {
      await button(page, `Copy the ${tag}`).click();
      await expect(page.getByText("Copied")).toBeVisible();
      site.pages["/shared"] += await page.evaluate(() => navigator.clipboard.readText());
    }
    await page.goto(`${site.origin}/shared`);
    return [page, page.frameLocator("iframe")];
  };
  await page.getByLabel("Compact").check();
  for (const scope of await reopen()) {
    await expect(status(scope)).toContainText("First clerk to move");
    expect(await cells(scope)).toBe("31??");
    await expect(viewTab(scope, "Solve")).toHaveCount(0);
  }

  await button(await open(), "Share").click();
  await button(page, "Set for a class").click();
  await page.locator("#list").pressSequentially("900??0\n6?24");
  for (const scope of await reopen()) {
    await expect(scope.locator("#prompt")).toContainText("1 of 2");
    expect(await cells(scope)).toBe("900??0");
  }
});
