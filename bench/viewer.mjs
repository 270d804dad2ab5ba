// The viewer on a long game, in Chromium.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.mjs";
import { dicetrace, median, report, scratch, spread } from "./measure.mjs";
import { ENDLESS_BOARD } from "./scaling.mjs";

/** Runs in the page. A seek's time is from the slider's event to a finished layout, which leaves only the paint. */
async function timeSeeks() {
  const slider = document.querySelector("input[type=range]");
  const times = [];
  for (let seek = 1; seek <= 200; seek++) {
    await new Promise(requestAnimationFrame);
    const step = (seek * 104_729) % Number(slider.max);
    const start = performance.now();
    slider.value = step;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await Promise.resolve();
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
    if (!document.querySelector(".narration").textContent.includes(`step ${step.toLocaleString("en")} `))
      throw new Error("not drawn");
  }
  return times;
}

export async function viewing() {
  dicetrace(["play", "snakes", ...ENDLESS_BOARD, "--auto", "--seed", "1", "--out", "long.jsonl", "--json"]);
  dicetrace(["view", "long.jsonl", "--out", "long.html", "--no-open"]);
  const browser = await chromium.launch(launchOptions());
  const openings = [];
  const seeks = [];
  for (let round = 0; round < 5; round++) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    const start = performance.now();
    await page.goto(pathToFileURL(join(scratch, "long.html")).href);
    assert.match(await page.locator(".narration").textContent(), /of 100,000/);
    openings.push(performance.now() - start);
    seeks.push(...(await page.evaluate(timeSeeks)));
    await page.close();
  }
  await browser.close();
  const slow = seeks.toSorted((a, b) => a - b)[Math.floor(0.99 * seeks.length)];
  report({
    work: "The viewer on 100,000 moves",
    ours: `opens in ${spread(openings, "ms")}; seeks in ${spread(seeks, "ms")}`,
    result: `99% of ${seeks.length} seeks within ${slow.toFixed(1)} ms`,
    target: "2 s to open, 16 ms to seek",
    met: median(openings) < 2000 && slow < 16,
  });
}
