// Runs the viewer's tests if there is a browser. Where REQUIRE_BROWSER is set, having none is a failure.
import { spawnSync } from "node:child_process";
import { findChromium } from "./chromium.mjs";

if (findChromium()) {
  const words = [
    "node_modules/@playwright/test/cli.js",
    "test",
    "--config",
    "apps/viewer",
    ...process.argv.slice(2),
  ];
  process.exitCode = spawnSync(process.execPath, words, { stdio: "inherit" }).status ?? 1;
} else {
  console.log("The browser tests were skipped: no Chromium or Chrome was found.");
  console.log("Install one (on Debian: apt-get install chromium), or set CHROMIUM_PATH.");
  process.exitCode = process.env.REQUIRE_BROWSER ? 1 : 0;
}
