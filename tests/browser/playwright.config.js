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
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ["--disable-background-networking", "--disable-component-update"],
    },
  },
};
