import fs from "node:fs";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { inProject, PIG } from "../../cli/test/sandbox.js";
import { expect, SNAKES, test } from "./fixtures.js";

test("Why gives the rule, the event and the change, and the statechart lights the move's path", async ({
  page,
  box,
  viewer,
}) => {
  box.run(SNAKES);
  await viewer.open(["s.jsonl"], "#step=3");
  await viewer.panel("Why");
  await expect(page.locator(".facts")).toContainText(
    /ladder A token that lands.*"type":"Climbed".*positions\[0\] 3 → 10.*ladder-then-snake/,
  );
  const guards = page.getByRole("list", { name: "Guards asked" });
  const answers = /onLadder\? yes onLadder\? no onSnake\? yes onLadder\? no onSnake\? no .*wins\? no/;
  await expect(guards).toHaveText(answers);
  await viewer.panel("Statechart");
  await expect(guards).toHaveText(answers);
  await expect(page.getByText("Move 1: waiting → moving → landed → resting → waiting")).toBeVisible();
  await expect(page.locator(".statechart .label.lit", { hasText: /\[on/ })).toHaveText([
    "[onLadder]",
    "[onSnake]",
  ]);
});

test("Go to finds an event or an edge case's own step, of one player or of any, and marks the slider", async ({
  page,
  box,
  viewer,
}) => {
  box.run(SNAKES);
  await viewer.open(["s.jsonl"]);
  await viewer.panel("Go to");
  for (const [what, who, direction, sentence] of [
    ["Moved", "Bo", "Next", "Bo moved from 0 to 2"],
    ["ladder", "Ann", "Previous", "Ann climbed a ladder from 3 to 10"],
    ["ladder-then-snake", "Any player", "Next", "Ann was bitten by a snake and slid from 10 to 7"],
    ["win", "Any player", "Next", "Ann wins the game"],
    ["Bo", undefined, "Previous", "Bo moved from 0 to 2"],
    ["Rolled", undefined, "Previous", "Bo rolled a 2"],
  ]) {
    await page.getByLabel("What to look for").selectOption({ label: what });
    if (who) await page.getByLabel("By which player").selectOption({ label: who });
    await viewer.button(direction).click();
    await expect(viewer.status).toHaveText(sentence);
  }
  await expect(page.locator(".marks")).toHaveAttribute("d", /^(M\d+ 0v8){3}$/);
});

test("What if branches with other dice, and the original stays", async ({ page, box, viewer }) => {
  box.run(SNAKES);
  await viewer.open(["s.jsonl"], "#move=3");
  await viewer.panel("What if");
  await page.getByLabel("Face of the die").pressSequentially("? ");
  await page.keyboard.press("Home");
  await expect(viewer.status).toHaveText("Ann wins the game");
  await page.getByLabel("Face of the die").fill("6");
  await viewer.button("Branch").click();
  expect(await viewer.squares()).toEqual([7, 2]);

  await page.locator("[name=rule-finish]").selectOption("bounce");
  await expect(page.locator(".sides > div")).toHaveText([
    /could not move and stayed on 7/,
    /bounced back from 12 to 11/,
  ]);
  await viewer.button("Roll").click();
  await viewer.download("Download log", "branch.jsonl");
  expect(box.json("verify branch.jsonl").files[0].moves).toBe(4);
  expect(box.json("diff s.jsonl branch.jsonl").seq).toBe(3);
  await viewer.button("Continue under these rules").click();
  expect(await viewer.squares()).toEqual([11, 2]);
  await page.getByLabel("Shown game").selectOption({ index: 0 });
  await expect(viewer.status).toHaveText("Ann wins the game");
});

test("the odds of Snakes are drawn, and a click on them seeks", async ({ page, box, viewer }) => {
  box.run("play snakes --auto --seed 7 --out s.jsonl");
  await viewer.open(["s.jsonl"]);
  await viewer.panel("Odds");
  await expect(page.locator(".panel .players b")).toHaveText(["50.8%", "49.2%"]);
  const { width } = await page.locator(".odds-graph").boundingBox();
  await page.locator(".odds-graph").click({ position: { x: width - 2, y: 60 } });
  await expect(viewer.status).toContainText("wins the game");
});

test("the solver runs only when asked, marks a mistake, and the better choice can be tried", {
  tag: "@slow",
}, async ({ page, box, viewer }) => {
  box.run(
    "play yahtzee --players Ann --rule joker=free --faces 1,1,6,6,6 --out y.jsonl",
    "roll\nscore full-house\n",
  );
  await viewer.open(["y.jsonl"]);
  await viewer.panel("Odds");
  expect(page.workers()).toEqual([]);
  await viewer.button("Work out the odds").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page
    .getByRole("button", { name: /score full-house cost 11\.2\d; better: keep 6 6 6/ })
    .click({ timeout: 80_000 });
  await expect(page.locator(".panel .players b")).toHaveText("253.9");
  await expect(page.getByLabel("Moves").getByRole("button", { name: /mistake/ })).toHaveAccessibleName(/^2 /);
  await expect(page.locator(".slider .mistake-mark")).toHaveCount(1);
  await viewer.panel("What if");
  await page.getByLabel("Choice").selectOption("keep 6 6 6");
  await page.getByLabel("Faces of 2 dice").fill("66");
  await viewer.button("Branch").click();
  await expect(viewer.status).toHaveText("Ann rolled 6 6 6 6 6");
});

test("an edge case loads its game", async ({ page, viewer }) => {
  await viewer.open();
  for (const [name, moves] of [
    ["bounce-onto-snake", 13],
    ["snake-then-ladder", /\d+/],
    ["joker-forced-zero", 34],
  ]) {
    await viewer.button("Edge cases").click();
    await page.getByRole("button", { name: new RegExp(`^${name} `) }).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.locator(".narration")).toContainText(
      new RegExp(`Move (${moves.source ?? moves}) of \\1 `),
    );
    await expect(viewer.badge).toHaveText("Sealed · agrees with the rules");
  }
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 390],
]) {
  test(`${colorScheme}, ${width} pixels wide: no axe violation, and nothing wider than the page`, {
    tag: "@slow",
  }, async ({ page, box, viewer }) => {
    const inspect = async () => {
      await page.evaluate(`window.axe || (() => {${axe.source}})(); 0`);
      const { violations } = await page.evaluate(() => window.axe.run());
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    };
    const names = Array.from({ length: 8 }, (_, seat) => `Bartholomew-Featherstonehaugh-${seat}`).join();
    box.run(`play snakes --players ${names} --board random --size 37 --auto --seed 1 --out s.jsonl`);
    box.run(`play yahtzee --players ${names} --auto --seed 1 --max-moves 30 --out y.jsonl`);
    box.run(["play", PIG, ..."--auto --seed 1 --max-moves 9 --out p.jsonl".split(" ")]);
    box.write("t.txt", "Ann rolled a 3 and moved from 0 to 3\n");
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await viewer.open(
      ["s.jsonl", "y.jsonl", "p.jsonl", "t.txt", "--game", PIG, "--board", "small"],
      "#step=5",
    );
    for (const panel of ["Statechart", "Go to", "What if", "Odds", "Why"]) {
      await viewer.panel(panel);
      if (panel === "What if") await page.locator("[name=rule-start]").selectOption("1");
      if (panel === "Odds") await expect(page.locator(".odds-graph")).toBeVisible();
      await inspect();
    }
    for (const index of [1, 2, 3]) {
      await page.getByLabel("Shown game").selectOption({ index });
      await viewer.button("Last").click();
      await inspect();
    }
    for (const dialog of ["Paste", "Edge cases", "Help", "New game"]) {
      await page.keyboard.press("Escape");
      await viewer.button(dialog).click();
      await inspect();
    }
    await page.locator("[name=game]").selectOption("yahtzee");
    await viewer.button("Start").click();
    await viewer.button("Roll").click();
    await inspect();
  });
}

test("the page is under 250 kB gzipped, without fast-check", () => {
  const page = fs.readFileSync(inProject("dist/viewer.html"), "utf8");
  expect(gzipSync(page).length).toBeLessThan(250_000);
  expect(page).not.toContain("canShrinkWithoutContext");
});
