import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { PIG } from "../../cli/test/sandbox.js";
import { expect, LUDO, SNAKES, test } from "./fixtures.js";

/** Snakes and Ladders with these guards in place of its own. */
const variant = (guards) => `
import { defineGame, snakesAndLadders as snakes } from "dicetrace";
export default defineGame({
  ...snakes,
  machine: snakes.machine.provide({ guards: ${guards} }),
});`;

async function expectRed(locator) {
  const [red, green] = await locator.evaluate((element) =>
    getComputedStyle(element).color.match(/\d+/g).map(Number),
  );
  expect(red).toBeGreaterThan(green + 80);
}

test("a failed property opens on its move, in red, on a phone's first screen and in a page sent on", async ({
  page,
  box,
  viewer,
}) => {
  box.run(SNAKES);
  box.write(
    "properties.mjs",
    `export default [{ name: "Bo stays at home", holds: ({ after }) => after.positions[1] === 0, explain: ({ after }) => "Bo is on " + after.positions[1] + "." }];`,
  );
  await page.setViewportSize({ width: 390, height: 720 });
  await viewer.open(["s.jsonl", "--properties", "properties.mjs"]);
  await viewer.download("Save as a page", "sent.html");
  for (const file of ["v.html", "sent.html"]) {
    await page.goto(pathToFileURL(box.path(file)).href);
    await expect(viewer.alert).toContainText(/Bo stays at home.*Move 2.*Bo is on 2\./);
    await expect(viewer.alert).toBeInViewport({ ratio: 1 });
    await expectRed(viewer.alert);
    await expect(viewer.status).toHaveText("Bo moved from 0 to 2");
    await expect(viewer.badge).toHaveText("Sealed · fails a property");
    await expect(page.locator(".slider .fault-mark")).toBeVisible();
    await expect(page.getByRole("button", { name: /· fault$/ })).toHaveAccessibleName(/^2 Bo rolled/);
  }
});

test("a log that no longer agrees shows both sides, and no panel misleads", async ({ page, box, viewer }) => {
  box.run(SNAKES);
  box.write("no-snakes.mjs", variant("{ onSnake: () => false }"));
  await viewer.open(["s.jsonl", "--game", "no-snakes.mjs", "--code"]);
  await expect(viewer.alert).toContainText("Line 2, move 1");
  const details = page.getByRole("region", { name: "The failing move" });
  await expect(details).toContainText(
    /Roll with 3.*The log has.*slid from 10 to 7.*The rules give.*positions\[0, 0\].*onSnake\? no/,
  );
  await expect(page.getByRole("img", { name: /7 is claimed; 10 is right/ })).toBeVisible();

  await viewer.panel("Statechart");
  await expect(page.getByText("not the path that it took")).toBeVisible();
  await viewer.panel("What if");
  await page.locator("[name=rule-capture]").selectOption("true");
  await expect(page.getByText("does not agree with its own rules")).toBeVisible();
  await viewer.panel("Odds");
  await expect(page.getByText("no odds here: the log left the rules at move 1")).toBeVisible();

  await viewer.open(["s.jsonl"]);
  await viewer.give("drop", box.read("s.jsonl").replace('"from":0,"to":2', '"from":0,"to":4'));
  await expect(viewer.alert).not.toContainText("--ignore-sums");
  await viewer.button("Ignore the sums").click();
  await viewer.panel("Odds");
  await expect(page.getByText("no odds here: the log left the rules at move 2")).toBeVisible();
});

test("a throw shows its roll and line, and a game that throws as it is played or drawn leaves the page standing", async ({
  page,
  box,
  viewer,
}) => {
  box.run(SNAKES);
  box.write(
    "throws.mjs",
    variant(
      `{ wins({ context }) { if (context.at === 2) throw new Error("not two"); return false; } }`,
    ).replace(
      "...snakes,",
      `...snakes, draw({ positions: [at] }) { if (at === 10) throw new Error("no ink"); return '<svg viewBox="0 0 9 9"><script>document.title = "ran"</script><image href="other.png"/><circle r="' + at + '"/></svg>'; },`,
    ),
  );
  await viewer.open(["s.jsonl", "--game", "throws.mjs"]);
  await expect(viewer.alert).toContainText(/not two.*throws\.mjs:5/s);
  await expect(page.getByRole("region", { name: "The failing move" })).toContainText(
    /Roll with 2.*wins\? threw/,
  );
  await page.getByRole("slider").fill("3");
  await expect(viewer.alert.filter({ hasText: "no ink" })).toBeVisible();
  await viewer.button("Back").click();
  await expect(page.getByRole("img", { name: /^The board/ })).toHaveJSProperty("complete", true);
  await expect(viewer.alert).toHaveCount(1);
  await expect(page).toHaveTitle("dicetrace");

  await viewer.button("New game").click();
  // Every first roll ends on square 2.
  await page
    .getByLabel("Your own snakes and ladders")
    .fill("Size: 20\nLadder 1 2\nSnake 3 2\nSnake 4 2\nSnake 5 2\nSnake 6 2");
  await viewer.button("Start").click();
  await viewer.button("Roll").click();
  await expect(viewer.alert).toContainText(/Move 1:.*not two/s);
});

test("Ludo is drawn, branched, played and searched with its code, and drawn alike without it", async ({
  page,
  box,
  viewer,
}) => {
  box.run(["play", LUDO, ..."--players Ann,Bo --auto --faces 6,3,2 --out l.jsonl".split(" ")]);
  const board = page.getByRole("img", { name: "The board of Ludo" });
  await viewer.open(["l.jsonl", "--game", LUDO, "--no-code"]);
  const atStart = await board.screenshot();
  await viewer.button("Last").click();
  const atEnd = await board.screenshot();
  expect(atEnd.equals(atStart)).toBe(false);
  const drawnFromData = await board.getAttribute("src");
  await expect(page.getByText("cannot be played or branched")).toBeVisible();

  await viewer.open(["l.jsonl", "--game", LUDO], "#step=99");
  await expect(board).toHaveAttribute("src", drawnFromData);
  await viewer.download("Save as a page", "sent.html");
  await page.goto(pathToFileURL(box.path("sent.html")).href);
  await expect(page.getByText(/House rules: .*entry=six/)).toBeVisible();
  await viewer.panel("What if");
  await page.locator("[name=rule-tokens]").selectOption("2");
  await expect(page.getByText("The first move that differs is move 1")).toBeVisible();
  await viewer.button("First").click();
  await page.getByLabel("Face of the die").fill("6");
  await viewer.button("Branch").click();
  await viewer.button("Move token 3").click();
  await expect(viewer.button("Roll")).toBeFocused();
  await expect(page.getByRole("button", { name: /^2 Ann.*token 3/ })).toBeVisible();

  await viewer.button("Edge cases").click();
  await page
    .getByRole("button", { name: /^third-six / })
    .first()
    .click();
  await expect(viewer.shown).toHaveText("third-six · Ludo");
});

test("a game whose code cannot run in a browser is shown from data, and says why", async ({
  page,
  box,
  viewer,
}) => {
  box.run(["play", PIG, ..."--players Ann,Bo --auto --faces 6,6,6,6 --out p.jsonl".split(" ")]);
  box.write(
    "needs-node.mjs",
    `export { default } from ${JSON.stringify(PIG)};\nglobalThis.cpu = Buffer.from("x");`,
  );
  await viewer.open(["p.jsonl", "--game", "needs-node.mjs", "--code"], "#step=99");
  await expect(page.getByText(/shown from data.*Buffer is not defined/)).toBeVisible();
  await expect(page.getByRole("list", { name: "Players" })).toHaveText(/Ann24.*Bo0/);
});

test("a variant of Yahtzee keeps the card, whose offers come from its own machine", async ({
  page,
  box,
  viewer,
}) => {
  box.write(
    "seven.mjs",
    `import { defineGame, yahtzee } from "dicetrace";
     import { assign } from "xstate";
     export default defineGame({ ...yahtzee, id: "seven", machine: yahtzee.machine.provide({ actions: { adjust: assign({ points: 7 }) } }) });`,
  );
  box.run(
    "play seven.mjs --players Ann --faces 3,3,3,4,5,1,1,1,1,2 --out y.jsonl",
    "roll\nscore ones\nroll\n",
  );
  await viewer.open(["y.jsonl", "--game", "seven.mjs"], "#move=2");
  await expect(page.getByRole("row", { name: /^Ones/ })).toHaveText("Ones7");
  await viewer.open(["y.jsonl", "--game", "seven.mjs", "--code"]);
  await viewer.button("Play on").click();
  await expect(viewer.button("Score 7 in chance")).toBeVisible();
});

test("the statechart draws nested states, and arrows from any state or to none", async ({
  page,
  box,
  viewer,
}) => {
  box.write(
    "nested.mjs",
    `import { defineGame } from "dicetrace";
     import { createMachine, emit } from "xstate";
     const note = emit({ type: "Noted", rule: "note" });
     export default defineGame({
       id: "nested", title: "Nested", rulesVersion: 1, rules: { note: "It is noted." },
       machine: createMachine({
         initial: "turn",
         on: { Look: { actions: note } },
         states: { turn: { initial: "idle", on: { Wave: { actions: note } }, states: { idle: { on: { Go: "busy" } }, busy: { always: { target: "idle", actions: note } } } } },
       }),
       initial: () => ({}), evolve() {}, dice: () => ({ count: 0, sides: 6 }), scores: () => [0, 0],
       commands: () => [{ type: "Go" }, { type: "Wave" }, { type: "Look" }],
     });`,
  );
  box.run("play nested.mjs --out n.jsonl", "go\nwave\nlook\n");
  await viewer.open(["n.jsonl", "--game", "nested.mjs"]);
  await viewer.panel("Statechart");
  for (const [states, arrows] of [
    [
      ["turn.idle", "turn.busy"],
      ["Go", "always"],
    ],
    [["turn"], ["Wave"]],
    [["any state"], ["Look"]],
  ]) {
    await viewer.button("Forward").click();
    await expect(page.locator(".state.lit")).toHaveText(states);
    await expect(page.locator(".label.lit")).toHaveText(arrows);
  }
});

test("a move that is played in the page is held to --properties if their code is there, and else is not called green", async ({
  page,
  box,
  viewer,
}) => {
  box.run("play snakes --auto --faces 2,4 --out game.jsonl");
  box.write("mine.mjs", 'export default [{ name: "short", holds: ({ seq }) => seq < 3 }];');
  for (const [flags, verdict] of [
    [[], "mine.mjs is not checked here"],
    [["--code"], "fails a property"],
  ]) {
    await viewer.open(["game.jsonl", "--properties", "mine.mjs", ...flags]);
    await expect(viewer.badge).toContainText("agrees with the rules");
    await viewer.button("Play on").click();
    await page.locator(".roll").click();
    await expect(viewer.badge).toContainText(verdict);
  }
});

test("a log that another version wrote opens on the first event that differs, and its action is marked", async ({
  page,
  box,
  viewer,
}) => {
  const source = fs.readFileSync(PIG, "utf8");
  const lineOf = (text) => source.slice(0, source.indexOf(text)).split("\n").length;
  box.write("old.mjs", source.replace('event.state.atStake, "pig"', '0, "pig"'));
  box.run("play old.mjs --players Ann,Bo --auto --faces 4,1,2 --out game.jsonl");
  await viewer.open(["game.jsonl", "--game", PIG]);
  await expect(viewer.status).toContainText("Ann lost 0");
  await viewer.panel("Why");
  await expect(page.locator(".facts")).toContainText(/The log has.*points=0.*The rules give.*points=4/);
  await expect(page.locator(".facts .differs")).toHaveText(
    `lose pig.mjs:${lineOf("lose: emit")} emits Lost ← first difference`,
  );
  await expect(page.locator(".facts")).toContainText(`by evolve, pig.mjs:${lineOf("evolve(state")}`);
});
