import { launchOptions } from "../../scripts/chromium.mjs";

export default {
  testDir: "test",
  testMatch: "*.spec.js",
  outputDir: "../../test-results",
  reporter: "line",
  timeout: 90_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  workers: 2,
  use: { launchOptions: launchOptions(), viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" },
};
