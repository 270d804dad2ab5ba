// `dicetrace dev`, with real edits to a copy of Ludo or Pig.
import fs from "node:fs";
import { test as base, expect } from "@playwright/test";
import { inProject, PIG, sandbox } from "../../cli/test/sandbox.js";

const SOON = { timeout: 60_000 };

const test = base.extend({
  async dev({ page }, use) {
    const box = sandbox();
    let server;
    await use({
      box,
      banner: page.locator(".banner"),
      narration: page.locator(".narration"),
      async start(command, hash = "") {
        server = box.start(`dev ${command} --no-open --port 0`);
        const [line] = await new Promise((resolve) =>
          server.child.stdout.once("data", (text) => resolve(String(text).split("\n"))),
        );
        expect(line).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
        await page.goto(line + hash);
        return line;
      },
      /** Gives the number of the edited line. */
      edit(file, text, replacement) {
        const source = box.read(file);
        expect(source).toContain(text);
        box.write(file, source.replace(text, replacement));
        return source.slice(0, source.indexOf(text)).split("\n").length;
      },
    });
    server.child.kill("SIGINT");
    expect((await server.ended).status).toBe(130);
    box.remove();
  },
});

test("a bug planted in Ludo appears by itself, leads to its line, and goes when it is mended", {
  tag: "@slow",
}, async ({ page, dev }) => {
  for (const name of fs.readdirSync(inProject("examples/ludo")).filter((each) => each.endsWith(".ts"))) {
    fs.copyFileSync(inProject(`examples/ludo/${name}`), dev.box.path(name));
  }
  await dev.start("ludo.ts");
  const files = dev.box.files();
  await expect(page.locator(".badge")).toContainText("agrees with the rules");

  const line = dev.edit("machine.ts", "state.rolls.length === 2", "state.rolls.length === 3");
  await expect(page.getByLabel("Shown game").locator("option:checked")).toContainText("Found by check", SOON);
  await expect(page.getByRole("alert").filter({ hasText: "Property failed" })).toBeInViewport();
  await expect(page.getByLabel("Guards asked")).toContainText(
    new RegExp(`thirdSix\\? no.*machine\\.ts:${line}`),
  );

  dev.edit("machine.ts", "state.rolls.length === 3", "state.rolls.length === 2");
  await expect(page.locator(".badge")).toContainText("agrees with the rules", SOON);
  await expect(dev.banner).toContainText("properties hold", SOON);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(dev.box.files()).toEqual(files);
});

test("a save keeps the place and marks the first change, also through errors that cut the game short", {
  tag: "@slow",
}, async ({ page, dev }) => {
  fs.copyFileSync(PIG, dev.box.path("pig.mjs"));
  dev.box.run("play pig.mjs --players Ann,Bo --auto --faces 4,1,2,3,5 --out game.jsonl");
  const recorded = dev.box.read("game.jsonl");
  const address = await dev.start("pig.mjs game.jsonl", "#move=4");
  await expect(dev.narration).toContainText("Bo added 3");

  dev.edit("pig.mjs", "event.faces[0] === 1,", "event.faces[0] <= 2,");
  await expect(dev.banner).toContainText("Move 3 is the first that changed", SOON);
  await expect(dev.narration).toContainText("Ann added 3");
  await expect(page.getByLabel("Moves").getByRole("button", { name: /first change/ })).toContainText(
    "Bo lost 0",
  );

  const line = dev.edit("pig.mjs", "event.faces[0] <= 2,", "event.faces[0] <= <= 2,");
  await expect(page.getByRole("alert")).toContainText(`pig.mjs:${line}:`, SOON);
  await expect(dev.narration).toContainText("Ann added 3");

  dev.edit("pig.mjs", "event.faces[0] <= <= 2,", "event.faces[0] === 1 && event.no.such,");
  await expect(page.getByRole("alert").filter({ hasText: "The game's code threw" })).toContainText(
    `pig.mjs:${line}.`,
    SOON,
  );
  await expect(dev.narration).toContainText(/Move 2 fails.*After move 1 of 1/);

  dev.edit("pig.mjs", " && event.no.such,", ",");
  await expect(dev.banner).toContainText("No move has changed", SOON);
  await expect(dev.narration).toContainText("Bo added 3");
  await expect(dev.narration).toContainText("Move 4 of 5");

  dev.edit("pig.mjs", "values: [100, 50, 20]", "values: [90, 50, 20]");
  await expect(dev.banner).toContainText("The house rule goal=100 has gone", SOON);
  await expect(dev.narration).toContainText("Bo added 3");
  expect(dev.box.read("game.jsonl")).toBe(recorded);
  expect((await page.request.get(`${address}pig.mjs`)).status()).toBe(404);
});

test("a module that is broken at first is shown once it loads, and a saved property is held to the open game", async ({
  page,
  dev,
}) => {
  dev.box.run("play snakes --auto --faces 2,4 --out game.jsonl");
  dev.box.write(
    "mine.ts",
    "export default [{ name: 'below 50',\n holds: ({ after }) => after.positions[1] < 50 ]",
  );
  await dev.start("snakes game.jsonl --properties mine.ts");
  await expect(page.getByRole("alert")).toContainText("mine.ts:2:", SOON);

  dev.box.write(
    "mine.ts",
    "export default [{ name: 'below 10', holds: ({ seq, after }) => seq > 2 || after.positions[1] !== 14 }]",
  );
  await expect(page.getByRole("alert").filter({ hasText: "Property failed: below 10" })).toContainText(
    "Move 2",
    SOON,
  );
});
