export default {
  outputDir: "../../target/playwright",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    // Only the offline tests want one.
    serviceWorkers: "block",
  },
  projects: [
    {
      name: "chromium",
      use: {
        launchOptions: {
          executablePath: process.env.CHROMIUM,
          args: ["--disable-background-networking", "--disable-component-update"],
        },
      },
    },
    {
      name: "firefox",
      testIgnore: "package.spec.js",
      // Playwright stays at 1.64: later ones send a command that Firefox 157 and older refuse.
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.FIREFOX },
      },
    },
  ],
};
