import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/chromium.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.js",
  outputDir: "../build/test-results",
  globalSetup: "./tests/support/serve.js",
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: { launchOptions, viewport: { width: 1366, height: 650 } },
});
