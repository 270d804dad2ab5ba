import { expect, test } from "vitest";
import { play, seeded } from "../../test/program.js";
import { snakesAndLadders } from "../index.ts";
import { audit } from "./index.ts";
import { checkedTemplate, inputFor } from "./template.ts";

const MOST_LINES = 2500;
const OWN_BOARD = { ladders: ["4-25,13-46,33-49,62-81"], snakes: ["27-5,43-18,54-31,66-45,89-53"] };
const host = { note() {}, open() {}, nameOf: (field) => `--${field}` };

/** The seed of a program's next run. A second passes in 25 runs, or when the audit waits. */
const SEEDINGS = {
  afresh: ({ runs }) => runs,
  "from the clock": ({ runs, waits }) => Math.floor(runs / 25) + waits,
  never: () => 0,
};

function programWith(quirks, seed, seeding) {
  const clock = { runs: 0, waits: 0 };
  return {
    async awaitNewSeed() {
      clock.waits++;
    },
    async run(input, enters) {
      const printed = [];
      const print = (text, end = "\n") => {
        if (printed.push(text + end) === MOST_LINES) throw new RangeError("flooding");
      };
      clock.runs++;
      let ending = { kind: "exit", code: 0 };
      try {
        play(
          quirks,
          enters === "none" ? input : `${input}\n\n\n`,
          seeded(1000 * seed + SEEDINGS[seeding](clock)),
          print,
        );
      } catch ({ message }) {
        const kind = { flooding: "endless output", spinning: "timeout" }[message] ?? "crash";
        ending = { kind, how: `fails: ${message}` };
      }
      return { output: printed.join(""), ending };
    },
  };
}

function audited(quirks, { seed = 1, seeding = "afresh", template, rules = {}, fields = {}, ...more } = {}) {
  const options = {
    common: { rules },
    fields,
    seed: 0,
    falseAlarm: 1e-6,
    template: template === undefined ? undefined : { name: "input.txt", text: template },
    ...more,
  };
  return audit.auditor(snakesAndLadders, options, host)(programWith(quirks, seed, seeding), () => {});
}

const finding = (kind, rule, message) =>
  expect.objectContaining({ kind, rule, message: expect.stringMatching(message) });

/** AUDIT_SEEDS=50 tries each case with that many seeds. */
const seeds = (usual) =>
  Array.from({ length: Number(process.env.AUDIT_SEEDS ?? usual) }, (_, index) => index + 1);

const BUGS = [
  ["no chain", "rule", "chain", /^Jumps don't chain/],
  ["chain of two", "rule", "chain", /^A chain stops after two jumps/],
  ["no snakes", "rule", "snake", /^Snakes are ignored/],
  ["snakes backwards", "rule", "snake", /^Snakes run backwards/],
  ["no jumps", "rule", "ladder", /^No jump is ever taken/],
  ["shows the landing", "rule", "ladder", /the square before the jump/],
  ["ladder does not win", "rule", "win", /^A ladder to the last square doesn't win/],
  ["passing wins", "rule", "exact-finish", /^Passing the last square wins/],
  ["runs past", "rule", "exact-finish", /^A token runs on past the last square/],
  ["rerolls", "dice", "exact-finish", /^An overshoot is silently rolled again/],
  ["finishes the round", "rule", "win", /^The round goes on after the win/],
  ["alphabet", "rule", "turn-order", /order given.*the alphabet's order/s],
  ["hash order", "rule", "turn-order", /order given/],
  ["throws after the win", "crash", "win", /^After the win.*no players are left/],
  ["never ends", "hang", "win", /^The game never ends/],
  ["no six", "dice", "die", /^The die never shows 6/],
  ["stuck die", "dice", "die", /^The die repeats itself/],
  ["zero to five", "rule", "die", /rolls a 0/],
  ["stops on 95", "rule", "win", /before anyone has won/],
  ["no ladders", "rule", "ladder", /^Ladders are ignored/],
  ["no last snake", "rule", "snake", /^A snake from the last square but one is ignored/],
  ["no last ladder", "rule", "ladder", /^A ladder from the last square but one is ignored/],
  ["no jump to 0", "rule", "snake", /^A snake to square 0 is ignored/],
  ["one roll a round", "dice", "die", /^All players get the same roll/],
];

/** The seedings take turns, from case to case and from seed to seed. */
function* runsOf(place, usual) {
  const seedings = Object.keys(SEEDINGS);
  for (const seed of seeds(usual)) yield { seed, seeding: seedings[(place + seed) % seedings.length] };
}

for (const [place, [quirk, ...expected]] of BUGS.entries()) {
  test(`a bug gives one finding: ${quirk}`, async () => {
    for (const run of runsOf(place, 1)) {
      expect((await audited([quirk], run)).findings, JSON.stringify(run)).toEqual([finding(...expected)]);
    }
  });
}

test.each([
  [
    ["no chain", "passing wins", "alphabet", "no six"],
    ["chain", "die", "exact-finish", "turn-order"],
  ],
  [
    ["no jumps", "finishes the round", "own names"],
    ["ladder", "win"],
  ],
  [
    ["chatty", "no snakes", "runs past"],
    ["exact-finish", "snake"],
  ],
  [
    ["chatty", "chain of two", "ladder does not win"],
    ["chain", "win"],
  ],
  [["silent overshoot", "ladder does not win"], ["win"]],
  [["silent overshoot", "finishes the round"], ["win"]],
  [["silent win", "passing wins"], ["exact-finish"]],
  [
    ["silent win", "rerolls", "no chain"],
    ["chain", "exact-finish"],
  ],
])("one bug or habit hides no other: %j", async (quirks, rules) => {
  for (const seed of seeds(1)) {
    const { findings } = await audited(quirks, { seed });
    expect(findings.map(({ rule }) => rule).sort(), `seed ${seed}`).toEqual(rules);
  }
});

test("snakes that run backwards are named from a bare scoreboard", async () => {
  const { findings } = await audited(["scoreboard", "snakes backwards"], { games: 6 });
  expect(findings).toEqual([finding("rule", "snake", /^Snakes run backwards/)]);
});

test("a jump that is not shown is not also called ignored, where its token never moves again", async () => {
  const { findings } = await audited(["shows the landing", "silent overshoot", "silent win"]);
  expect(findings).toEqual([finding("rule", "ladder", /the square before the jump/)]);
});

const HABITS = [
  [[], {}],
  [["silent overshoot", "silent win", "prompts"], {}],
  [["chatty", "own names", "turn limit"], {}],
  [["silent overshoot", "offers another game"], { games: 4 }],
  [["silent overshoot", "own board"], { fields: OWN_BOARD }],
  [["own board", "own names", "silent win"], { fields: OWN_BOARD }],
  [["takes the rest for names"], { games: 4 }],
  [["refuses square 0"], {}],
  [["reads the size"], { template: "{size}\n{snakes}\n{ladders}\n{players}" }],
  [["two dice", "no chain"], { rules: { dice: 2, chain: false } }],
];

for (const [place, [quirks, options]] of HABITS.entries()) {
  test(`a right program is not accused: ${quirks.join(", ") || "plain"}`, async () => {
    for (const run of runsOf(place, 2)) {
      const { findings, moves } = await audited(quirks, { ...options, ...run });
      expect(findings, JSON.stringify(run)).toEqual([]);
      expect(moves).toBeGreaterThan(0);
    }
  });
}

const WIZARD =
  "{size}\n{playerCount}\n{#ladders}y\n{from}\n{to}\n{/ladders}n\n{#snakes}y\n{from}\n{to}\n{/snakes}n\n";
const LAYOUTS = [
  [["reads the size"], "{size}\n{snakes}\n{ladders}\n{players}\n"],
  [["reads the side"], "10\n{snakes}\n{ladders}\n{players}\n"],
  [["size last"], "{snakes}\n{ladders}\n{players}\n{size}\n"],
  [["menu"], "1\n{snakes}\n{ladders}\n{players}\n"],
  [["ladders first", "checks"], "{ladders}\n{snakes}\n{players}\n"],
  [["commas"], expect.stringContaining("{from},{to}")],
  [["wizard", "prompts"], WIZARD],
  [
    ["menu", "reads the size", "ladders first", "checks", "commas"],
    expect.stringMatching(/^1\n.size.\n.ladderCount/),
  ],
];

for (const [place, [layout, input]] of LAYOUTS.entries()) {
  test(`a program is fed as it reads, and only its bug is found: ${layout.join(", ")}`, {
    tags: place % 3 ? ["slow"] : [],
  }, async () => {
    const bugs = BUGS.filter(([quirk]) => /no chain|no snakes|passing wins|runs past/.test(quirk));
    for (const seed of seeds(1)) {
      // A lenient program plays on with whatever it made of a wrong layout.
      const quirks = [...layout, ...((place + seed) % 2 ? ["strict"] : [])];
      expect(await audited(quirks, { seed }), `seed ${seed}`).toMatchObject({ input, findings: [] });
      const [bug, ...expected] = bugs[(place + (seed >> 1)) % bugs.length];
      const { findings } = await audited([...quirks, bug], { seed });
      expect(findings, `${bug}, seed ${seed}`).toEqual([finding(...expected)]);
    }
  });
}

test("a layout is found for a program that plays by other house rules", { tags: "slow" }, async () => {
  const { input, fits } = await audited(["wizard", "strict", "starts on 1", "six again"], { games: 8 });
  expect(input).toBe(WIZARD);
  expect(fits).toContainEqual(["six=again", "start=1"]);
});

test("a program that takes no jump is judged on the usual layout, and told so", {
  tags: "slow",
}, async () => {
  const { input, notes } = await audited(["no jumps", "strict"], { games: 3 });
  expect(input).toBe("{snakes}\n{ladders}\n{players}\n");
  expect(notes[0]).toMatch(/^No layout of its input is confirmed/);
});

test("a right program that reads the usual layout is run for its games alone", async () => {
  let runs = 0;
  const program = programWith([], 1, "afresh");
  const counting = { run: (...words) => ++runs && program.run(...words) };
  const options = { common: {}, fields: {}, seed: 0, falseAlarm: 1e-6 };
  const { games } = await audit.auditor(snakesAndLadders, options, host)(counting, () => {});
  expect(runs).toBe(games);
});

test("a template's sections are repeated, and a tag's own line is left out", () => {
  const template = checkedTemplate({
    text: "{ladderCount} {snakeCount} {playerCount}\n{#ladders}\n{from}>{to}/{size}\n{/ladders}\n{#players}{name};{/players}",
  });
  const board = {
    size: 9,
    jumps: [
      [2, 5],
      [8, 1],
      [3, 7],
    ],
  };
  expect(inputFor(template, { board, players: ["Mia", "{to}"] })).toBe("2 1 2\n2>5/9\n3>7/9\nMia;{to};\n");
});

test("whatever its dice, a right program meets every edge case that the rules allow", async () => {
  for (const seed of seeds(3)) {
    const { cases } = await audited([], { seed, seeding: "never" });
    const unmet = Object.keys(cases).filter((name) => cases[name] === 0);
    expect(Object.keys(cases)).toHaveLength(9);
    expect(unmet, `seed ${seed}`).toEqual([]);
  }
});

test("where the false alarm may be one in five, the claims about dice stay within that", async () => {
  let accused = 0;
  for (const seed of seeds(40)) {
    const { findings } = await audited(["silent overshoot", "silent win"], {
      seed,
      games: 3,
      falseAlarm: 0.2,
    });
    if (findings.length > 0) accused++;
  }
  expect(accused).toBeLessThanOrEqual(0.2 * seeds(40).length);
});

test("a crash at an overshoot is not also taken for a silent reroll", async () => {
  const { findings } = await audited(["throws at an overshoot"]);
  expect(findings).toEqual([finding("crash", "exact-finish", /off the board/)]);
});

test("a finding comes with the shortest game that showed it, and that game's board", async () => {
  const [{ example }] = (await audited(["no chain"], { games: 8 })).findings;
  const [, roll, to] = /^Mia rolled a (\d) and moved from 0 to (\d+)$/.exec(example.game.lines.join());
  const { ladders, snakes } = Object.fromEntries(example.game.setup);
  expect(example.game.moves).toBe(1);
  expect(ladders.split(",")).toContain(`${roll}-${to}`);
  expect(snakes).toMatch(new RegExp(`\\b${to}-`));
  expect(example.input).toContain(`\n${roll} ${to}\n`);
});

test.each([
  [["no chain"], [["chain=false"]]],
  [["no chain", "bounces", "six again"], [["chain=false", "finish=bounce", "six=again"]]],
  [["chain of two"], []],
  [["no chain", "alphabet"], []],
])("the house rules that would make %j right are %j", async (quirks, fits) => {
  expect((await audited(quirks)).fits).toEqual(fits);
});

test("a program with a board of its own is not accused, but asked for that board", async () => {
  for (const seed of seeds(3)) {
    const { findings } = await audited(["own board", "own names"], { seed });
    expect(findings, `seed ${seed}`).toEqual([finding("unreadable", null, /board of its own.*--board/s)]);
  }
});

test.each([
  ["no six", "from the clock", "die"],
  ["rerolls", "afresh", "exact-finish"],
])("on a board of its own, %s is found in a program that is seeded %s", async (quirk, seeding, rule) => {
  const { findings } = await audited(["own board", quirk], { fields: OWN_BOARD, seeding });
  expect(findings).toEqual([finding("dice", rule, /./)]);
});

test("the size varies only if the template tells it", async () => {
  const quirks = ["reads the size", "ignores the size"];
  const template = "{size} {snakes} {ladders} {players}";
  expect((await audited(quirks, { template })).findings).toEqual([
    expect.objectContaining({ message: expect.stringMatching(/size is ignored/) }),
  ]);
  expect((await audited(quirks, { template, fields: { size: ["100"] } })).findings).toEqual([]);
});

test.each(["2", "7", "12", "30"])("a right program passes on %s squares", async (size) => {
  const options = { template: "{size} {snakes} {ladders} {players}", fields: { size: [size] } };
  expect((await audited(["reads the size", "silent overshoot"], options)).findings).toEqual([]);
});

test.each([1, 45])("--games %i is how many games are played", async (games) => {
  expect((await audited([], { games })).games).toBe(games);
});

test.each([
  ["{snakes}\n{ladder}", /input.txt:2: .*Did you mean \{ladders\}/],
  ["{snakes}\n{#ladders}{from}", /input.txt:2: \{#ladders\} has no \{\/ladders\}/],
  ["{#snakes}{name}{/snakes}", /input.txt:1: there is no \{name\}/],
  ["{snakes}\n{from}", /input.txt:2: there is no \{from\}/],
  ["{players}", /neither \{snakes\} nor \{ladders\}.*--board/],
])("the template %j is refused", (template, message) => {
  expect(() => audited([], { template })).toThrow(message);
});
