// Runs `npm run test:slow`: the tests that take long, or that need more than Rust and Chromium.

import { join } from "node:path";
import { filesIn, root, run } from "../www/scripts/shell.js";
import { findMissingTools } from "./tools.js";

const missing = findMissingTools();
const testsIn = (folder) => filesIn(join(root, folder)).filter((file) => file.endsWith(".test.js"));
const projects = missing.includes("firefox") ? ["chromium-slow"] : ["chromium-slow", "firefox"];

// The name of a native test that needs a compiler starts with `java_` or `cpp_`.
run("cargo", "test", "--", "--ignored", ...missing.map((tool) => `--skip=::${tool}_`));
run(
  "node",
  "--test",
  "--test-reporter=spec",
  ...["tests/compilers", "tests/webkit"].flatMap(testsIn),
);
run("playwright", "test", "-c", "tests/browser", ...projects.map((name) => `--project=${name}`));
