// Finds or installs the tools that the tests need, and tells the tests which of them are missing.

import { existsSync } from "node:fs";
import { ask, say, which } from "./shell.js";
import { apt, installer, provide, rustup, tryToProvide } from "./sources.js";

/**
 * Whether a missing test tool or a Clippy warning fails the run. Normally it doesn't, but CI
 * (`.ci/run`) sets this variable.
 */
export const isStrict = !!process.env.FAIR_TALLY_STRICT;

/** @type {(engine: string) => boolean} */
const opensAPage = (engine) => !!ask("node", "tests/try-browser.js", engine);

/**
 * Returns a function that looks for a browser that works. That function leaves the browser's path
 * in the environment variable `CHROMIUM` or `FIREFOX`, where the tests read it.
 * @param {"chromium" | "firefox"} engine
 * @param {() => (string | undefined)[]} places Where to look, unless the user set that variable.
 * @returns {() => boolean}
 */
function browser(engine, places) {
  const variable = engine.toUpperCase();
  const chosen = process.env[variable];
  return () =>
    (chosen ? [chosen] : places()).some((path) => {
      process.env[variable] = path ?? "";
      return !!path && existsSync(path) && opensAPage(engine);
    });
}

/**
 * Finds or installs Chromium.
 * @param {...string} preferred Builds of Chromium to try first, such as `chromium-headless-shell`.
 * Each name is used both as a command and as a Debian package.
 */
export async function setUpChromium(...preferred) {
  const { chromium } = await import("@playwright/test");
  provide({
    name: "Chromium",
    isReady: browser("chromium", () => [
      ...[...preferred, "chromium", "chromium-browser", "google-chrome"].map((name) => which(name)),
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      chromium.executablePath(),
    ]),
    sources: [
      ...[...preferred, "chromium"].map((name) => apt(name)),
      installer("playwright", "install", "chromium"),
    ],
    advice: "Install it or Chrome, or set CHROMIUM to the path of one that starts.",
  });
}

/**
 * The optional tools. If one is missing, the tests that need it are skipped. The keys are the names
 * that those tests pass to `skipWithout`.
 * @type {Record<string, import("./sources.js").Tool>}
 */
const OPTIONAL = {
  python: {
    name: "Python",
    isReady: () => !!ask("python3", "-c", "from functools import cache; print(1)"),
    sources: [apt("python3")],
    advice: "Install Python 3.9 or newer, as `python3`.",
  },
  java: {
    name: "Java",
    isReady: () => !!ask("javac", "-version"),
    sources: [apt("default-jdk-headless")],
    advice: "Install JDK 11 or newer.",
  },
  cpp: {
    name: "C++",
    isReady: () => !!ask("c++", "--version"),
    sources: [apt("g++")],
    advice: "Install g++ 11 or clang++ 13, or newer, as `c++`.",
  },
  firefox: {
    name: "Firefox",
    isReady: browser("firefox", () => [
      which("firefox-esr"),
      which("firefox"),
      "/Applications/Firefox.app/Contents/MacOS/firefox",
    ]),
    sources: [apt("firefox-esr")],
    advice: "Install it, though not as a snap, or set FIREFOX to the path of one that starts.",
  },
  webkit: {
    name: "WebKit",
    isReady: () => !!which("WebKitWebDriver") && !!which("Xvfb") && opensAPage("webkit"),
    sources: [apt("webkit2gtk-driver", "xvfb")],
    advice: "It needs Linux, with the packages webkit2gtk-driver and xvfb.",
  },
};

/** @returns {string[]} The optional tools that are missing and couldn't be installed. */
export function setUpOptionalTools() {
  const lacking = Object.entries(OPTIONAL).filter(([, tool]) => !tryToProvide(tool));
  const notes = lacking.map(([, { name, advice }]) => `the tests that need ${name}. ${advice}`);
  if (isStrict && notes.length > 0) {
    throw new Error(notes.map((note) => `A strict run can't skip ${note}`).join("\n"));
  }
  // These notes are printed on exit, so that they come last whether the tests pass or fail.
  process.once("exit", () => {
    for (const note of notes) say(`Skipped ${note}`);
  });
  const missing = lacking.map(([key]) => key);
  process.env.FAIR_TALLY_MISSING = missing.join();
  return missing;
}

/** @returns {Promise<string[]>} The optional tools that are missing and couldn't be installed. */
export async function setUpTests() {
  provide({
    name: "rustfmt and clippy",
    isReady: () => !!ask("cargo", "fmt", "--version") && !!ask("cargo", "clippy", "--version"),
    sources: [rustup("component", "add", "rustfmt", "clippy")],
    advice: "Install them for your Rust.",
  });
  // The headless shell is Chromium without its user interface. It runs the tests in half the time.
  await setUpChromium("chromium-headless-shell");
  return setUpOptionalTools();
}
