// Finds the browsers and compilers that the tests use.

import { join } from "node:path";
import { ask, root, which } from "../www/scripts/shell.js";

/** `npm test` links a Chromium that works under this name. */
export const CHROMIUM = process.env.CHROMIUM ?? join(root, "node_modules/.bin/test-chromium");
export const FIREFOX =
  process.env.FIREFOX ??
  which("firefox-esr", "firefox") ??
  "/Applications/Firefox.app/Contents/MacOS/firefox";

const opensAPage = (engine) => !!ask("node", "tests/try-browser.js", engine);

/** The tools that a machine may lack. `tests/slow.js` skips the tests that need a missing one. */
export const OPTIONAL = {
  python: {
    works: () => !!ask("python3", "-c", "from functools import cache; print(1)"),
    advice: "Python. Install Python 3.9 or newer, as `python3`.",
  },
  java: {
    works: () => !!ask("javac", "-version"),
    advice: "Java. Install JDK 11 or newer.",
  },
  cpp: {
    works: () => !!ask("c++", "--version"),
    advice: "C++. Install g++ 11 or clang++ 13, or newer, as `c++`.",
  },
  firefox: {
    works: () => opensAPage("firefox"),
    advice: "Firefox. Install it, though not as a snap, or set FIREFOX to its path.",
  },
  webkit: {
    works: () => !!which("WebKitWebDriver") && !!which("Xvfb") && opensAPage("webkit"),
    advice: "WebKit. It needs Linux, with the packages webkit2gtk-driver and xvfb.",
  },
};

/**
 * Checks each optional tool, and returns the names of those that are missing. This also tells the
 * tests that this process starts, and lists what they skipped when this process ends.
 */
export function findMissingTools() {
  const missing = Object.keys(OPTIONAL).filter((tool) => !OPTIONAL[tool].works());
  const notes = missing.map((tool) => `the tests that need ${OPTIONAL[tool].advice}`);
  if (process.env.FAIR_TALLY_STRICT && missing.length > 0) {
    throw new Error(notes.map((note) => `A strict run can't skip ${note}`).join("\n"));
  }
  process.env.FAIR_TALLY_MISSING = missing.join();
  process.once("exit", () => {
    for (const note of notes) console.error(`Skipped ${note}`);
  });
  return missing;
}

/** Returns the reason to skip a test that needs `tool`, or false if the tool is there. */
export function skipWithout(tool) {
  return !!process.env.FAIR_TALLY_MISSING?.split(",").includes(tool) && `needs ${tool}`;
}
