import fs from "node:fs";
import {
  defineGame,
  diff,
  fork,
  play,
  readLog,
  replay,
  simulate,
  snakesAndLadders,
  verify,
  writeLog,
  yahtzee,
} from "dicetrace";
import { assertProperty, conformance, find, games, given } from "dicetrace/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import pig from "../../../examples/pig/pig.mjs";

const SMALL = { board: "small", players: ["Ann", "Bo"] };
const failureOf = (action) => {
  try {
    action();
  } catch ({ message }) {
    return message;
  }
  return expect.unreachable("it did not fail");
};

describe("conformance", () => {
  test.each([snakesAndLadders, yahtzee, pig])("$title passes", (game) => {
    expect(conformance(game).length).toBeGreaterThan(10);
  });

  let calls = 0;
  test.each([
    ["a rule without a sentence", { rules: { roll: "Roll." } }, "cites a rule that has a sentence"],
    [
      "a state that is not JSON",
      { initial: (setup) => ({ ...pig.initial(setup), seen: new Set() }) },
      "plain JSON",
    ],
    [
      "an automatic choice that is refused",
      { auto: ({ atStake }) => ({ type: atStake === 0 && calls++ % 9 === 8 ? "Hold" : "Roll" }) },
      /automatic choice|refused/,
    ],
    [
      "a dead end",
      { commands: ({ atStake }) => (atStake > 0 ? [] : [{ type: "Roll" }]), auto: undefined },
      /offers no command, at move 2.*\n.*not over\.[\s\S]* added \d/,
    ],
    ["too few scores", { scores: () => [] }, "one score for each player"],
    [
      "shapes that refuse its own events",
      { shapes: () => ({ commands: { Roll: {}, Hold: {} }, events: {} }) },
      'no event "',
    ],
    ["no end", { commands: () => [{ type: "Roll" }], auto: undefined }, "some generated game ends"],
  ])("a game with %s fails", (_, change, message) => {
    expect(() => conformance(defineGame({ ...pig, ...change }), { runs: 4 })).toThrow(message);
  });
});

describe("recorded games", () => {
  const log = play(snakesAndLadders, { setup: SMALL, faces: [3, 1, 6] });

  test("replay shows what was recorded, whatever the rules have become, and verify names the move", () => {
    const changed = {
      ...log,
      header: { ...log.header, setup: { ...log.header.setup, board: { size: 36, jumps: [] } } },
    };
    expect(replay(snakesAndLadders, readLog(writeLog(changed))).scores).toEqual([22, 1]);
    expect(verify(snakesAndLadders, changed)).toMatchObject({
      ok: false,
      moves: 0,
      fault: { line: 2, seq: 1, rule: "ladder" },
    });
  });

  test("another program's log may leave out the seed, the house rules and each event's rule", () => {
    const bare = JSON.parse(
      JSON.stringify(log, (key, value) => (["rule", "rules", "seed"].includes(key) ? undefined : value)),
    );
    expect(verify(snakesAndLadders, bare).ok).toBe(true);
    expect(diff(snakesAndLadders, log, bare).same).toBe(true);
  });

  test.each([
    [(moves) => moves[1].events.map((event) => Object.assign(event, { player: 0 })), 2, "turn-order"],
    [(moves) => moves[2].faces.fill(9), 3, "die"],
    [(moves) => moves[0].events.splice(2, 1), 1, "ladder"],
    [(moves) => moves.splice(1, 1), 2, "log"],
  ])("verify cites the rule of fault %#", (spoil, seq, rule) => {
    const spoilt = structuredClone(log);
    spoil(spoilt.moves);
    expect(verify(snakesAndLadders, spoilt).fault).toMatchObject({ seq, rule });
  });

  test("a property sees the earlier moves, and cannot spoil them", () => {
    const seen = [];
    const holds = ({ history }) => seen.push(history.map(({ seq }) => seq).join()) && history.reverse();
    verify(snakesAndLadders, fork(snakesAndLadders, log, { after: 3, faces: [1] }), {
      properties: [{ name: "any", holds }],
    });
    expect(seen).toEqual(["", "1", "1,2", "1,2,3"]);
    const meddling = { name: "meddling", holds: ({ after }) => after.positions.fill(0) };
    expect(verify(snakesAndLadders, log, { properties: [meddling] }).fault.message).toContain("threw");
  });

  test("diff gives both sides, also where one log ends or other rules refuse the dice", () => {
    expect(diff(snakesAndLadders, log, fork(snakesAndLadders, log, { after: 2, maxMoves: 0 }))).toEqual({
      same: false,
      seq: 3,
      ours: log.moves[2],
      theirs: null,
    });
    expect(diff(snakesAndLadders, log, { rules: { sides: 4 } })).toMatchObject({
      seq: 3,
      theirs: { type: "Refused", rule: "die" },
    });
  });

  test("a wrong call is an error that names the cause", () => {
    expect(() => replay(yahtzee, log)).toThrow('a log of "snakes-and-ladders", not of "yahtzee"');
    expect(() => replay(snakesAndLadders, log, { to: 4 })).toThrow("from 0 to 3");
    expect(() => play(yahtzee, { commands: [{ type: "Score", box: "ones" }] })).toThrow(
      "move 1 is refused by the rule rolls",
    );
    expect(() => simulate(yahtzee, { games: 0 })).toThrow("the number of games");
    expect(() => play(yahtzee, { players: 3 })).toThrow('play has no option "players"');
    expect(() => play(yahtzee, { commands: ["roll"] })).toThrow("commands are a list of objects");
    expect(() => simulate(yahtzee, { games: 1, strategy: 7 })).toThrow("a strategy is a function");
  });

  test("replay and verify take a log's text or bytes, and verify then names a damaged line", () => {
    const text = writeLog(log);
    expect([text, Buffer.from(text)].map((each) => replay(snakesAndLadders, each, { to: 2 }).scores)).toEqual(
      [
        [16, 1],
        [16, 1],
      ],
    );
    expect(verify(snakesAndLadders, `\n${text.replace('"to":22', '"to":23')}`)).toMatchObject({
      moves: 2,
      fault: { line: 5, seq: 3, rule: "log" },
    });
  });

  test("moves that readLog gives share nothing, even where their lines repeat", () => {
    const stuck = play(snakesAndLadders, { setup: { positions: [99, 99] }, faces: [6, 6, 6, 6, 6] });
    const { moves } = readLog(writeLog(stuck));
    moves[2].events[0].dice[0] = 1;
    expect(moves[0]).toEqual(stuck.moves[0]);
    expect(moves[4]).toEqual(stuck.moves[4]);
  });
});

test("stepping back over a second Yahtzee keeps the first one's 50", () => {
  const { log } = find(yahtzee, { case: "yahtzee-bonus", setup: { players: 1, rules: { joker: "free" } } });
  expect([4, 3, 2].map((to) => replay(yahtzee, log, { to }).scores)).toEqual([[180], [50], [50]]);
});

test.each(Object.keys(yahtzee.cases))(
  "find gives a Yahtzee game whose last move, and no earlier one, shows %s",
  (name) => {
    const { log } = find(yahtzee, { case: name, setup: { rules: yahtzee.cases[name].needs } });
    expect(
      [log, { ...log, moves: log.moves.slice(0, -1) }].map((each) => verify(yahtzee, each).cases[name]),
    ).toEqual([1, 0]);
  },
);

test("find works on any game that names cases", () => {
  const cases = {
    greedy: {
      sentence: "Ten points are lost.",
      shows: ({ events }) => events.some(({ type, points }) => type === "Lost" && points >= 10),
    },
  };
  const { log, proven } = find({ ...pig, cases }, { case: "greedy" });
  expect(log.moves.flatMap(({ faces }) => faces)).toEqual([4, 6, 1]);
  expect(proven).toBe(true);
  const rare = {
    sentence: "Two twos at first.",
    shows: ({ before, after, seq }) => seq === 2 && before.atStake === 2 && after.atStake === 4,
  };
  const any = { name: "any", holds: () => true };
  expect(assertProperty({ ...pig, cases: { rare } }, any, { runs: 1 }).cases.rare).toBe(1);
});

test("a tie is shared in a simulation, which a seed repeats", () => {
  const always = { ...yahtzee, dice: (command) => ({ ...yahtzee.dice(command), sides: 1 }) };
  expect(simulate(always, { games: 2, setup: { players: 4 } })).toMatchObject({
    turns: 104,
    meanTurns: 52,
    winShares: [0.25, 0.25, 0.25, 0.25],
  });
  const [first, again, other] = [1, 1, 2].map((seed) => simulate(pig, { games: 10, seed }).turns);
  expect(first === again).toBe(true);
  expect(first === other).toBe(false);
});

describe("a failing property", () => {
  test("is shrunk to a short game, told in words, with a log to view", () => {
    const property = {
      name: "no yahtzee",
      holds: ({ after }) => after.cards.every((card) => card.yahtzee !== 50),
    };
    const message = failureOf(() => assertProperty(yahtzee, property, { runs: 20 }));
    expect(message).toMatch(
      /"no yahtzee" is false at move 2 .*seed 0[\s\S]*rolled 1 1 1 1 1\n.*scored 50 in yahtzee\nView it: npx dicetrace view/,
    );
    const log = readLog(fs.readFileSync(JSON.parse(message.match(/view (".*")/)[1])));
    expect(log.header.setup).toEqual({ players: ["Player 1"], rules: { joker: "none" } });
    expect(verify(yahtzee, log, { properties: [property] }).fault.seq).toBe(2);
  });

  test("that takes two tokens is found at its shortest on a given board", () => {
    const property = {
      name: "no capture",
      holds: ({ events }) => events.every(({ type }) => type !== "Captured"),
    };
    expect(
      failureOf(() =>
        assertProperty(snakesAndLadders, property, {
          setup: { board: "classic", rules: { capture: true } },
          runs: 1,
        }),
      ),
    ).toContain("at move 2 ");
  });

  test("of a later seat is found at its shortest too", { tags: "slow" }, () => {
    // Seven rolls are the fewest that finish on classic, and the first player has as many turns.
    const property = { name: "the second never wins", holds: ({ after }) => !after.winners.includes(1) };
    expect(() =>
      assertProperty(snakesAndLadders, property, { setup: { board: "classic" }, runs: 1 }),
    ).toThrow(/at move 14 of this game \(shortest/);
  });

  test("shrinks in fast-check too, and keeps what is pinned", () => {
    const bitten = (log) => log.moves.some(({ events }) => events.some(({ type }) => type === "Bitten"));
    const arbitrary = games(snakesAndLadders, { setup: { players: 3, rules: { finish: "any" } } });
    const [{ header, moves }] = fc.check(
      fc.property(arbitrary, (log) => !bitten(log)),
      { seed: 1 },
    ).counterexample;
    expect(header.setup.players.length).toBe(3);
    expect(header.setup.rules.finish).toBe("any");
    expect(moves.length <= 7).toBe(true);
    expect(header.setup.board.jumps.length <= 2).toBe(true);
  });
});

test("given fails when the events, their order, the state or the refusal differ", () => {
  const rolled = given(pig).when("roll", [4]);
  const events = [
    { type: "Rolled", player: 0, dice: [4] },
    { type: "Added", player: 0, points: 4 },
  ];
  rolled.thenEvents(events).thenState({ atStake: 4 });
  for (const wrong of [
    events.toReversed(),
    events.slice(0, 1),
    events.with(1, { ...events[1], rule: "pig" }),
  ])
    expect(() => rolled.thenEvents(wrong)).toThrow("but the rules gave");
  for (const wrong of [{ atStake: 5 }, { stake: 4 }])
    expect(() => rolled.thenState(wrong)).toThrow("Expected this state");
  expect(() => rolled.thenRefused("hold")).toThrow("it was accepted");
  expect(() => given(pig).when({ type: "Hold" }).thenRefused("pig")).toThrow("refused by hold");
  expect(() => given(pig).when({ type: "Hold" }).thenEvents([])).toThrow("refused by the rule hold");
});

test("games gives an arbitrary of the user's own fast-check", () => {
  expect(games(snakesAndLadders)).toBeInstanceOf(fc.Arbitrary);
});
