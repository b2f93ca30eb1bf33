import { defineConfig } from "@playwright/test";
import { installed } from "./tests/support/programs.ts";

export default defineConfig({
  outputDir: "../target/playwright",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // These only end a test that hangs. No test is timed.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    locale: "en-GB",
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    launchOptions: { executablePath: installed("chromium") },
  },
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "shots", testDir: "shots" },
    { name: "bench", testDir: "bench", workers: 1, timeout: 900_000 },
  ],
});
