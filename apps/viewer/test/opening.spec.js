import { expect, SNAKES, test } from "./fixtures.js";

/** Right on the classic board. The small one has a ladder on 3. */
const ON_CLASSIC = "Ann rolled a 3 and moved from 0 to 3\nBo rolled a 1 and moved from 0 to 38\n";

test("a transcript is not judged on an earlier one's board, and a verdict goes when its text is edited", async ({
  page,
  box,
  viewer,
}) => {
  box.write("classic.txt", ON_CLASSIC);
  await viewer.open();
  await viewer.give("paste", "Ann rolled a 3 and moved from 0 to 16\nBo rolled a 1 and moved from 0 to 2");
  await page.locator("[name=board]").selectOption("small");
  await viewer.button("Check and show").click();
  await expect(viewer.status).toHaveText("Move 2 breaks a rule");
  await expect(page.locator(".moves [aria-current=true]")).toContainText("2The game stops here");

  await viewer.pick("classic.txt");
  await expect(page.getByRole("dialog")).toContainText("does not show its board");
  await page.getByLabel("Log or transcript").fill("3,3,3,4,5,three of a kind,18");
  await viewer.button("Check and show").click();
  await expect(page.getByText("Every row of this table")).toBeVisible();
  await page.getByLabel("Log or transcript").fill("3,3,3,4,5,three of a kind,19");
  await expect(page.getByText("Every row of this table")).toBeHidden();
});

test("each file is told of, and on a phone no message covers the buttons", async ({ page, box, viewer }) => {
  box.run(SNAKES);
  box.write("classic.txt", ON_CLASSIC);
  box.write("visitors.csv", "day,visitors\n1,20\n");
  box.write("build.txt", "Build finished\n0\n");
  box.write("wrong.txt", "Size: 20\nSnake 3 16\n");
  const notes = page.getByRole("log");
  await page.setViewportSize({ width: 390, height: 720 });
  await viewer.open(["s.jsonl"]);

  await viewer.pick("visitors.csv");
  await expect(notes).toHaveText("visitors.csv was taken for a board of Snakes and Ladders.");
  await page.keyboard.press("Escape");
  await viewer.pick("s.jsonl", "build.txt");
  await expect(notes).toContainText(
    /s\.jsonl was taken for a log.*build\.txt was taken for a board.*not used/,
  );
  await viewer.pick("classic.txt", "visitors.csv");
  await expect(notes).toContainText("visitors.csv was taken for the board of classic.txt.");

  await page.getByLabel("Shown game").selectOption({ index: 0 });
  await viewer.pick("wrong.txt");
  await expect(viewer.alert).toContainText("wrong.txt:2: the snake 3 → 16 goes up");
  await expect(viewer.button("Forward")).toBeInViewport({ ratio: 1 });
  await viewer.button("Forward").click();
  await expect(viewer.alert).toBeInViewport({ ratio: 1 });
  await viewer.button("Mend it").click();
  await expect(page.getByLabel("Your own snakes and ladders")).toHaveValue(/Snake 3 16/);
});

test("an audit's log and its finding, opened together, show the finding", async ({ box, viewer }) => {
  box.write("scoring.mjs", 'export default { score: (_dice, box) => (box === "chance" ? 0 : undefined) };');
  box.run(SNAKES);
  const [, log] = /view (\S+)/.exec(
    box.json("audit yahtzee --module scoring.mjs").programs[0].findings[0].view,
  );
  await viewer.open();
  await viewer.pick("s.jsonl", `${log}.failure`);
  await expect(viewer.alert).toContainText("its log is not open");
  await expect(viewer.badge).toHaveText("Sealed · agrees with the rules");
  await viewer.pick(`${log}.failure`, log);
  await expect(viewer.badge).toHaveText("Sealed · the implementation differs");
  await expect(viewer.status).toContainText("in chance");
});

test("New game shows a typed board's house rule, lets the field overrule it, and advises commas", async ({
  page,
  viewer,
}) => {
  const finish = page.locator("[name=rule-finish]");
  await viewer.open();
  await viewer.button("New game").click();
  await page.getByLabel("Players").fill("Ann Bo Cy");
  await expect(viewer.alert).toContainText("Put commas between names");
  await page.getByLabel("Players").fill("Ann, Bo, Cy, Di");
  await page.getByLabel("Your own snakes and ladders").fill("Size: 20\nLadder 3 9\nfinish = bounce");
  await expect(finish).toHaveValue("bounce");
  await viewer.button("Start").click();
  await expect(page.locator(".place")).toContainText("finish=bounce");
  await expect(viewer.shown).toContainText("Ann, Bo, Cy, Di");
  await viewer.button("New game").click();
  await finish.selectOption("exact");
  await viewer.button("Start").click();
  await expect(viewer.shown).toContainText("Saved game 2");
  await expect(page.locator(".place")).not.toContainText("finish");
});
