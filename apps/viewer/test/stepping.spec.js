import { pathToFileURL } from "node:url";
import { PIG } from "../../cli/test/sandbox.js";
import { expect, SNAKES, test } from "./fixtures.js";

test("buttons, slider, list and keys step through each hop", async ({ page, box, viewer }) => {
  box.run(SNAKES);
  await viewer.open(["s.jsonl"]);
  await expect(viewer.badge).toHaveText("Sealed · agrees with the rules");
  const hops = [
    ["Ann rolled a 3", 0],
    ["Ann moved from 0 to 3", 3],
    ["Ann climbed a ladder from 3 to 10", 10],
    ["Ann was bitten by a snake and slid from 10 to 7", 7],
  ];
  for (const [sentence, square] of hops) {
    await viewer.button("Forward").click();
    await expect(viewer.status).toHaveText(sentence);
    expect(await viewer.squares()).toEqual([square, 0]);
  }
  const actions = [
    [() => viewer.button("Back").click(), 3],
    [() => viewer.button("Last").click(), 11],
    [() => viewer.button("First").click(), 0],
    [() => page.getByRole("slider").fill("7"), 7],
    [() => page.getByRole("button", { name: /^1 Ann/ }).click(), 5],
    ...[
      ["ArrowRight", 6],
      ["Shift+ArrowRight", 8],
      ["Shift+ArrowLeft", 5],
      ["ArrowLeft", 4],
      ["End", 11],
      ["Home", 0],
    ].map(([key, step]) => [() => page.keyboard.press(key), step]),
  ];
  for (const [action, step] of actions) {
    await action();
    await expect(page).toHaveURL(new RegExp(`#step=${step}$`));
  }
  await page.keyboard.press("Space");
  await expect(viewer.status).toHaveText("Ann rolled a 3");
  await viewer.button("Pause").click();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Help" })).toBeVisible();
});

test("squares are numbered to and fro from the bottom left", async ({ page, box, viewer }) => {
  box.run("play snakes --board small --max-moves 0 --out s.jsonl");
  await viewer.open(["s.jsonl"]);
  const [one, six, seven, twelve] = await Promise.all(
    [1, 6, 7, 12].map((square) =>
      page.locator(".number").getByText(`${square}`, { exact: true }).boundingBox(),
    ),
  );
  expect(one.x < six.x).toBe(true);
  expect(one.y === six.y).toBe(true);
  expect(seven.y < six.y).toBe(true);
  expect(Math.round(seven.x - six.x)).toBe(0);
  expect(Math.round(twelve.x - one.x)).toBe(0);
});

test("a token travels, unless reduced motion is asked for", async ({ page, box, viewer }) => {
  box.run(SNAKES);
  await page.addInitScript(() => {
    Element.prototype.animate = (frames) => (window.frameCount = frames.length);
  });
  for (const [reducedMotion, travels] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await viewer.open(["s.jsonl"], "#step=3");
    await viewer.button("Forward").click();
    expect(await page.evaluate(() => window.frameCount > 10)).toBe(travels);
  }
});

test("the address chooses the log and the step or move, and --at the move", async ({ page, box, viewer }) => {
  box.run(SNAKES);
  box.run(
    "play yahtzee --players Cy --faces 6,1,6,2,6,3,3 --out y.jsonl",
    "roll\nkeep 6 6 6\nscore full-house\n",
  );
  await viewer.open(["s.jsonl", "y.jsonl", "--at", "3"]);
  await expect(viewer.status).toHaveText("Ann wins the game");
  await viewer.open(["s.jsonl", "y.jsonl"], "#log=2&move=2");
  await expect(viewer.status).toHaveText("Cy rolled 6 3 6 3 6");
  await expect(page.locator(".hand span")).toHaveText(["kept", "", "kept", "", "kept"]);
  await expect(page.getByRole("row", { name: /^Total/ })).toHaveText("Total0");
  await page.evaluate(() => (location.hash = "step=3&log=2"));
  await expect(page.getByRole("row", { name: /^(Full house|Lower sum|Total)/ })).toHaveText([
    "Full house25",
    "Lower sum25",
    "Total25",
  ]);
});

test("logs open by picker, drop and paste, and a bad file never replaces the open game", async ({
  page,
  box,
  viewer,
}) => {
  box.run(SNAKES);
  const named = (name) =>
    box
      .read("s.jsonl")
      .replaceAll(/,"sum":"\w+"/g, "")
      .replace("Ann", name);
  await viewer.open();
  await page.locator("input[type=file]").setInputFiles(box.path("s.jsonl"));
  await expect(viewer.status).toContainText("Ann and Bo");
  for (const how of ["drop", "paste"]) {
    await viewer.give(how, named(how));
    await expect(viewer.status).toContainText(`${how} and Bo`);
  }
  await expect(viewer.badge).toHaveText("Unsealed · agrees with the rules");
  await viewer.give("drop", "Dear Bo");
  await expect(page.getByRole("alert")).toContainText("dropped.txt: this file is not a log");
  await expect(viewer.status).toContainText("paste and Bo");
});

test("a damaged log shows its good part and the fault", async ({ page, box, viewer }) => {
  box.run(SNAKES);
  box.write("bad.jsonl", box.read("s.jsonl").replace('"from":0,"to":2', '"from":0,"to":4'));
  await viewer.open(["bad.jsonl"], "#step=99");
  await expect(viewer.badge).toHaveText("Damaged at line 3");
  await expect(viewer.status).toHaveText("Bo is next");
  await viewer.open(["bad.jsonl", "--ignore-sums", "--at", "2"]);
  await expect(viewer.badge).toHaveText("Sums ignored · breaks the rules");
  await expect(page.getByRole("img", { name: /4 is claimed; 2 is right/ })).toBeVisible();
});

test("a transcript opens at its fault with both squares marked, from the command or pasted", async ({
  page,
  box,
  viewer,
}) => {
  const text = "Ann rolled a 1 and moved from 0 to 1\nBo rolled a 3 and moved from 0 to 3\n";
  const expectFault = async () => {
    await expect(page.locator(".fault")).toContainText(
      "Line 2, move 2: Bo rolls a 3 on 0 and should end on 16",
    );
    await expect(page.locator(".frame.claimed")).toHaveAttribute("data-square", "3");
    await expect(page.locator(".frame.right")).toHaveAttribute("data-square", "16");
  };
  box.write("t.txt", text);
  box.write(
    "again.txt",
    "Ann rolled a 6 and moved from 0 to 6\nAnn rolled a 1 and moved from 6 to 7\nBo rolled a 1 and moved from 0 to 1\n",
  );
  await viewer.open(["t.txt", "again.txt", "--board", "small"]);
  await expectFault();
  await page.getByLabel("Shown game").selectOption({ index: 1 });
  await viewer.button("Check it under six=again").click();
  await expect(viewer.badge).toHaveText("Transcript · agrees with the rules");
  await viewer.open();
  await viewer.give("paste", text);
  await page.getByLabel("Your own snakes and ladders").fill("36\n1\n30 4\n1\n3 16");
  await viewer.button("Check and show").click();
  await expectFault();
});

test("a name stays text, also in a page that is saved and sent on", async ({ page, box, viewer }) => {
  const name = "</script><img src=x onerror=alert(1)><!--$&";
  box.run(["play", "snakes", "--players", `${name},Bo`, "--auto", "--faces", "2,3", "--out", "s.jsonl"]);
  await viewer.open(["s.jsonl"], "#move=2");
  await viewer.download("Save as a page", "sent.html");
  await page.goto(pathToFileURL(box.path("sent.html")).href);
  await expect(viewer.status).toHaveText(`${name} is next`);
  await expect(page.locator("img")).toHaveCount(0);
});

test("an outside game is shown from data, and without its module as raw events", async ({
  page,
  box,
  viewer,
}) => {
  box.run(["play", PIG, ..."--players Ann,Bo --auto --faces 4,5,1 --out p.jsonl".split(" ")]);
  await viewer.open(["p.jsonl", "--game", PIG], "#step=4");
  await expect(viewer.status).toHaveText("Ann added 5");
  await expect(page.locator(".general dd")).toHaveText(["[0, 0]", "9"]);
  await expect(page.locator("summary")).toHaveText(["Why", "Statechart", "Go to"]);
  expect(box.read("v.html")).not.toContain("reachesGoal:");
  await viewer.give("drop", box.read("p.jsonl"));
  await expect(viewer.badge).toContainText("not checked");
  await viewer.button("Forward").click();
  await expect(viewer.status).toHaveText("Rolled player=0 dice=[4]");
});

test("a long game on a large board keeps few rows and squares in the page", async ({ page, box, viewer }) => {
  const { lines } = box.run("play snakes --size 10000 --auto --seed 1 --max-moves 3000 --out s.jsonl");
  await viewer.open(["s.jsonl"], "#move=2500");
  await expect(page.locator(".moves [aria-current=true]")).toHaveAccessibleName(`2500 ${lines[2499]}`);
  await expect(page.locator(".moves [aria-current=true]")).toBeInViewport();
  expect(await page.locator(".moves li, .square").count()).toBeLessThan(200);
  await expect(viewer.badge).toHaveText("Sealed · agrees with the rules");
});

test("on a phone, the card in play and a panel that is opened come into view", async ({
  page,
  box,
  viewer,
}) => {
  box.run("play yahtzee --players 8 --auto --seed 1 --out y.jsonl");
  await page.setViewportSize({ width: 390, height: 844 });
  await viewer.open(["y.jsonl"]);
  const card = (name) => page.getByRole("columnheader", { name });
  await expect(card("Player 8")).not.toBeInViewport();
  await viewer.button("Last").click();
  const { scores } = box.json("replay y.jsonl");
  await expect(card(`Player ${scores.indexOf(Math.max(...scores)) + 1}`)).toBeInViewport({ ratio: 0.95 });
  await expect(page.locator(".moves [aria-current=true]")).toHaveAccessibleName(/Player 8.* · end\b/);
  await page.keyboard.press("Shift+ArrowLeft");
  await expect(card("Player 8")).toBeInViewport({ ratio: 0.95 });
  await viewer.panel("Statechart");
  await expect(page.locator(".statechart")).toBeInViewport({ ratio: 0.95 });
});
