import { PIG } from "../../cli/test/sandbox.js";
import { expect, LUDO, test } from "./fixtures.js";

/** Ann holds on 2, and Bo has 3 at stake. */
const playPig = (box) =>
  box.run(
    ["play", PIG, ..."--players Ann,Bo --rule goal=20 --faces 2,3 --out p.jsonl".split(" ")],
    "roll\nhold\nroll\n",
  );

for (const flag of ["--odds", "--code"]) {
  test(`with ${flag}, Odds shows any game's chances, its mistakes and each choice now`, async ({
    page,
    box,
    viewer,
  }) => {
    playPig(box);
    await viewer.open(["p.jsonl", "--game", PIG, flag]);
    await viewer.panel("Odds");
    await expect(page.locator(".panel .players b")).toHaveText(["61.6%", "38.4%"]);
    await expect(page.getByRole("button", { name: /Move 2 Hold cost .* better: Roll/ })).toBeVisible();
    await page.keyboard.press("End");
    await expect(page.locator(".panel")).toContainText([
      /Each choice nowRoll \d+\.\d%Hold \d+\.\d%.*Ann: luck/,
    ]);
  });
}

test("working out the odds of a large game can be cancelled", async ({ page, box, viewer }) => {
  box.run(["play", LUDO, ..."--auto --seed 1 --max-moves 4 --out l.jsonl".split(" ")]);
  await viewer.open(["l.jsonl", "--game", LUDO]);
  await viewer.panel("Odds");
  await expect(page.getByRole("progressbar", { name: "Working out the odds" })).toBeVisible();
  await expect(page.getByText("A game with too many is given up")).toBeVisible();
  await viewer.button("Cancel").click();
  await expect(viewer.button("Work out the odds")).toBeVisible();
});

test("the page opens on the move after which a game cannot end, and says so", async ({ box, viewer }) => {
  const { ends } = box.json("check snakes --rule dice=2 --positions 90,95 --exhaustive");
  await viewer.open(ends.view.split(" ").slice(2));
  await expect(viewer.alert).toContainText(/can no longer end.*no commands and dice lead to the end/s);
});
