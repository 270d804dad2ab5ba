// Storage and downloads are where browsers differ. Playwright drives only a Firefox of its own, so these use Puppeteer.
import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { findFirefox } from "../../../scripts/chromium.mjs";
import { inProject } from "../../cli/test/sandbox.js";
import { test as base, expect } from "./fixtures.js";

base.skip(!findFirefox() && !process.env.REQUIRE_BROWSER, "No Firefox was found. Set FIREFOX_PATH.");

const test = base.extend({
  /** Opens a file in a new tab of Firefox: by default, an empty viewer. Downloads go into the box. */
  async tabOf({ box }, use) {
    const { launch } = await import("puppeteer-core");
    const browser = await launch({
      browser: "firefox",
      executablePath: findFirefox(),
      extraPrefsFirefox: {
        "ui.prefersReducedMotion": 1,
        "browser.download.folderList": 2,
        "browser.download.dir": box.cwd,
      },
    });
    box.run("view --out v.html");
    await use(async (file = "v.html") => {
      const tab = await browser.newPage();
      await tab.goto(pathToFileURL(box.path(file)).href);
      return tab;
    });
    await browser.close();
  },
});

const press = (tab, name) =>
  tab.locator(`::-p-xpath(//button[.="${name}" or @aria-label="${name}"])`).click();
const textOf = (tab, selector) =>
  expect.poll(() => tab.evaluate((each) => document.querySelector(each)?.textContent ?? "", selector));

async function rollTwice(tab) {
  for (const name of ["New game", "Start", "Roll", "Roll"]) await press(tab, name);
  await textOf(tab, ".place").toContain("Move 2 of 2");
}

test.describe("in Firefox", { tag: "@slow" }, () => {
  test("a save outlasts a reload, tells a tab that is behind, and can be deleted", async ({ tabOf }) => {
    const first = await tabOf();
    await rollTwice(first);
    await first.reload();
    await textOf(first, ".place").toContain("Move 2 of 2");

    const second = await tabOf();
    await press(second, "Roll");
    await first.bringToFront();
    await textOf(first, "[role=alert]").toContain("moved on in another tab");
    await press(first, "Catch up");
    await textOf(first, ".place").toContain("Move 3 of 3");

    first.on("dialog", (dialog) => dialog.accept());
    await press(first, "Delete game");
    await textOf(first, "main").toContain("No game is open");
    await textOf(await tabOf(), "main").toContain("No game is open");
  });

  test("a downloaded log verifies, and a saved page opens at its step", async ({ box, tabOf }) => {
    const tab = await tabOf();
    await rollTwice(tab);
    await press(tab, "Download log");
    await expect
      .poll(() => box.json("verify Saved-game-1.jsonl").files?.[0])
      .toMatchObject({ ok: true, moves: 2 });

    for (const name of ["First", "Forward", "Save as a page"]) await press(tab, name);
    const isSaved = () => box.files().includes("Saved-game-1.html") && box.read("Saved-game-1.html");
    await expect.poll(isSaved).toEqual(expect.stringMatching(/<\/html>$/));
    await textOf(await tabOf("Saved-game-1.html"), "[role=status]").toMatch(/^Player 1 rolled a \d$/);
  });

  test("a game saved by format version 1 opens whole", async ({ box, tabOf }) => {
    const path = inProject("apps/cli/test/fixtures/yahtzee-v1.jsonl");
    const { moves } = box.json(["verify", path]).files[0];
    const tab = await tabOf();
    await tab.evaluate(
      (log) => localStorage.setItem("dicetrace:game:m0-abcd", log),
      fs.readFileSync(path, "utf8"),
    );
    await tab.reload();
    await textOf(tab, ".place").toContain(`Move ${moves} of ${moves}`);
    await textOf(tab, ".badge").toBe("Sealed · agrees with the rules");
  });
});
