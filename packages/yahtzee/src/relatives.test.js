// Yatzy and Yacht, from typed play to other programs' files.
import {
  CaseCounter,
  describeCommand,
  Match,
  moveLines,
  recorded,
  resolveSetup,
  seededDice,
  sum,
} from "@dicetrace/engine";
import { linesOf } from "@dicetrace/log";
import { transcriptChecker } from "@dicetrace/parts";
import { auditImplementation, given } from "@dicetrace/testkit";
import { describe, expect, test } from "vitest";
import { claimsOf } from "../../testkit/test/failures.js";
import { modelPoints, upperOf, YACHT_MODEL, YATZY_MODEL } from "../test/model.js";
import { yacht, yahtzee, yatzy } from "./index.ts";
import { YACHT, YATZY } from "./sheets.ts";
import { planFor } from "./testing/plans.ts";

const ALL = [yahtzee, yatzy, yacht];

/** Checks a text as the one of these games that it seems to be of. */
const check = (text, games = ALL) =>
  transcriptChecker(
    games,
    () => ({ common: {}, fields: {}, seed: 0 }),
    () => ({}),
  )(linesOf(`${text.replaceAll(" / ", "\n")}\n`), "t.txt");

function played(game, seed) {
  const match = new Match(game, resolveSetup(game, { players: ["Ann", "Bo"] }));
  const moves = [];
  while (!match.state.over) moves.push(match.advance(game.auto(match.state, match.setup), seededDice(seed)));
  return moves;
}

const CASES = [
  "zero-scored",
  "yahtzee-box-zeroed",
  "five-of-a-kind-as-full-house",
  "kept-die-rerolled",
  "tie",
];

describe.each([
  {
    game: yatzy,
    sheet: YATZY,
    model: YATZY_MODEL,
    bonus: 50,
    cases: ["upper-bonus-at-63", "upper-ends-on-62", ...CASES],
  },
  { game: yacht, sheet: YACHT, model: YACHT_MODEL, bonus: 0, cases: CASES },
])("$game.title", ({ game, sheet, model, bonus, cases }) => {
  test("has a round for each box, and the model's totals", () => {
    const uppers = [];
    for (let seed = 0; seed < 12; seed++) {
      const moves = played(game, seed);
      const cards = [{}, {}];
      const scorings = moves.filter(({ command }) => command.type === "Score");
      for (const [turn, { command, before }] of scorings.entries())
        cards[turn % 2][command.box] = model[command.box](before.dice);
      expect(scorings).toHaveLength(2 * Object.keys(model).length);
      expect(game.scores(moves.at(-1).after)).toEqual(
        cards.map((card) => sum(Object.values(card)) + (upperOf(card) >= 63 ? bonus : 0)),
      );
      uppers.push(...cards.map(upperOf));
    }
    expect(Math.max(...uppers)).toBeGreaterThanOrEqual(63);
  });

  test("has no joker, and reaches each of its edge cases", () => {
    expect(() => resolveSetup(game, { rules: { joker: "forced" } })).toThrow(/joker/);
    expect(Object.keys(game.cases)).toEqual(cases);
    for (const name of cases) {
      const match = new Match(game, resolveSetup(game, { players: 2 }));
      const counter = new CaseCounter(game);
      for (const { command, faces } of planFor(sheet, match.setup, name))
        counter.add(match.play(command, faces));
      expect(counter.counts[name], name).toBeGreaterThan(0);
    }
  });

  test("keeps its properties", { tags: "heavy" }, () => {
    expect(claimsOf(game, game.properties, 10).filter(({ failed }) => failed)).toEqual([]);
  });

  test("is known by its transcript, which is read back or faulted on its wrong line", async () => {
    const moves = played(game, 3);
    const lines = moves.flatMap((move) => moveLines(game, move, move.setup, move.after));
    const transcript = await check(lines.join("\n"));
    expect(transcript.game).toBe(game);
    expect([...transcript.moves]).toEqual(moves.map(recorded));
    expect(transcript.verdict()).toMatchObject({ ok: true, over: true, winLineMissing: false, notes: [] });
    const at = lines.findLastIndex((line) => line.endsWith("full-house"));
    const wrong = await check(lines.with(at, lines[at].replace(/\d+/, "99")).join("\n"));
    expect(wrong.verdict().fault).toMatchObject({ line: at + 1, rule: "full-house" });
  });

  test("passes a right score, which as Yahtzee is faulted with a note", { tags: "heavy" }, () => {
    const score = (dice, box) => model[box]?.(dice);
    expect(auditImplementation(game, { score }, {}).disagreements).toEqual([]);
    const { disagreements, notes } = auditImplementation(yahtzee, { score }, {});
    expect(disagreements.map(({ wrongScore }) => wrongScore.box)).toContain("full-house");
    expect(notes.filter((note) => /fits/.test(note))).toEqual([
      expect.stringContaining(`fits ${game.title}`),
    ]);
  });
});

test("a wrong score that fits no game gets no note", { tags: "heavy" }, () => {
  const score = (dice, box) => (box === "full-house" ? 25 : modelPoints(box, dice));
  const { disagreements, notes } = auditImplementation(yahtzee, { score }, {});
  expect(disagreements).toHaveLength(1);
  expect(notes.join()).not.toMatch(/fits/);
});

test.each([
  [yatzy, "33555", "score pair", "one-pair", 10, "pairs"],
  [yatzy, "33555", "score 2 pairs", "two-pairs", 16, "pairs"],
  [yatzy, "33335", "score two pairs", "two-pairs", 0, "pairs"],
  [yatzy, "33335", "score 3 of a kind", "three-of-a-kind", 9, "of-a-kind"],
  [yatzy, "44444", "score yatzy", "yatzy", 50, "yahtzee"],
  [yacht, "44444", "score 4oak", "four-of-a-kind", 16, "of-a-kind"],
  [yacht, "54321", "score little", "little-straight", 30, "straight"],
  [yacht, "54321", "score big", "big-straight", 0, "straight"],
])("typed box %#", (game, dice, line, box, points, rule) => {
  given(game)
    .when("roll", [...dice].map(Number))
    .when(line)
    .thenEvents([
      { type: "Scored", player: 0, box, points, rule },
      { type: "TurnPassed", player: 1, rule: "rounds" },
    ]);
});

test("a command's label is what one would type", () => {
  const labelOf = (command) => describeCommand(yacht, command, { dice: [6, 2, 6, 3, 1] }, {});
  expect(labelOf({ type: "Reroll", places: [1, 4] })).toBe("keep 3 6 6");
  expect(labelOf({ type: "Score", box: "choice" })).toBe("score choice");
});

test.each([
  [yacht, "1,2,3,4,5,little straight,30 / 2,2,5,5,5,full house,19 / 6,6,6,6,6,yacht,50"],
  [
    yatzy,
    "Yatzy.score_pair(3,4,3,5,6) = 6 / twoPair [3,3,5,4,5] 16 / 3 3 5 5 2 pair 10 / 3 3 5 5 1 2 pairs 16 / 1 pair,3,3,5,5,1,10 / 1,2,3,4,5,small straight,15",
  ],
])("table %# is right as its own game, and else is faulted as Yahtzee with a note", async (game, text) => {
  expect(await check(text, [game])).toMatchObject({
    fault: null,
    rows: text.split(" / ").length,
    skipped: 0,
  });
  const guessed = await check(text);
  expect(guessed).toMatchObject({
    game: yahtzee,
    fault: { message: expect.stringContaining("but the row says") },
  });
  expect(guessed.notes.filter((note) => /fits/.test(note))).toEqual([
    expect.stringContaining(`--game ${game.id}`),
  ]);
  expect((await check(`${text} / 1,1,1,1,1,ones,4`)).notes.join()).not.toMatch(/fits/);
});

test("a transcript with Yahtzee's boxes is never excused as another game", async () => {
  const transcript = await check(
    "Ann rolled 3 3 3 4 5 / Ann scored 9 in three-of-a-kind / Ann rolled 1 1 1 1 1 / Ann scored 50 in Yatzy",
  );
  expect(transcript.verdict()).toMatchObject({
    fault: { line: 2, rule: "of-a-kind" },
    notes: [expect.stringContaining("fits Yatzy")],
  });
  expect((await check("Ann rolled 1 2 3 4 6 / Ann scored 30 in little straight")).game).toBe(yahtzee);
});
