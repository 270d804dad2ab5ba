import fs from "node:fs";
import { inProject } from "../../cli/test/sandbox.js";
import { expect, test } from "./fixtures.js";

test("Snakes is set up with errors in place, played to the end across a reload, and its log verifies", async ({
  page,
  box,
  viewer,
}) => {
  await viewer.open();
  await viewer.button("New game").click();
  await page.getByLabel("Players").fill("Ann, Bo");
  await page.getByLabel("Your own snakes and ladders").fill("Size: 20\nSnake 3 16");
  await expect(page.getByRole("alert")).toContainText("line 2: the snake 3 → 16 goes up");
  await page.getByLabel("Your own snakes and ladders").fill("Size: 20\nLadder 3 9");
  await page.locator("[name=rule-finish]").selectOption("any");
  await page.locator("[name=rule-chain]").focus();
  await expect(page.getByText("chain: With false, a roll takes one jump at most.")).toBeVisible();
  await viewer.button("Start").click();

  await viewer.button("Roll").click();
  await expect(viewer.status).toHaveText("Bo is next");
  const squares = await viewer.squares();
  await page.reload();
  await expect(page.locator(".moves li")).toHaveCount(1);
  expect(await viewer.squares()).toEqual(squares);
  while (await viewer.button("Roll").isVisible()) await viewer.button("Roll").click();
  await expect(viewer.status).toContainText("wins the game");

  await viewer.download("Download log", "g.jsonl");
  expect(box.json("verify g.jsonl").files[0]).toMatchObject({ ok: true, over: true });
  expect(JSON.parse(box.read("g.jsonl").split("\n")[0]).setup).toMatchObject({
    board: { size: 20, jumps: [[3, 9]] },
    rules: { finish: "any" },
  });
});

test("a whole two-player game of Yahtzee is clicked through, and stepped back", async ({
  page,
  box,
  viewer,
}) => {
  await viewer.open();
  await viewer.button("New game").click();
  await page.locator("[name=game]").selectOption("yahtzee");
  await viewer.button("Start").click();
  for (let turn = 0; turn < 26; turn++) {
    await viewer.button("Roll").click();
    if (turn % 6 === 0) {
      for (const die of [4, 2]) await page.getByRole("button", { name: `Die ${die} shows` }).click();
      await viewer.button("Roll").click();
    }
    await page
      .getByRole("button", { name: /^Score/ })
      .first()
      .click();
  }
  await expect(viewer.status).toContainText(/wins? the game/);
  await viewer.download("Download log", "y.jsonl");
  expect(box.json("verify y.jsonl").files[0]).toMatchObject({ ok: true, over: true, moves: 57 });
  expect(box.read("y.jsonl")).toContain('{"type":"Reroll","places":[1,3]}');
  const totals = page.locator(".total td");
  await expect(totals).toHaveText(box.json("replay y.jsonl").scores.map(String));
  await page.getByRole("button", { name: /^30 / }).click();
  await expect(totals).toHaveText(box.json("replay y.jsonl --to 30").scores.map(String));
});

test("a game saved by format version 1 opens whole, and can be played on", async ({ page, viewer }) => {
  const text = fs
    .readFileSync(inProject("apps/cli/test/fixtures/yahtzee-v1.jsonl"), "utf8")
    .split("\n")
    .slice(0, 2)
    .join("\n");
  await viewer.open();
  await page.evaluate((log) => localStorage.setItem("dicetrace:game:m0-abcd", `${log}\n`), text);
  await page.reload();
  await page.getByRole("button", { name: /^Score .* chance/ }).click();
  await expect(page.locator(".moves li")).toHaveCount(2);
  await expect(viewer.badge).toHaveText("Sealed · agrees with the rules");
});

test("a move never puts a step into the address, to which a reload would go back", async ({
  page,
  viewer,
}) => {
  await viewer.open();
  await viewer.button("New game").click();
  await viewer.button("Start").click();
  await expect(page).toHaveURL(/#game=[\w-]+$/);
  const { hash } = new URL(page.url());
  const address = await viewer.button("Roll").evaluate((roll) => {
    roll.click();
    return location.hash;
  });
  expect(address).toBe(hash);
});
