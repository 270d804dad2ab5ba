import { expect, test } from "./fixtures.js";

const PHONE = { width: 390, height: 720 };
const NAMES = [..."ABCDEFGH"].map((letter) => `${letter}bcdefghijklmnopqr`);

for (const [game, boxes, box, points] of [
  ["yatzy", 15, "Two pairs", 16],
  ["yacht", 12, "Full house", 21],
]) {
  test(`on a phone a turn of ${game} is played on its own card, without scrolling`, async ({
    page,
    box: folder,
    viewer,
  }) => {
    folder.run(`play ${game} --players Ann --faces 3,3,5,5,5 --out g.jsonl`, "roll\n");
    await page.setViewportSize(PHONE);
    await viewer.open(["g.jsonl"]);
    await viewer.button("Last").click();
    await viewer.button("Play on").click();
    const offers = page.getByRole("button", { name: /^Score/ });
    await expect(offers).toHaveCount(boxes);
    await page.evaluate(() => scrollTo(0, 0));
    for (const offer of await offers.all()) await expect(offer).toBeInViewport({ ratio: 0.95 });
    await page.getByRole("row", { name: box }).getByRole("button").click();
    await expect(page.getByRole("row", { name: "Total" })).toHaveText(`Total${points}`);
  });
}

test("eight cards are in view at once, and on a phone the lit tab is that of the card on show", async ({
  page,
  box,
  viewer,
}) => {
  const { scores, state } = box.json(`play yatzy --players ${NAMES} --auto --seed 1 --out g.jsonl`);
  const [winner] = state.winners;
  expect(winner).not.toBe(7);
  await page.setViewportSize({ width: 1280, height: 800 });
  await viewer.open(["g.jsonl"]);
  await viewer.button("Last").click();
  const totals = page.locator(".total td:visible");
  await expect(totals).toHaveText(scores.map(String));
  for (const total of await totals.all()) await expect(total).toBeInViewport({ ratio: 0.95 });

  await page.setViewportSize(PHONE);
  const tabs = page.getByRole("columnheader");
  const lit = () =>
    tabs.evaluateAll((all) =>
      all.flatMap((tab, seat) => (getComputedStyle(tab).backgroundColor === "rgba(0, 0, 0, 0)" ? [] : seat)),
    );
  await expect(totals).toHaveText([`${scores[winner]}`]);
  expect(await lit()).toEqual([winner]);
  await expect(tabs.filter({ hasText: "won" })).toBeInViewport({ ratio: 0.95 });
  await expect(page.locator(".tray p")).toContainText(`${String(NAMES).split(",")[7]} scored in`);
  await tabs.last().getByRole("button").click();
  await expect(totals).toHaveText([`${scores[7]}`]);
  expect(await lit()).toEqual([7]);
});

test("the dice before a roll do not run into the count of rolls", async ({ page, box, viewer }) => {
  box.run("play yahtzee --players Ann --faces 1,5,2,2,1,6 --out g.jsonl", "roll\nreroll 1\n");
  await viewer.open(["g.jsonl"]);
  await viewer.button("Last").click();
  await expect(page.locator(".tray p")).toHaveText("The dice were 1 5 2 2 1 before this roll. 1 roll left");
});

test("Paste holds a table to the game that is chosen", async ({ page, viewer }) => {
  await viewer.open();
  await viewer.give("drop", "1,2,3,4,5,little straight,30\n2,2,5,5,5,full house,19\n");
  await expect(viewer.alert).toContainText("scores 25 in full-house");
  await expect(page.getByRole("dialog")).toContainText("it fits Yacht");
  await page.locator("[name=game]").selectOption("yacht");
  await expect(page.getByText("House rules of")).toBeHidden();
  await viewer.button("Check and show").click();
  await expect(page.getByRole("dialog")).toContainText("2 in all, agrees with the rules of Yacht");
});

test("a row gives a move's gist and marks a bonus, and Odds solves Yacht", async ({ page, box, viewer }) => {
  const typed = "roll\nreroll 5\nscore sixes\nroll\nscore fives\nroll\nscore fours\n";
  for (const game of ["yatzy", "yacht"])
    box.run(`play ${game} --players Ann --faces 6,6,6,6,1,6,5,5,5,5,5,4,4,1,2,3 --out ${game}.jsonl`, typed);
  await viewer.open(["yatzy.jsonl"]);
  await expect(page.locator(".gist")).toContainText([
    "kept 6 6 6 6",
    "30 in sixes",
    "25 in fives",
    "8 in fours",
  ]);
  await expect(page.locator(".moves li").last().getByText("bonus", { exact: true })).toBeVisible();
  await viewer.open(["yacht.jsonl"]);
  await viewer.panel("Odds");
  await page.getByRole("button", { name: /^Work/ }).click();
  await expect(
    page.getByRole("button", { name: /score sixes cost .* better: score yacht/ }).first(),
  ).toBeVisible();
});
