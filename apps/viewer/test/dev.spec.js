// `dicetrace dev`, with real edits to a copy of Ludo or Pig.
import fs from "node:fs";
import { test as base, expect } from "@playwright/test";
import { inProject, PIG, sandbox } from "../../cli/test/sandbox.js";

const SOON = { timeout: 60_000 };

const test = base.extend({
  async dev({ page }, use) {
    const box = sandbox();
    let server;
    await use({
      box,
      banner: page.locator(".banner"),
      badge: page.locator(".badge"),
      shown: page.getByLabel("Shown game").locator("option:checked"),
      narration: page.locator(".narration"),
      async start(command, hash = "") {
        server = box.start(`dev ${command} --no-open --port 0 --seed 1`);
        const [line] = await new Promise((resolve) =>
          server.child.stdout.once("data", (text) => resolve(String(text).split("\n"))),
        );
        expect(line).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
        await page.goto(line + hash);
        return line;
      },
      /** Gives the number of the edited line. */
      edit(file, text, replacement) {
        const source = box.read(file);
        expect(source).toContain(text);
        box.write(file, source.replace(text, replacement));
        return source.slice(0, source.indexOf(text)).split("\n").length;
      },
    });
    server.child.kill("SIGINT");
    // A thread that is slow to stop makes the process end by the signal itself, which a shell also tells as 130.
    expect([130, "SIGINT"]).toContain((await server.ended).status ?? server.child.signalCode);
    box.remove();
  },
});

/** Each is the file, the right text, and the wrong. */
const BUGS = {
  "a guard": ["machine.ts", "state.rolls.length === 2", "state.rolls.length === 3"],
  "a helper": ["board.ts", "from === YARD ? START :", "from === YARD ? START + 1 :"],
  "an action": ["machine.ts", "      to: to(now),", "      to: Math.min(to(now) + 1, HOME),"],
  evolve: ["ludo.ts", "[event.token] = YARD;", "[event.token] = 0;"],
  "a transition": [
    "machine.ts",
    '{ guard: "rollsAgain", target',
    '{ guard: "rollsAgain", actions: "pass", target',
  ],
  "a refusal": ["machine.ts", '"blocked", actions: "refuseBlocked"', '"captures", actions: "refuseBlocked"'],
};

/** What else the page says of each, given the line of the bug. */
const CLUES = {
  "a guard": (page, line) =>
    expect(page.getByLabel("Guards asked").first()).toContainText(`thirdSix? no machine.ts:${line}`),
  "a helper": (page) =>
    expect(page.locator(".facts")).toContainText(/Since the save.*to=1.*Before the save.*to=0/),
  "an action": (page, line) =>
    expect(page.getByLabel("Path of the move").locator(".differs")).toHaveText(
      `move machine.ts:${line - 5} emits Moved ← first difference`,
    ),
  evolve: (page, line) => expect(page.locator(".facts")).toContainText(`by evolve, ludo.ts:${line - 7}`),
  "a transition": (page, line) =>
    expect(page.getByLabel("Path of the move")).toContainText(
      `ending → rolling: [rollsAgain] machine.ts:${line}`,
    ),
  async "a refusal"(page, line) {
    await expect(
      page.getByRole("alert").filter({ hasText: "refuses a command that it offers" }),
    ).toBeVisible();
    await expect(page.locator(".fault")).toContainText(/Move token [1-4] is on offer/);
    await expect(page.getByLabel("Guards asked").first()).toContainText("captures? yes");
    await expect(page.getByLabel("The failing move")).toContainText(`Move [captures] machine.ts:${line}`);
  },
};

for (const [part, [file, right, wrong]] of Object.entries(BUGS)) {
  test(`a bug in ${part} of Ludo appears by itself, leads to its line, and goes when it is mended`, {
    tag: "@slow",
  }, async ({ page, dev }) => {
    test.slow();
    for (const name of fs.readdirSync(inProject("examples/ludo")).filter((each) => each.endsWith(".ts"))) {
      fs.copyFileSync(inProject(`examples/ludo/${name}`), dev.box.path(name));
    }
    await dev.start("ludo.ts");
    const files = dev.box.files();
    await expect(dev.banner).toContainText("properties hold", SOON);

    const line = dev.edit(file, right, wrong);
    await expect(dev.shown).toContainText("Found by check", SOON);
    await expect(dev.badge).toHaveClass(/bad/);
    await expect(page.locator(".fault")).toBeInViewport();
    const saved = page.getByLabel("Saved since it was last green");
    await expect(saved.locator("b")).toHaveText([`${file}:${line}`]);
    await expect(saved.locator("ins")).toContainText(wrong.trim());
    await CLUES[part](page, line);

    dev.edit(file, wrong, right);
    await expect(dev.badge).toContainText("agrees with the rules", SOON);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(saved).toHaveCount(0);
    await page.reload();
    await expect(dev.shown).toContainText("Ludo, seed 1");
    expect(dev.box.files()).toEqual(files);
  });
}

/** A 1 wins. A 2 falls into a pit, for good. No die shows a 3. */
const PIT = `import { emit, setup } from "xstate";
const shows = (face) => ({ event }) => event.faces[0] === face;
const machine = setup({
  guards: { inPit: ({ event }) => event.state.inPit, one: shows(1), three: shows(3) },
  actions: { fall: emit({ type: "Fell" }), win: emit({ type: "Won", players: [0] }) },
}).createMachine({
  initial: "waiting",
  states: { flying: {}, waiting: { on: { Roll: [
    { guard: "inPit", actions: "fall" },
    { guard: "one", actions: "win" },
    { guard: "three", target: "flying" },
    { actions: "fall" },
  ] } } },
});
export default {
  id: "pit", title: "Pit", rulesVersion: 1, rules: {}, machine,
  initial: () => ({ inPit: false }),
  evolve(state, event) { if (event.type === "Fell") state.inPit = true; },
  dice: () => ({ count: 1, sides: 2 }),
  commands: () => [{ type: "Roll" }],
  scores: (_, { players }) => players.map(() => 0),
};`;

test("the Statechart marks a transition that no move takes, and a game that can get stuck is a warning", {
  tag: "@slow",
}, async ({ page, dev }) => {
  dev.box.write("pit.mjs", PIT);
  await dev.start("pit.mjs");
  await page.locator("summary", { hasText: "Statechart" }).click();
  await expect(page.locator(".label.untaken")).toHaveText(["Roll [three]"], SOON);
  await expect(page.getByLabel("Untaken transitions")).toContainText(
    "It is proven that no game of the searched setup does.waiting → flying: Roll [three] pit.mjs:11",
  );
  await expect(page.getByRole("log")).toContainText("Warning: The game can get stuck. After 1 move");
  await page.getByRole("button", { name: "Step through it" }).click();
  await expect(page.locator(".fault")).toContainText("The game can no longer end");
});

test("a branch is held to the given properties, also after they are saved", { tag: "@slow" }, async ({
  page,
  dev,
}) => {
  dev.box.run("play snakes --auto --faces 2,4 --out game.jsonl");
  const below = (moves) => `export default [{ name: "short", holds: ({ seq }) => seq < ${moves} }];`;
  dev.box.write("mine.ts", below(1e6));
  await dev.start("snakes game.jsonl --properties mine.ts");
  await page.getByRole("button", { name: "Play on" }).click();
  dev.box.write("mine.ts", below(3));
  await expect(page.getByText("Check found a failure")).toBeVisible(SOON);
  await expect(dev.badge).toContainText("agrees with the rules");
  await page.locator(".roll").click();
  await expect(dev.badge).toContainText("fails a property");

  dev.box.write("mine.ts", `import "node:fs";\n${below(1e6)}`);
  await expect(dev.badge).toContainText("mine.ts is not checked here", SOON);
});

test("more tabs than a browser has connections all follow a save", { tag: "@slow" }, async ({
  context,
  dev,
}) => {
  fs.copyFileSync(PIG, dev.box.path("pig.mjs"));
  dev.box.run("play pig.mjs --auto --faces 4,1,2,3,5 --out game.jsonl");
  // A tab that is still at the start would leave this game for the one that the check finds.
  const address = await dev.start("pig.mjs game.jsonl", "#move=4");
  for (let count = 0; count < 7; count++) await (await context.newPage()).goto(`${address}#move=4`);
  dev.edit("pig.mjs", "event.faces[0] === 1,", "event.faces[0] <= 3,");
  for (const tab of context.pages())
    await expect(tab.locator(".banner")).toHaveText(
      /^Move 3 is the first that changed\. Check: .* is false/,
      SOON,
    );
});

test("a save keeps the place and marks the first change, also through errors that cut the game short", {
  tag: "@slow",
}, async ({ page, dev }) => {
  fs.copyFileSync(PIG, dev.box.path("pig.mjs"));
  dev.box.run("play pig.mjs --players Ann,Bo --auto --faces 4,1,2,3,5 --out game.jsonl");
  const recorded = dev.box.read("game.jsonl");
  const address = await dev.start("pig.mjs game.jsonl", "#move=4");
  await expect(dev.narration).toContainText("Bo added 3");

  dev.edit("pig.mjs", "event.faces[0] === 1,", "event.faces[0] <= 2,");
  await expect(dev.banner).toContainText("Move 3 is the first that changed", SOON);
  await expect(dev.narration).toContainText("Ann added 3");
  await expect(page.getByLabel("Moves").getByRole("button", { name: /first change/ })).toContainText(
    "Bo lost 0",
  );

  const line = dev.edit("pig.mjs", "event.faces[0] <= 2,", "event.faces[0] <= <= 2,");
  await expect(dev.banner).toContainText(`pig.mjs:${line}:`, SOON);
  await expect(dev.narration).toContainText("Ann added 3");

  dev.edit("pig.mjs", "event.faces[0] <= <= 2,", "event.faces[0] === 1 && event.no.such,");
  await expect(page.getByRole("alert").filter({ hasText: "The game's code threw" })).toContainText(
    `pig.mjs:${line}.`,
    SOON,
  );
  await expect(dev.narration).toContainText(/Move 2 fails.*After move 1 of 1/);

  dev.edit("pig.mjs", " && event.no.such,", ",");
  await expect(dev.banner).toContainText("No move has changed", SOON);
  await expect(dev.narration).toContainText("Bo added 3");
  await expect(dev.narration).toContainText("Move 4 of 5");

  dev.edit("pig.mjs", "values: [100, 50, 20]", "values: [90, 50, 20]");
  await expect(dev.banner).toContainText("The house rule goal=100 has gone", SOON);
  await expect(dev.narration).toContainText("Bo added 3");
  expect(dev.box.read("game.jsonl")).toBe(recorded);
  expect((await page.request.get(`${address}pig.mjs`)).status()).toBe(404);
});

test("a module that is broken at first is shown once it loads, and a saved property is held to the open game", async ({
  page,
  dev,
}) => {
  dev.box.run("play snakes --auto --faces 2,4 --out game.jsonl");
  dev.box.write(
    "mine.ts",
    "export default [{ name: 'below 50',\n holds: ({ after }) => after.positions[1] < 50 ]",
  );
  await dev.start("snakes game.jsonl --properties mine.ts");
  await expect(page.getByRole("alert")).toContainText("mine.ts:2:", SOON);

  dev.box.write(
    "mine.ts",
    "export default [{ name: 'below 10', holds: ({ seq, after }) => seq > 2 || after.positions[1] !== 14 }]",
  );
  await expect(page.getByRole("alert").filter({ hasText: "Property failed: below 10" })).toContainText(
    "Move 2",
    SOON,
  );
});
