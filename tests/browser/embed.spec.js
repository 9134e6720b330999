import { readFileSync } from "node:fs";
import {
  test as base,
  box,
  button,
  editor,
  expect,
  solution,
  status,
  stored,
  writeCode,
} from "./fixtures.js";

const DOC = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
const POLICY = /```csp\n([^`]*)/.exec(DOC)[1].replaceAll("\n", " ");

const test = base.extend({
  /** Opens someone else's page, which holds `html` and our script. */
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

const setAttribute = (element, name, value) =>
  element.evaluate((node, pair) => node.setAttribute(...pair), [name, value]);

test("elements are independent, and leave the host alone", async ({ host, page }) => {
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
  expect(
    await page.evaluate(async () => [
      document.adoptedStyleSheets.length,
      document.styleSheets.length,
      (await navigator.serviceWorker.getRegistrations()).length,
    ]),
  ).toEqual([0, 0, 0]);
});

test("attributes change while it is live", async ({ host }) => {
  const element = await host('<fair-tally views="solve,play,drill" hide-solutions></fair-tally>');
  await setAttribute(element, "tally", "47?3?8");
  await expect(status(element)).toContainText("Second clerk wins");
  await expect(element.getByText("Solutions", { exact: true })).toHaveCount(0);
  await expect(button(element, "Code")).toHaveCount(0);
  await element.evaluate((node) => node.removeAttribute("hide-solutions"));
  await expect(element.getByText("Solutions", { exact: true })).toBeVisible();
  await setAttribute(element, "view", "play");
  await setAttribute(element, "as", "second");
  await expect(status(element)).toContainText("The computer wrote");
  await setAttribute(element, "tally", "????");
  await expect(element.getByRole("button", { name: /^Mark/ })).toHaveCount(3);
  await setAttribute(element, "views", "drill");
  await setAttribute(element, "seed", "<b>");
  await expect(element.getByText("set “<b>”")).toBeVisible();
  await setAttribute(element, "theme", "dark");
  await expect(element.locator(".app")).toHaveCSS("background-color", "rgb(21, 24, 29)");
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

test("typing never reaches the host's shortcuts", async ({ host, page }) => {
  const element = await host(`<fair-tally></fair-tally><script>heard = "";
    for (const name of ["keydown", "keypress", "keyup"]) addEventListener(name, (event) => heard += event.key);</script>`);
  await box(element).pressSequentially("?/");
  await button(element, "Code").click();
  await button(element, "JavaScript").click();
  await editor(element).pressSequentially("?/");
  expect(await page.evaluate(() => window.heard)).toBe("");
});

test("moving changes nothing, and removing leaks nothing, even mid-run @chromium", async ({
  host,
  page,
}) => {
  const element = await host('<fair-tally tally="900??0"></fair-tally><p></p>');
  await element.getByText("Why?").click();
  await button(element, "Play steps").click();
  await element.evaluate((node) => document.querySelector("p").append(node));
  await expect(button(element, "Pause")).toBeVisible();
  await button(element, "Code").click();
  await button(element, "JavaScript").click();
  await writeCode(page, "for (;;);");

  const cdp = await page.context().newCDPSession(page);
  const cycle = () =>
    page.evaluate(async () => {
      document.querySelector("fair-tally")?.remove();
      for (const [view, opener, starter] of [
        ["solve", "#why summary", "#animate"],
        ["code", ".cm-content", "#submit"],
      ]) {
        const node = document.createElement("fair-tally");
        node.setAttribute("view", view);
        node.setAttribute("tally", "????");
        document.body.append(node);
        const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
        for (const selector of [opener, starter]) {
          while (!node.shadowRoot.querySelector(selector)) await pause(10);
          node.shadowRoot.querySelector(selector).click();
        }
        await pause(view === "code" ? 300 : 0);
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
  for (let n = 0; n < 4; n++) await cycle();
  expect(await listeners()).toBe(before.listeners);
  await expect.poll(nodes).toBeLessThan(before.nodes + 100);
  expect(page.frames()).toHaveLength(1);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a host may remove the element from its result listener", async ({ host, page }) => {
  const element = await host(`<fair-tally view="play" tally="?0"></fair-tally>
    <script>addEventListener("fair-tally-result", ({ target }) => { target.setAttribute("tally", "??"); target.remove(); });</script>`);
  await button(element, "5").click();
  await expect(element).toHaveCount(0);
  expect(JSON.parse(await stored(page)).counts[0].right).toEqual([0, 1, 0, 0]);
});

test("wasm may come under a wrong content type", async ({ host, site }) => {
  site.before = (request, response) => {
    if (request.url.endsWith(".wasm")) response.setHeader("content-type", "text/plain");
  };
  await expect(status(await host('<fair-tally tally="??"></fair-tally>'))).toContainText(
    "Second clerk wins",
  );
});

test("it works in a cross-site frame where reading localStorage throws", async ({ page, site }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  site.pages["/frame"] =
    `<iframe width="900" height="900" src="${site.url}index.html#/code?views=code"></iframe>`;
  await page.goto(`${site.origin.replace("127.0.0.1", "localhost")}/frame`);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByText("Progress isn't being saved")).toBeVisible();
  // Playwright can't send Firefox real input in a cross-site frame.
  await button(frame, "JavaScript").dispatchEvent("click");
  await button(frame, "Submit").dispatchEvent("click");
  await expect(status(frame)).toContainText("Your function returned undefined");
  expect(site.requests.join()).not.toContain("sw.js");
});

test("everything works under the documented policy", async ({ host, page }) => {
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", ({ violatedDirective, sourceFile }) => {
      // Typing over coloured text, Chromium itself tries to keep the colour. No script is involved.
      const harmless = violatedDirective === "style-src-attr" && !sourceFile;
      // The host's own icon is none of our business.
      if (!harmless && violatedDirective !== "img-src") reportError(violatedDirective);
    }),
  );
  const element = await host('<fair-tally view="code"></fair-tally>', POLICY);
  for (const [language, file] of [
    ["TypeScript", "sumGame.ts"],
    ["Python", "sum_game.py"],
  ]) {
    await button(element, language).click();
    await writeCode(page, solution(file));
    await button(element, "Submit").click();
    await expect(status(element)).toContainText("Accepted", { timeout: 90_000 });
  }
});

for (const [missing, says] of [
  ["'wasm-unsafe-eval'", "needs 'wasm-unsafe-eval'"],
  ["connect-src 'self';", "connect-src"],
  [/'sha256.*?'/, "hash in script-src"],
  ["worker-src blob:", "blob: in worker-src"],
]) {
  test(`a policy without ${missing} gets a message that says so`, async ({ host }) => {
    const element = await host(
      '<fair-tally view="code"></fair-tally>',
      POLICY.replace(missing, ""),
    );
    if (/hash|worker/.test(says)) {
      await button(element, "JavaScript").click();
      await button(element, "Run").click();
    }
    await expect(element.getByRole("alert")).toContainText(says);
  });
}

test("an old browser gets a message that says so", async ({ host, page }) => {
  await page.addInitScript(() => {
    WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError("invalid opcode"));
  });
  await expect((await host("<fair-tally></fair-tally>")).getByRole("alert")).toContainText("SIMD");
});

test("Share's snippets reopen what is on screen", async ({ open, site }) => {
  const page = await open("#/play?tally=31??&as=second");
  await button(page, "Share").click();
  await page.getByLabel("Only this view").check();
  const [, element, iframe] = await page.locator(".snippet code").allTextContents();
  site.pages["/shared"] = `<!doctype html>${element}${iframe}`;
  await page.goto(`${site.origin}/shared`);
  for (const scope of [page, page.frameLocator("iframe")]) {
    await expect(scope.getByText("You are the second clerk")).toBeVisible();
    await expect(box(scope)).toHaveValue("31??");
    await expect(button(scope, "Solve")).toHaveCount(0);
  }
});

test("the example page counts results", async ({ page, site }) => {
  await page.goto(`${site.url}example.html`);
  await button(page, "Play it out").click();
  await expect(page.locator("#score")).toHaveText("1");
});
