import { expect, LUDO, SNAKES, test } from "./fixtures.js";

const EIGHT = Array.from({ length: 8 }, (_, seat) => `Bartholomew-Jones${seat + 1}`);
const SCREENS = [
  { width: 1280, height: 800 },
  { width: 390, height: 720 },
];

const rowsIn = (page) => page.getByLabel("Moves").getByRole("button");

/** The texts of those elements that are cut short. */
const cutShort = (locator) =>
  locator.evaluateAll((all) =>
    all
      .filter((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 2)
      .map((each) => each.textContent),
  );

/** A game with no sentences and no drawing. A 0 or a −1 ends the throw, and a 2 rolls on. */
const WALK = `
import { defineGame } from "dicetrace";
import { createMachine, enqueueActions } from "xstate";
const die = { count: 1, sides: 3, values: [-1, 0, 2], next: (faces) => (faces.at(-1) === 2 ? die : undefined) };
const walk = enqueueActions(({ event: { state, faces }, enqueue }) => {
  const { player, places } = state;
  const to = faces.reduce((place, face) => place + face, places[player]);
  enqueue.emit({ type: "Rolled", player, dice: faces, rule: "walk" });
  enqueue.emit({ type: "Moved", player, from: places[player], to, rule: "walk" });
  enqueue.emit({ type: "TurnPassed", player: 1 - player, rule: "walk" });
});
export default defineGame({
  id: "walk", title: "Walk", rulesVersion: 1, rules: { walk: "Walk as far as the dice show." },
  machine: createMachine({ initial: "ready", states: { ready: { on: { Roll: { actions: walk } } } } }),
  initial: () => ({ places: [5, 5] }),
  evolve(state, event) { if (event.type === "Moved") state.places[event.player] = event.to; },
  dice: () => die,
  commands: () => [{ type: "Roll" }],
  scores: ({ places }) => places,
  cases: { backwards: { sentence: "A step back.", shows: ({ faces }) => faces[0] === -1 } },
});`;

test("every snake bite of a long game is marked in the list and on the slider, which leads to it", async ({
  page,
  box,
  viewer,
}) => {
  box.run("play snakes --players Ann,Bo,Cy --auto --seed 11 --max-moves 100 --out s.jsonl");
  const lines = box.read("s.jsonl").split("\n");
  const bites = lines.flatMap((line, seq) => (line.includes('"Bitten"') ? [String(seq)] : []));
  expect(bites.length).toBeGreaterThan(5);
  await viewer.open(["s.jsonl"]);
  const marked = rowsIn(page).filter({ has: page.getByText("snake", { exact: true }) });
  await expect(marked.locator(".seq")).toHaveText(bites);
  await expect(page.locator(".slider .down-mark")).toHaveCount(bites.length);
  await page.locator(".slider .down-mark").last().click();
  await expect(viewer.status).toContainText("snake");
  await expect(page.locator(".moves [aria-current=true] .seq")).toHaveText(bites.at(-1));

  box.run(`${SNAKES} --force`);
  await viewer.open(["s.jsonl"]);
  const first = rowsIn(page).first();
  await expect(first).toContainText(/Ann0 → 3 → 10 → 7.*ladder.*snake/);
  await expect(first.getByLabel("a die showing 3")).toBeVisible();
  await expect(first).toHaveAccessibleName(/^1 Ann rolled a 3 and moved from 0 to 7/);
});

test("with eight long names, no number is cut short and every player is in sight", async ({
  page,
  box,
  viewer,
}) => {
  box.run(`play snakes --players ${EIGHT} --rule capture=true --auto --seed 3 --max-moves 40 --out s.jsonl`);
  await viewer.open(["s.jsonl"]);
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expect(rowsIn(page)).toHaveCount(40);
    expect(await cutShort(page.locator(".moves button, .gist"))).toEqual([]);
    await page.locator(".slider .capture-mark").last().dispatchEvent("click");
    await expect(viewer.status).toContainText(/Jones\d.*Jones\d/);
    expect(await cutShort(page.locator(".narration"))).toEqual([]);
    for (const player of await page.getByRole("list", { name: "Players" }).getByRole("listitem").all())
      await expect(player).toBeInViewport({ ratio: 0.99 });
  }
});

test("a game with no code for the page names its players, marks what changed, and throws its own dice", async ({
  page,
  box,
  viewer,
}) => {
  box.write("walk.mjs", WALK);
  box.run("play walk.mjs --players Ann,Bo --auto --faces=-1,2,0 --out w.jsonl");
  expect(box.run("replay w.jsonl --game walk.mjs").stdout).toContain("Moved player=1 from=5 to=7");
  for (const code of ["--no-code", "--code"]) {
    await viewer.open(["w.jsonl", "--game", "walk.mjs", code], "#step=5");
    await expect(viewer.status).toHaveText("Bo: moved from 5 to 7");
    await expect(page.locator(".state dd")).toHaveText("[4, 7]");
    await expect(page.locator(".state mark")).toHaveText("7");
    await expect(rowsIn(page).first()).toContainText(/Ann−1moved from 5 to 4backwards/);
    await expect(page.locator(".stage").getByRole("img", { name: "a die showing 0" })).toHaveText("0");
  }

  await viewer.panel("What if");
  const branchWith = async (faces) => {
    await page.getByLabel("Faces of all its dice").fill(faces);
    await viewer.button("Branch").click();
  };
  await branchWith("1");
  await expect(viewer.alert).toHaveText("a die that shows -1, 0 or 2 cannot show 1.");
  await branchWith("2");
  await expect(viewer.alert).toHaveText("after 2, this takes 1 die more.");
  await branchWith("2 2 -1");
  await expect(page.locator(".state dd")).toHaveText("[4, 8]");
  await viewer.button("Roll").click();
  await expect(rowsIn(page)).toHaveCount(3);
  await viewer.download("Download log", "b.jsonl");
  expect(box.json("verify b.jsonl --game walk.mjs").files[0]).toMatchObject({ ok: true, moves: 3 });
});

test("Ludo's choices have its labels, its chart is whole, and a capture is the captor's", async ({
  page,
  box,
  viewer,
}) => {
  box.run(["play", LUDO, ..."--players Ann,Bo --auto --seed 3 --max-moves 250 --out l.jsonl".split(" ")]);
  const events = box
    .read("l.jsonl")
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).events ?? []);
  const captures = events.filter(({ type }) => type === "Captured");
  const byAnn = captures.filter(({ by }) => by === 0).length;
  expect(byAnn).not.toBe(captures.length - byAnn);
  await viewer.open(["l.jsonl", "--game", LUDO]);

  await viewer.panel("Go to");
  await page.getByLabel("By which player").selectOption("Ann");
  for (const label of ["Captured", "capture"]) {
    await page.getByLabel("What to look for").selectOption({ label });
    await expect(page.getByText(/steps? in this game/)).toHaveText(new RegExp(`^${byAnn} step`));
  }

  const firstChoice = box
    .read("l.jsonl")
    .split("\n")
    .findIndex((line) => line.includes('"type":"Move"'));
  await page.goto(`${page.url().split("#")[0]}#move=${firstChoice}`);
  await viewer.panel("What if");
  await expect(page.getByLabel("Choice").locator("option")).toHaveText(
    [1, 2, 3, 4].map((token) => `Move token ${token}`),
  );

  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await viewer.panel("Statechart");
    await expect(page.locator(".statechart")).toBeInViewport({ ratio: 0.99 });
    await viewer.panel("What if");
    await page.locator("[name=rule-entry]").selectOption({ index: 0 });
    await page.locator("[name=rule-entry]").selectOption({ index: 1 });
    await expect(page.getByText("The first move that differs")).toBeInViewport({ ratio: 0.99 });
  }
});
