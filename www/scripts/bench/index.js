// `npm run bench [part…]`. Every figure is a ratio of times taken in the same run.

import { chromium } from "@playwright/test";
import { sendFile, serve } from "../serve.js";
import { dist } from "../shell.js";
import { benchNative, benchSolver } from "./solver.js";

const PARTS = { solver: benchSolver, native: benchNative };

/** @param {string[]} only */
export async function bench(only) {
  const server = await serve((request, response) =>
    request.url === "/blank"
      ? response.setHeader("content-type", "text/html").end("<!doctype html>")
      : sendFile(dist, request, response),
  );
  const args = ["--disable-background-networking"];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
  try {
    console.log(`Chromium ${browser.version()}`);
    for (const [name, part] of Object.entries(PARTS)) {
      if (only.length === 0 || only.includes(name)) await part(browser, server.url);
    }
  } finally {
    await browser.close();
    server.close();
  }
}
