import { join } from "node:path";
import { root } from "../../www/scripts/shell.js";
import { skipWithout } from "../missing.js";

const outputDir = join(root, "target/playwright");
const downloadsPath = join(outputDir, `downloads-${process.env.TEST_WORKER_INDEX}`);

export default {
  outputDir,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    // A test that wants one, or asserts that none registers, needs
    // `test.use({ serviceWorkers: "allow" })`.
    serviceWorkers: "block",
  },
  projects: [
    {
      name: "chromium",
      use: {
        launchOptions: {
          downloadsPath,
          executablePath: process.env.CHROMIUM,
          args: ["--disable-background-networking", "--disable-component-update"],
        },
      },
    },
    {
      name: "firefox",
      // Only tests of what differs between engines have this tag.
      grep: /@firefox/,
      // Playwright stays at 1.64: later ones send a command that Firefox 157 and older refuse.
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { downloadsPath, executablePath: process.env.FIREFOX },
      },
    },
  ].filter(({ name }) => !skipWithout(name)),
};
