import { join } from "node:path";
import { root } from "../../www/scripts/shell.js";
import { CHROMIUM, FIREFOX } from "../tools.js";

const outputDir = join(root, "target/playwright");
const downloadsPath = join(outputDir, `downloads-${process.env.TEST_WORKER_INDEX}`);

// Progress depends on the date. The tests and their browsers run in a time zone where it is about
// noon, so that the date can't change during a run. (`Etc/GMT+3` is three hours behind UTC.)
const hoursAfterNoon = new Date().getUTCHours() - 12;
process.env.TZ = `Etc/GMT${hoursAfterNoon < 0 ? "" : "+"}${hoursAfterNoon}`;

const chromium = {
  launchOptions: {
    downloadsPath,
    executablePath: CHROMIUM,
    args: ["--disable-background-networking", "--disable-component-update"],
  },
};

export default {
  outputDir,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    // A test that needs a service worker, or asserts that none registers, must say
    // `test.use({ serviceWorkers: "allow" })`.
    serviceWorkers: "block",
  },
  projects: [
    // `npm test` runs this project, and `npm run test:slow` runs the other two.
    { name: "chromium", grep: /@main/, use: chromium },
    { name: "chromium-slow", grepInvert: /@main/, use: chromium },
    {
      name: "firefox",
      // This tag marks the tests of behaviour that differs between browser engines.
      grep: /@firefox/,
      // Keep Playwright at 1.64. Later versions send a command that Firefox 157 and older refuse.
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { downloadsPath, executablePath: FIREFOX },
      },
    },
  ],
};
