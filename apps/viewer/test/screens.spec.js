import { expect, SNAKES, test } from "./fixtures.js";

const pageSize = (page) =>
  page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    height: document.documentElement.scrollHeight,
  }));

test("at 1280×800 all is on one screen, and no control moves", async ({ page, box, viewer }) => {
  box.run("play snakes --players Bartholomew-the-Elder,Bo --rule dice=2 --auto --seed 7 --out s.jsonl");
  await viewer.open(["s.jsonl"]);
  const forward = await viewer.button("Forward").boundingBox();
  for (const panel of ["Why", "Statechart", "What if", "Odds"]) {
    await viewer.panel(panel);
    await page.keyboard.press("Shift+ArrowRight");
    expect(await pageSize(page)).toEqual({ width: 1280, height: 800 });
    expect(await viewer.button("Forward").boundingBox()).toEqual(forward);
  }
  await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
  await expect(page.getByText(/^Nobody wins/)).toBeVisible();
  const shares = (await page.locator(".panel-body").innerText()).match(/\d+\.\d(?=%)/g).map(Number);
  expect(shares[0] + shares[1] + shares[2]).toBeCloseTo(100, 0);
  const name = page.getByRole("list", { name: "Players" }).getByText("Bartholomew-the-Elder");
  expect(await name.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);

  await viewer.panel("Go to");
  const next = await viewer.button("Next").boundingBox();
  await page.getByLabel("What to look for").selectOption({ label: "Rolled" });
  await viewer.button("Next").click();
  expect(await viewer.button("Next").boundingBox()).toEqual(next);

  const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const light = await background();
  await viewer.button("Light or dark").click();
  expect(await background()).not.toBe(light);
});

test("on a phone a Yahtzee turn needs no scrolling, and the keyboard keeps its place", async ({
  page,
  viewer,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await viewer.open();
  await viewer.start("yahtzee");
  await expect(page.getByRole("img", { name: "Die 1 is not rolled" })).toHaveText("");
  await page.keyboard.press("Space");
  await page.keyboard.press("Space");
  await expect(page.locator(".narration")).toContainText("Move 1 of 1");
  const boxes = await page.getByRole("button", { name: /^Score/ }).all();
  expect(boxes).toHaveLength(13);
  for (const control of [...boxes, viewer.button("Roll"), viewer.button("Back")]) {
    await expect(control).toBeInViewport({ ratio: 1 });
    expect((await control.boundingBox()).height).toBeGreaterThanOrEqual(38);
  }
  await page.keyboard.press("Shift+Tab");
  // White on the tray's dark green.
  await expect(page.getByRole("button", { name: /^Die 5/ })).toHaveCSS("outline-color", "rgb(255, 255, 255)");
  await boxes[0].focus();
  await page.keyboard.press("Space");
  await page.keyboard.press("Space");
  await expect(page.locator(".narration")).toContainText("Move 3 of 3");

  await viewer.button("Back").click();
  await expect(page.getByRole("img", { name: /^Die \d shows/ })).toHaveCount(5);
  await page.setViewportSize({ width: 320, height: 720 });
  expect((await pageSize(page)).width).toBe(320);
});

test("Escape cancels a search", async ({ page, viewer }) => {
  await viewer.open();
  await viewer.button("Edge cases").click();
  const started = page.waitForEvent("worker");
  await page.getByRole("button", { name: /^joker-forced-zero / }).click();
  await page.keyboard.press("Escape");
  await started;
  await expect.poll(() => page.workers()).toEqual([]);
  await expect(page.getByRole("heading", { name: "No game is open" })).toBeVisible();
});

test("files open together: a bad one is named, a board serves its transcript, and a fitting rule is a button", async ({
  page,
  box,
  viewer,
}) => {
  box.run(SNAKES);
  box.write("letter.txt", "Dear Bo");
  box.write("board.txt", "Size: 1000\nLadder 3 900");
  box.write("far.txt", "Ann rolled a 1 and moved from 0 to 1\nBo rolled a 3 and moved from 0 to 3\n");
  await viewer.open();
  await viewer.pick("letter.txt", "s.jsonl");
  await expect(viewer.status).toContainText("Ann and Bo");
  await expect(viewer.alert).toContainText("letter.txt");
  await expect(viewer.alert).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Space");
  await expect(viewer.button("Pause")).toBeVisible();

  await viewer.pick("far.txt", "board.txt");
  await expect(viewer.alert).toContainText("should end on 900");
  await expect(page.getByRole("img", { name: "a die showing 3" })).toBeVisible();
  await viewer.button("Show claimed square 3").click();
  await expect(page.locator(".frame.claimed")).toBeInViewport({ ratio: 0.9 });

  await viewer.give(
    "paste",
    "Ann rolled a 6 and moved from 0 to 6\nAnn rolled a 1 and moved from 6 to 7\n Bo rolled a 1 and moved from 0 to 1",
  );
  await expect(viewer.alert).toHaveCount(2);
  await viewer.give("drop", box.read("board.txt"), "[name=board-text]");
  await expect(page.getByLabel("Your own snakes and ladders")).toHaveValue(/Ladder 3 900/);
  await viewer.button("Check and show").click();
  await expect(viewer.alert).not.toContainText("--");
  await viewer.button("Check it under six=again").click();
  await expect(viewer.badge).toHaveText("Transcript · agrees with the rules");
});

test("New game notes a size that it assumed, refuses an empty board, and remembers what was typed", async ({
  page,
  viewer,
}) => {
  await viewer.open();
  await viewer.button("New game").click();
  await page.getByLabel("Players").fill("Ann, Bo");
  await page.locator("[name=board]").selectOption({ label: "typed or pasted below" });
  await viewer.button("Start").click();
  await expect(viewer.alert).toContainText("empty");
  await page.getByLabel("Your own snakes and ladders").fill("Board of 36\nLadder 3 16\nSnake 30 4");
  await expect(viewer.alert).toContainText("Board of 36");
  await page.keyboard.press("Escape");
  await viewer.button("New game").click();
  await expect(page.getByLabel("Players")).toHaveValue("Ann, Bo");
  await expect(page.getByLabel("Your own snakes and ladders")).toHaveValue(/^Board of 36/);
});

test("Paste reads a table of scores, a transcript of Yahtzee, and lines of a given pattern", async ({
  page,
  viewer,
}) => {
  const text = page.getByLabel("Log or transcript");
  await viewer.open();
  await viewer.give("drop", "3,3,3,4,5,three of a kind,18\n2,2,4,4,4,full house,20\n");
  await expect(viewer.alert).toContainText(/dropped\.txt:2: .*25.*full-house/);

  await text.fill("Ann rolled 3 3 3 4 5\nAnn scored 18 in three-of-a-kind");
  await viewer.button("Check and show").click();
  await viewer.button("Last").click();
  await expect(page.getByRole("row", { name: /^Three of a kind/ })).toHaveText("Three of a kind18");

  await viewer.give("paste", "Bad rolls so far are 0\nMia ->[+4]-> 4\nTom ->[+3]-> 16");
  await viewer.button("Show the fields").click();
  await page.locator("[name=board]").selectOption("small");
  await page.getByLabel(/^Line/).fill("{name} ->[+{roll}]-> {to}");
  await viewer.button("Check and show").click();
  await viewer.button("Last").click();
  expect(await viewer.squares()).toEqual([4, 16]);
});
