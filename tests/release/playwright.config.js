// The tests that only `npm run release` runs, because they compile the wasm a second time.

import config from "../browser/playwright.config.js";

export default {
  ...config,
  timeout: 1_200_000,
  projects: config.projects.filter(({ name }) => name === "chromium"),
};
