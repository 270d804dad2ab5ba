// `dev` on a copy of Ludo: from a save to the page's update, in Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.mjs";
import { dicetrace, here, report, scratch, spread } from "./measure.mjs";

const SAVES = 10;
/** A person saves no more often. The check of one save is still running at the next. */
const PAUSE_MILLISECONDS = 3000;

export async function reloading() {
  const folder = join(scratch, "ludo");
  fs.cpSync(here("../examples/ludo"), folder, { recursive: true });
  dicetrace(["play", "ludo.ts", "--auto", "--seed", "1", "--out", "game.jsonl"], { cwd: folder });
  const words = [here("../dist/cli.js"), "dev", "ludo.ts", "game.jsonl", "--port", "0", "--no-open"];
  const server = spawn(process.execPath, words, { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  const browser = await chromium.launch(launchOptions());
  const times = [];
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(`${String(await once(server.stdout, "data")).trim()}#move=100`);
    const file = join(folder, "machine.ts");
    const right = fs.readFileSync(file, "utf8");
    const wrong = right.replace('rule: "turn-order"', 'rule: "turn-order", changed: true');
    for (let save = 0; save < SAVES; save++) {
      await setTimeout(PAUSE_MILLISECONDS);
      const start = performance.now();
      fs.writeFileSync(file, save % 2 ? right : wrong);
      const news = save % 2 ? "No move has changed" : "is the first that changed";
      // A locator would look only twice a second.
      await page.waitForFunction(
        (text) => document.querySelector(".banner").textContent.includes(text),
        news,
      );
      times.push(performance.now() - start);
    }
  } finally {
    await browser.close();
    server.kill("SIGINT");
  }
  report({
    work: "dev on Ludo, from a save to the page's update",
    ours: spread(times, "ms"),
    result: `the slowest of ${SAVES} saves took ${(Math.max(...times) / 1000).toFixed(1)} s`,
    target: "2 s",
    met: Math.max(...times) < 2000,
  });
}
