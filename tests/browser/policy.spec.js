// The element under a host's Content-Security-Policy, and where it can't start.

import { readFileSync } from "node:fs";
import { button, digit, expect, solution, status, test, viewTab, writeCode } from "./fixtures.js";

const DOC = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
const [POLICY, TRUSTED] = [...DOC.matchAll(/```csp\n([^`]*)/g)].map(([, policy]) =>
  policy.replaceAll("\n", " "),
);

/** Starts to collect the directives that the page violates. Returns a function to read them. */
async function watchViolations(page) {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", ({ violatedDirective, sourceFile }) => {
      // When someone types over coloured text, Chromium itself adds a style to keep the colour.
      const harmless = violatedDirective === "style-src-attr" && !sourceFile;
      // The browser's request for the host's icon violates `img-src`, which isn't our doing.
      if (!harmless && violatedDirective !== "img-src") window.violations.push(violatedDirective);
    });
  });
  return () => page.evaluate(() => window.violations);
}

async function expectAccepted(element, language, file) {
  await button(element, language).click();
  await writeCode(element.page(), solution(file));
  await button(element, "Submit").click();
  await expect(status(element)).toContainText("Accepted", { timeout: 90_000 });
}

// The Trusted Types policy is the stricter of the two, so only that test needs to use every feature.
// The sandbox is tested under both, because its frame has another script under Trusted Types.
test("code is judged under the documented policy @firefox @main", async ({ host, page }) => {
  const violations = await watchViolations(page);
  const element = await host('<fair-tally view="code"></fair-tally>', POLICY);
  await expectAccepted(element, "TypeScript", "sumGame.ts");
  expect(await violations()).toEqual([]);
});

test("everything works under Trusted Types, with one report @firefox", async ({ host, page }) => {
  const violations = await watchViolations(page);
  const element = await host('<fair-tally tally="31??" theme="host"></fair-tally>', TRUSTED);
  for (const name of [
    "Why?",
    "Next step",
    /^Check it/,
    "Solutions",
    /^The idea/,
    "Share",
    "Embed",
    "Close",
    "Progress",
    "Close",
  ]) {
    await button(element, name).click();
  }
  await element.locator("mark").waitFor();
  await viewTab(element, "Play").click();
  await digit(element, 9).click();
  await viewTab(element, "Drill").click();
  await viewTab(element, "Code").click();
  await button(element, "Rust").click();
  await button(element, "Submit").click();
  await element.locator("#by-file .snippet").waitFor();
  await expectAccepted(element, "TypeScript", "sumGame.ts");
  await expectAccepted(element, "Python", "sum_game.py");
  expect(await violations()).toEqual(["require-trusted-types-for"]);
});

test("Trusted Types without our name get a message that says so", async ({ host }) => {
  const element = await host("<fair-tally></fair-tally>", TRUSTED.replace("fair-tally", "theirs"));
  await expect(element.getByRole("alert")).toHaveText(/can't start.*fair-tally in trusted-types/);
});

test("Trusted Types without the second hash get a message that says so", async ({ host }) => {
  const policy = `${POLICY}; require-trusted-types-for 'script'`;
  const element = await host('<fair-tally view="code"></fair-tally>', policy);
  await button(element, "JavaScript").click();
  await button(element, "Run").click();
  await expect(element.getByRole("alert")).toContainText("second hash in script-src");
});

test("a host that lists others' names but requires none still works", async ({ host }) => {
  const policy = `${POLICY}; trusted-types theirs`;
  const element = await host('<fair-tally tally="31??"></fair-tally>', policy);
  await expect(status(element)).toContainText("First clerk wins");
});

test("a host with a default policy can run code", async ({ host, page }) => {
  await page.addInitScript(() => {
    if (top === self) trustedTypes.createPolicy("default", { createHTML: () => "cleaned" });
  });
  const element = await host('<fair-tally view="code"></fair-tally>', `${TRUSTED} default`);
  await button(element, "JavaScript").click();
  await writeCode(page, solution("sumGame.js"));
  await button(element, "Submit").click();
  await expect(status(element)).toContainText("Accepted");
});

for (const [missing, says] of [
  ["'wasm-unsafe-eval'", "'wasm-unsafe-eval'"],
  ["connect-src 'self';", "connect-src"],
  [/'sha256.*?'/, "hash in script-src"],
  ["worker-src blob:", "blob: in worker-src"],
]) {
  test(`a policy without ${missing} gets a message that says so @firefox`, async ({
    host,
    page,
  }) => {
    const isSilent = says.includes("hash");
    if (isSilent) await page.clock.install();
    const element = await host(
      '<fair-tally view="code"></fair-tally>',
      POLICY.replace(missing, ""),
    );
    if (/hash|worker/.test(says)) {
      await button(element, "JavaScript").click();
      await button(element, "Run").click();
    }
    await expect(async () => {
      // A frame whose script is blocked sends no message, so the page gives up after five seconds.
      if (isSilent) await page.clock.fastForward(5000);
      expect((await element.getByRole("alert").allTextContents()).join()).toContain(says);
    }).toPass({ timeout: 15_000 });
  });
}

test("an old browser gets a message that says so", async ({ host, page }) => {
  await page.addInitScript(() => {
    WebAssembly.instantiateStreaming = () =>
      Promise.reject(new WebAssembly.CompileError("invalid opcode"));
  });
  await expect((await host("<fair-tally></fair-tally>")).getByRole("alert")).toContainText("SIMD");
});
