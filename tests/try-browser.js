// Starts the named browser as its tests would, and prints its user agent.
// An installed browser may still not work. For example, a snap can't read the temporary folder.

import { chromium, firefox } from "@playwright/test";
import config from "./browser/playwright.config.js";
import { startWebKit } from "./webkit/webkit.js";

const engine = process.argv[2];
const userAgent = () => navigator.userAgent;
setTimeout(() => process.exit(1), config.timeout).unref();

if (engine === "webkit") {
  const page = await startWebKit();
  console.log(await page.evaluate(userAgent));
  page.close();
} else {
  const { channel, launchOptions } = config.projects.find(({ name }) => name === engine).use;
  const { executablePath, args } = launchOptions;
  const type = { chromium, firefox }[engine];
  const browser = await type.launch({ channel, executablePath, args });
  const page = await browser.newPage();
  console.log(await page.evaluate(userAgent));
  await browser.close();
}
