import { pathToFileURL } from "node:url";
import { expect, SNAKES, test } from "./fixtures.js";

const rollIn = (tab) => tab.getByRole("button", { name: "Roll", exact: true });
const movesIn = (tab) => tab.getByRole("region", { name: "Moves" }).getByRole("listitem");

test("an address keeps its game when others close, and says so when it leads to none", async ({
  page,
  box,
  viewer,
}) => {
  box.run(SNAKES);
  box.write(
    "other.jsonl",
    box
      .read("s.jsonl")
      .replaceAll(/,"sum":"\w+"/g, "")
      .replace("Ann", "Cy"),
  );
  await viewer.open(["s.jsonl", "other.jsonl"]);
  await page.evaluate(() => (location.hash = "step=2"));
  await expect(viewer.status).toHaveText("Ann moved from 0 to 3");
  await page.goBack();
  await expect(viewer.status).toHaveText("The game begins, with Ann and Bo");

  await viewer.button("Close game").click();
  await viewer.button("Forward").click();
  await page.reload();
  await expect(viewer.status).toHaveText("Cy rolled a 3");

  await viewer.pick("s.jsonl");
  await expect(viewer.status).toHaveText("The game begins, with Ann and Bo");
  await viewer.button("Forward").click();
  await page.reload();
  await expect(viewer.alert).toContainText("not in this page");
  await expect(viewer.badge).toBeHidden();

  await page.getByLabel("Shown game").selectOption({ index: 2 });
  await page.getByLabel("Shown game").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowLeft");
  await expect(viewer.status).toHaveText("Cy rolled a 3");
  await viewer.download("Save as a page", "sent.html");
  await page.goto(pathToFileURL(box.path("sent.html")).href);
  await expect(viewer.status).toHaveText("Cy rolled a 3");
});

test("each tab keeps its game, and one that is behind writes nothing until it catches up", async ({
  page,
  context,
  viewer,
}) => {
  await viewer.open();
  const other = await context.newPage();
  await other.goto(page.url());
  await viewer.start();
  await other.getByRole("button", { name: "New game" }).click();
  await other.locator("[name=game]").selectOption("yahtzee");
  await other.getByRole("button", { name: "Start" }).click();
  await page.reload();
  await other.reload();
  await expect(viewer.shown).toHaveText(/^Saved game 1 .*Snakes and Ladders$/);
  await expect(other.getByRole("region", { name: "Yahtzee" })).toBeVisible();

  await other.goto(page.url());
  await expect(rollIn(other)).toBeVisible();
  await rollIn(page).click();
  await rollIn(page).click();
  await expect(other.getByRole("alert")).toContainText("another tab");
  await expect(rollIn(other)).toBeHidden();
  await other.getByRole("button", { name: "Delete game" }).click();
  await page.reload();
  await expect(movesIn(page)).toHaveCount(2);

  await other.getByRole("button", { name: "Catch up" }).click();
  await rollIn(other).click();
  await expect(movesIn(other)).toHaveCount(3);
  await expect(viewer.alert).toContainText("another tab");
});

test("saved games keep their names, old ones keep their numbers, and a damaged one can be deleted", async ({
  page,
  box,
  viewer,
}) => {
  page.on("dialog", (dialog) => dialog.accept());
  const names = page.getByLabel("Shown game").locator("option");
  box.run(SNAKES);
  await viewer.open();
  await page.evaluate((log) => {
    localStorage.setItem("dicetrace:game:a0-aaaa", log);
    localStorage.setItem("dicetrace:game:a1-aaaa", "{ruined");
  }, box.read("s.jsonl"));
  await page.goto(`${page.url()}#step=1&log=1`);
  await page.reload();
  await expect(viewer.status).toHaveText("Ann rolled a 3");

  await viewer.panel("What if");
  await page.getByLabel("Face of the die").fill("1");
  await viewer.button("Branch").dblclick();
  await expect(page.getByText("Branch of Saved game 1 at move 1")).toBeVisible();
  await page.getByLabel("Shown game").selectOption({ index: 1 });
  await expect(viewer.alert).toContainText("not a log");
  await viewer.button("Delete game").click();
  await viewer.start();
  await rollIn(page).dblclick();
  const expected = [
    "Saved game 1 · Ann, Bo · Ann won · Snakes and Ladders",
    "Branch 3 · Ann, Bo · 1 move · Snakes and Ladders",
    "Saved game 4 · Player 1, Player 2 · 1 move · Snakes and Ladders",
  ];
  await expect(names).toHaveText(expected);
  await page.reload();
  await expect(names).toHaveText(expected);
});

test("the warning about storage stays while moves are unsaved, and the download can be played on", async ({
  page,
  viewer,
}) => {
  await viewer.open();
  await viewer.start();
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await rollIn(page).click();
  await rollIn(page).click();
  await viewer.button("First").click();
  await expect(viewer.alert).toContainText("will not store");
  await viewer.download("Download it", "kept.jsonl");

  await page.evaluate(() => localStorage.removeItem("filler"));
  await viewer.pick("kept.jsonl");
  await viewer.button("Play on").click();
  await rollIn(page).click();
  await page.reload();
  await expect(movesIn(page)).toHaveCount(3);
  await expect(viewer.alert).toBeHidden();
});

test("the address is changed less than 100 times in 30 seconds, and outlasts a refusal", async ({
  page,
  box,
  viewer,
}) => {
  box.run("play snakes --auto --seed 7 --out s.jsonl");
  await viewer.open(["s.jsonl"]);
  await expect(viewer.status).toBeVisible();
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.calls = 0;
    history.replaceState = (...parts) => {
      if (++window.calls === 1) throw new DOMException("Too often", "SecurityError");
      replace(...parts);
    };
    for (let step = 0; step < 120; step++) document.querySelector("[aria-label=Forward]").click();
  });
  expect(await page.evaluate(() => window.calls)).toBeLessThan(25);
  await expect(page).toHaveURL(/#step=120$/);
});

test("a held Enter and a triple click each make one move", async ({ page, viewer }) => {
  await viewer.open();
  await viewer.start();
  await rollIn(page).click({ clickCount: 3 });
  await expect(movesIn(page)).toHaveCount(1);
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(movesIn(page)).toHaveCount(2);
});

test("Back leads from a branch to its game, and the theme outlasts a reload", async ({
  page,
  box,
  viewer,
}) => {
  box.run(SNAKES);
  await viewer.open(["s.jsonl"], "#step=6");
  await viewer.panel("What if");
  await viewer.button("Branch").click();
  await expect(viewer.shown).toContainText("Branch 1");
  await page.goBack();
  await expect(viewer.shown).toContainText("s.jsonl");
  await expect(viewer.status).toHaveText("Bo rolled a 2");

  await viewer.button("Light or dark").click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("Delete names its game, and one that is saved again does not share a name", async ({
  page,
  context,
  viewer,
}) => {
  await viewer.open();
  await viewer.start();
  const other = await context.newPage();
  await other.goto(page.url());
  const asked = [];
  page.on("dialog", (dialog) => {
    asked.push(dialog.message());
    return dialog.accept();
  });
  await viewer.button("Delete game").click();
  expect(asked).toEqual([expect.stringContaining("Saved game 1 · Player 1, Player 2")]);
  await page.reload();
  await viewer.start("yahtzee");
  await other.getByRole("button", { name: "Save it again" }).click();
  for (const tab of [page, other]) {
    const names = tab.getByLabel("Shown game").locator("option");
    await expect(names.filter({ hasText: "Saved game 1" })).toHaveText([/Yahtzee$/]);
    await expect(names.filter({ hasText: "Saved game 2" })).toHaveText([/Ladders$/]);
  }
});
