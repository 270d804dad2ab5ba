import fs from "node:fs";
import { delimiter, join } from "node:path";

/** The headless shell comes first: it opens a page in half the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** @param {string[]} names @param {string[]} places */
function findProgram(names, places) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...places].find((path) => fs.existsSync(path));
}

/** The path of a Chromium or Chrome on this machine, if there is one. */
export const findChromium = () => process.env.CHROMIUM_PATH ?? findProgram(NAMES, USUAL_PLACES);

export const findFirefox = () =>
  process.env.FIREFOX_PATH ??
  findProgram(["firefox-esr", "firefox"], ["/Applications/Firefox.app/Contents/MacOS/firefox"]);

export const launchOptions = () => ({ executablePath: findChromium(), args: ["--disable-quic"] });
