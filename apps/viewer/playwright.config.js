import { findFirefox, launchOptions } from "../../scripts/chromium.mjs";

const chromium = { name: "chromium", use: { launchOptions: launchOptions() } };

/** Storage and downloads are where browsers differ. The tag in its name puts all its tests among the slow ones. */
const firefox = {
  name: "firefox @slow",
  grep: /@saving/,
  use: {
    browserName: "firefox",
    channel: "moz-firefox",
    // An ordinary Firefox cannot be told to emulate this, but has a setting for it.
    reducedMotion: null,
    launchOptions: { executablePath: findFirefox(), firefoxUserPrefs: { "ui.prefersReducedMotion": 1 } },
  },
};

export default {
  testDir: "test",
  testMatch: "*.spec.js",
  outputDir: "../../test-results",
  reporter: "line",
  timeout: 90_000,
  fullyParallel: true,
  workers: 2,
  use: { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" },
  projects: findFirefox() || process.env.REQUIRE_BROWSER ? [chromium, firefox] : [chromium],
};
