import { chartOf, initialState, resolveSetup, shapeErrors, tracer } from "@dicetrace/engine";
import { given } from "@dicetrace/testkit";
import { describe, expect, test } from "vitest";
import { LOWER, UPPER } from "../test/model.js";
import { offers, sumsOf, worth } from "./card.ts";
import { yahtzee } from "./index.ts";
import { YAHTZEE } from "./sheets.ts";

const SIXES = [6, 6, 6, 6, 6];
const zeros = (boxes) => Object.fromEntries(boxes.map((box) => [box, 0]));
const holding = (dice, card = {}, joker = "none") =>
  given(yahtzee, { rules: { joker } }, { cards: [card, {}] }).when("roll", dice);
const scored = (box, points, rule) => ({ type: "Scored", player: 0, box, points, rule });
const bonus = (kind, points, rule) => ({ type: "BonusEarned", player: 0, kind, points, rule });
const NEXT = { type: "TurnPassed", player: 1, rule: "rounds" };

describe("rolling", () => {
  test("keep takes the leftmost dice that match, and new faces fill the rest from the left", () => {
    holding([6, 2, 6, 3, 6])
      .when("keep 6 6", [1, 4, 5])
      .thenEvents([{ type: "Rolled", player: 0, dice: [6, 1, 6, 4, 5], rule: "rolls" }])
      .when("reroll 5 1", [2, 3])
      .thenState({ dice: [2, 1, 6, 4, 3], rollsLeft: 0 });
  });

  test("a bare keep rolls all five", () => {
    holding(SIXES)
      .when("keep", [1, 2, 3, 4, 5])
      .thenState({ dice: [1, 2, 3, 4, 5], rollsLeft: 1 });
  });

  test.each([
    ["keep 1 1", /cannot keep 1 1: the dice show 1 2 3 4 5/],
    ["keep 1 2 3 4 5", /Score them in a box/],
    ["reroll 6", /only the five dice/],
    ["reroll 0", /only the five dice/],
    ["reroll 2 2", /each once/],
    ["reroll", /name the places/],
    ["roll", /rolled already/],
    ["dance", /is not a command/],
  ])("%s is refused", (line, message) => {
    holding([1, 2, 3, 4, 5]).when(line).thenRefused("rolls", message);
  });

  test("there is no fourth roll, and no score before the first", () => {
    const third = holding(SIXES).when("reroll 1", [1]).when("reroll 1", [1]);
    for (const line of ["keep 6", "keep 2", "roll"])
      third.when(line).thenRefused("rolls", /three rolls at most/);
    for (const line of ["score chance", "keep 1"])
      given(yahtzee)
        .when(line)
        .thenRefused("rolls", /starts by rolling/);
  });
});

describe("scoring", () => {
  test("a box is used once", () => {
    holding(SIXES, { chance: 0 })
      .when("score chance")
      .thenRefused("one-box", /chance is used already/);
  });

  test.each([
    ["Full House", "full-house"],
    ["fh", "full-house"],
    ["3", "threes"],
    ["3 of a kind", "three-of-a-kind"],
    ["SM", "small-straight"],
    ["y", "yahtzee"],
    ["four_of", "four-of-a-kind"],
  ])("%s names the box %s", (name, box) =>
    expect(yahtzee.parse(`SCORE ${name}`, {})).toEqual({ type: "Score", box }),
  );

  test("a short form that fits two boxes is refused with both", () => {
    holding(SIXES)
      .when("score four")
      .thenRefused("one-box", /fours or four-of-a-kind/);
  });

  test("the upper bonus comes at 63, and the Yahtzee bonus after it", () => {
    holding(SIXES, { fives: 25, fours: 8, yahtzee: 50 }, "free")
      .when("score sixes")
      .thenEvents([
        scored("sixes", 30, "upper"),
        bonus("upper", 35, "upper-bonus"),
        bonus("yahtzee", 100, "joker"),
        NEXT,
      ])
      .thenState({ dice: [], rollsLeft: 3 });
  });

  test("a forced joker goes in its upper box, else in a lower box, else in an upper box for 0", () => {
    holding(SIXES, { yahtzee: 0 }, "forced")
      .when("score chance")
      .thenRefused("joker", /must be scored in sixes.$/);
    const lower = holding(SIXES, { ...zeros(LOWER.slice(2)), sixes: 0 }, "forced");
    lower.when("score ones").thenRefused("joker", /in three-of-a-kind or four-of-a-kind.$/);
    holding(SIXES, { yahtzee: 0, sixes: 0 }, "forced")
      .when("score large")
      .thenEvents([scored("large-straight", 40, "joker"), NEXT]);
    holding(SIXES, { ...zeros(LOWER), sixes: 0 }, "forced")
      .when("score ones")
      .thenEvents([scored("ones", 0, "upper"), NEXT]);
  });

  test("equal top totals all win, and the last line names them", () => {
    const { chance: _open, ...rest } = zeros([...UPPER, ...LOWER]);
    const cards = [{ ...rest, chance: 30 }, { ...rest, chance: 29 }, rest];
    const won = { type: "Won", players: [0, 2], rule: "win" };
    given(yahtzee, { players: 3 }, { cards, player: 2 })
      .when("roll", SIXES)
      .when("score chance")
      .thenEvents([{ ...scored("chance", 30), player: 2 }, won]);
    const after = { cards, bonuses: cards.map(() => ({ upper: 0, yahtzee: 0 })) };
    expect(yahtzee.lines({ events: [won] }, { players: ["Ann", "Bo", "Cy"] }, after)).toEqual([
      "Congratulations, Ann and Cy, you won with a total score of 30!",
    ]);
  });

  test("a bonus earned with the last box counts towards the win", () => {
    const { sixes: _open, ...rest } = zeros([...UPPER, ...LOWER]);
    const cards = [
      { ...rest, fives: 25, fours: 8 },
      { ...rest, sixes: 0, yahtzee: 50, chance: 30 },
    ];
    given(yahtzee, {}, { cards })
      .when("roll", SIXES)
      .when("score sixes")
      .thenState({ winners: [0] });
  });

  test("so does a Yahtzee bonus, and the card's offer counts both", () => {
    const { sixes: _open, ...rest } = zeros([...UPPER, ...LOWER]);
    // 83 + 30 + 35 + 100 against 247, so that the win needs every part.
    const cards = [
      { ...rest, fives: 25, fours: 8, yahtzee: 50 },
      { ...rest, sixes: 0, chance: 247 },
    ];
    const setup = { rules: { joker: "free" } };
    given(yahtzee, setup, { cards })
      .when("roll", SIXES)
      .when("score sixes")
      .thenState({ winners: [0] });
    const resolved = resolveSetup(yahtzee, setup);
    const state = { ...initialState(yahtzee, resolved), cards, dice: SIXES };
    expect(offers(YAHTZEE, state, resolved).map(worth)).toEqual([165]);
  });

  test("62 is a near miss only once the upper boxes are full", () => {
    const { shows } = yahtzee.cases["upper-ends-on-62"];
    const scoring = (card) => ({
      events: [scored("sixes", 30)],
      before: { player: 0 },
      after: { cards: [card] },
    });
    const sixtyTwo = { sixes: 30, fives: 20, fours: 12 };
    expect(shows(scoring(sixtyTwo))).toBe(false);
    expect(shows(scoring({ ...zeros(UPPER), ...sixtyTwo }))).toBe(true);
  });

  test("a card has its sums", () => {
    const state = {
      cards: [{ ones: 3, sixes: 60, chance: 20, yahtzee: 50 }],
      bonuses: [{ upper: 35, yahtzee: 200 }],
    };
    expect(sumsOf(YAHTZEE, state, 0)).toEqual({
      upper: 63,
      bonus: 35,
      lower: 70,
      yahtzeeBonus: 200,
      total: 368,
    });
  });

  test("before the roll no box is on offer", () => {
    const setup = resolveSetup(yahtzee, {});
    expect(offers(YAHTZEE, { player: 0, ...yahtzee.initial(setup) }, setup)).toEqual([]);
  });
});

test.each([
  ["event", { type: "Rolled", player: 0, dice: [1, 2, 3, 4] }],
  ["event", { type: "Rolled", player: 0, dice: [1, 2, 3, 4, 7] }],
  ["event", { type: "Scored", player: 0, box: "__proto__", points: 1 }],
  ["event", { type: "Scored", player: 0, box: "ones", points: -1 }],
  ["event", { type: "BonusEarned", player: 0, kind: "lower", points: 1 }],
  ["command", { type: "Reroll", places: "all" }],
  ["command", { type: "Score", box: "sevens" }],
])("the %s %j is impossible", (kind, value) => {
  expect(shapeErrors(yahtzee, resolveSetup(yahtzee, {}))[kind](value)).toMatch(/cannot have/);
});

test.each([
  [3, { type: "Roll" }, [], "Roll → choosing"],
  [2, { type: "Reroll", places: [0] }, [], "Reroll → choosing"],
  [1, { type: "Reroll", places: [0] }, [], "Reroll [lastRoll] → mustScore"],
  [0, { type: "Score", box: "ones" }, [], "Score → scored, → waiting"],
  [1, { type: "Score", box: "ones" }, [...UPPER.slice(1), ...LOWER], "Score → scored, [lastBox] → won"],
])(
  "with %i rolls left, %j and the boxes %j filled go through the chart by %s",
  (rollsLeft, command, filled, path) => {
    const setup = resolveSetup(yahtzee, { players: 1 });
    const { arrows, states } = chartOf(yahtzee);
    const state = { ...initialState(yahtzee, setup), rollsLeft, dice: SIXES, cards: [zeros(filled)] };
    const taken = tracer(yahtzee, setup)(state, {
      command,
      faces: SIXES.slice(0, yahtzee.dice(command).count),
    }).path.map((index) => arrows[index]);
    expect(taken.map(({ label, to }) => `${label} → ${to.replace("yahtzee.", "")}`.trim()).join(", ")).toBe(
      path,
    );
    expect(states.filter(({ initial, final }) => initial || final).map(({ name }) => name)).toEqual([
      "waiting",
      "won",
    ]);
  },
);

test("every edge case has a sentence, and the jokers' name their rule", () => {
  for (const [name, { sentence, needs }] of Object.entries(yahtzee.cases)) {
    expect(sentence).toEqual(expect.stringMatching(/^[A-Z].+\.$/));
    expect(needs).toEqual(/joker|yahtzee-bonus/.test(name) ? { joker: "forced" } : undefined);
  }
});
