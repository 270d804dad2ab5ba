import { facesFor, Match, resolveSetup } from "@dicetrace/engine";
import { play, simulate } from "@dicetrace/replay";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { modelRoll, modelStart, setups, totalsOf } from "../../test/model.js";
import { ROLL } from "../game.ts";
import { snakesAndLadders as game } from "../index.ts";
import { restTable, STAYS } from "../landing.ts";
import { analyze } from "./analyze.ts";
import { review } from "./review.ts";

const odds = (input = {}) => analyze(resolveSetup(game, input));
const classic = resolveSetup(game, {}).board.jumps;
const classic48 = { jumps: classic.map(([from, to]) => [from === 47 ? 48 : from, to]) };

describe("known values", () => {
  test("classic: Althoen, King and Schilling (1993)", () => {
    const { solo, game: both, winnable, traps, finishChance, lengths } = odds();
    expect(solo.mean).toBeCloseTo(39.225122308, 8);
    expect(both.meanTurns.toFixed(4)).toBe("52.1540");
    expect(both.winChances[0].toFixed(5)).toBe("0.50791");
    expect(winnable).toBe(true);
    expect(traps).toEqual([]);
    expect(finishChance).toBe(1);
    expect(lengths.reduce((total, { chance }) => total + chance, 0)).toBeCloseTo(1, 9);
  });

  test("a ladder from 79 to 81 lengthens the game", () => {
    const { solo, jumps } = odds({ board: { jumps: [...classic, [79, 81]] } });
    expect(solo.mean).toBeCloseTo(41.9487, 4);
    expect(jumps.find(({ from }) => from === 79).effect).toBeCloseTo(41.9487 - 39.2251, 3);
  });

  test("a die of 15 sides gives the shortest games: Cheteyan, Hengeveld and Jones (2011)", () => {
    const means = Array.from(
      { length: 29 },
      (_, index) => odds({ rules: { sides: index + 2 } }).solo.mean ?? Infinity,
    );
    expect(means.indexOf(Math.min(...means)) + 2).toBe(15);
    expect(Math.min(...means).toFixed(4)).toBe("25.8059");
  });

  test("classic-48: the Possibly Wrong blog", () => {
    const { solo, game: both } = odds({ board: classic48 });
    expect(solo.mean.toFixed(4)).toBe("39.5984");
    expect(both.meanTurns.toFixed(4)).toBe("52.5188");
    expect(solo.shortest).toBe(7);
    expect(solo.shortestChance).toBeCloseTo(73 / 46656, 14);
  });

  test("house rules, and the small board", () => {
    const any = odds({ board: classic48, rules: { finish: "any" } });
    expect(any.solo.mean.toFixed(4)).toBe("36.1931");
    expect(any.game.meanTurns.toFixed(4)).toBe("47.7606");
    expect(any.game.winChances[0].toFixed(5)).toBe("0.50865");
    expect(odds({ rules: { finish: "bounce" } }).solo.mean).toBeCloseTo(43.3246, 4);
    expect(odds({ rules: { dice: 2 } })).toMatchObject({
      winnable: true,
      traps: [99],
      solo: { mean: null, reason: expect.stringContaining("infinite") },
    });
    expect(odds({ board: "small" }).solo).toMatchObject({ mean: expect.closeTo(17.3613, 4), shortest: 5 });
  });
});

test("a square that no token can rest on is no trap", () => {
  expect(odds({ board: { snakes: [[99, 10]] }, rules: { dice: 2 } })).toMatchObject({
    traps: [],
    finishChance: 1,
  });
});

test("a game of millions of turns keeps its digits", () => {
  // Only eight sixes in a row win, and any other roll starts again: the mean wait for that is 6 + 6² + … + 6⁸.
  const snakes = Array.from({ length: 47 }, (_, index) => [index + 1, 0]).filter(([head]) => head % 6 > 0);
  const { solo, game: both } = odds({ board: { size: 48, snakes } });
  expect(solo.mean / ((6 ** 9 - 6) / 5)).toBeCloseTo(1, 12);
  expect(both.winChances[0] + both.winChances[1]).toBeCloseTo(1, 9);
  expect(both.meanTurns / solo.mean).toBeCloseTo(1, 4);
});

test("with captures the figures are those of the whole game's graph, up to the first finish", {
  tags: "slow",
}, () => {
  expect(odds({ rules: { capture: true, end: "last" } }).game.winChances[0]).toBeCloseTo(0.505571689, 9);
});

test("a figure that cannot be exact is null, with the reason", () => {
  for (const more of [{ rules: { capture: true, six: "again" } }, { rules: { capture: true }, players: 3 }]) {
    expect(odds(more).game).toEqual({
      meanTurns: null,
      winChances: null,
      reason: expect.stringMatching(/capture=true.*simulate/),
    });
  }
  expect(odds({ board: { size: 3 }, rules: { dice: 4 } })).toMatchObject({
    winnable: false,
    finishChance: 0,
    solo: { mean: null, shortest: null },
  });
  expect(() => odds({ board: { size: 10_001 } })).toThrow("limit of 10,000");
});

/** Pushes the chances of all tokens together through the model, roll by roll, up to the first finish. */
function modelOdds(input, start = modelStart(input)) {
  const { dice, sides } = input.rules;
  const chanceOf = (total) => (dice === 1 ? 1 / sides : (sides - Math.abs(total - sides - 1)) / sides ** 2);
  const keyOf = ({ squares, turn, sixes, began }) =>
    `${squares} ${turn} ${input.rules.six === "third-cancels" ? [sixes, began] : ""}`;
  const wins = input.players.map(() => 0);
  const onward = new Map();
  let now = new Map([[keyOf(start), 1]]);
  let turns = 1;
  const edgesOf = (state) =>
    totalsOf(input.rules)
      .map((total) => [chanceOf(total), modelRoll(input, state, total)])
      .map(([chance, next]) => ({ chance, next, key: keyOf(next) }));
  onward.set(keyOf(start), edgesOf(start));
  for (let rolls = 0; rolls < 500; rolls++) {
    const later = new Map();
    for (const [from, reached] of now) {
      for (const { chance, next, key } of onward.get(from)) {
        if (next.ranks.length > 0) wins[next.ranks[0]] += reached * chance;
        if (next.ranks.length > 0) continue;
        if (next.sixes === 0) turns += reached * chance;
        if (!onward.has(key)) onward.set(key, edgesOf(next));
        later.set(key, (later.get(key) ?? 0) + reached * chance);
      }
    }
    now = later;
    if (1 - wins.reduce((a, b) => a + b) < 1e-12) return { wins, turns };
  }
  return undefined;
}

test("under any house rules, the odds before and during a game are the model's", () => {
  const agrees = (input, seed) => {
    const expected = modelOdds(input);
    fc.pre(expected !== undefined);
    const { game: both } = odds(input);
    expect(both.winChances).toEqual(expected.wins.map((chance) => expect.closeTo(chance, 9)));
    expect(both.meanTurns).toBeCloseTo(expected.turns, 6);

    const log = play(game, { setup: input, seed, maxMoves: 4 });
    const { winChances } = review(log.header.setup, log.moves);
    let state = modelStart(input);
    for (const { seq, faces } of log.moves) {
      state = modelRoll(
        input,
        state,
        faces.reduce((a, b) => a + b),
      );
      const wins =
        state.ranks.length > 0
          ? input.players.map((_, seat) => Number(seat === state.ranks[0]))
          : modelOdds(input, state)?.wins;
      if (wins) expect(winChances[seq - 1]).toEqual(wins.map((chance) => expect.closeTo(chance, 9)));
    }
  };
  fc.assert(
    fc.property(setups({ mostSquares: 9, mostPlayers: 3, rules: { capture: false } }), fc.nat(), agrees),
    { seed: 11, numRuns: 40, endOnFailure: true },
  );
});

test("a bare board of one die's width has the spread of a geometric wait", () => {
  expect(odds({ board: { size: 6 } }).solo).toMatchObject({
    mean: expect.closeTo(6, 12),
    sd: expect.closeTo(Math.sqrt(30), 10),
    shortest: 1,
    shortestChance: expect.closeTo(1 / 6, 14),
  });
});

test("the table equals the machine for every square and roll", () => {
  const agrees = (input) => {
    const setup = resolveSetup(game, input);
    const rest = restTable(setup);
    const { decider, state } = new Match(game, setup);
    for (let from = setup.rules.start; from < setup.board.size; from++) {
      for (const total of totalsOf(setup.rules)) {
        const { after, events } = decider.play(
          { ...state, positions: state.positions.with(0, from) },
          ROLL,
          facesFor(total, setup.rules.dice),
          1,
        );
        expect(rest(from, total)).toBe(events[1].type === "Stayed" ? STAYS : after.positions[0]);
      }
    }
  };
  fc.assert(fc.property(setups(), agrees), { seed: 12, numRuns: 100, endOnFailure: true });
});

test.each([
  {},
  { finish: "bounce" },
  { finish: "any" },
  { chain: false },
  { dice: 2, finish: "any" },
  { sides: 15 },
  { six: "again" },
  { six: "third-cancels" },
  { start: 1 },
  { entry: "1,6" },
  { end: "last" },
  { solo: true },
])("under %j, simulate agrees with analyze", (rules) => {
  const setup = { rules, players: rules.solo ? 1 : 2, board: { jumps: [...classic, [14, 2]] } };
  const { game: exact } = odds(setup);
  const { meanTurns, winShares, intervals } = simulate(game, { setup, games: 100_000, seed: 1 });
  // Each 95% interval is stretched to 99.9%, since there are two dozen of them.
  const margin = ([low, high]) => ((high - low) / 2) * (3.29 / 1.96);
  expect(Math.abs(meanTurns - exact.meanTurns)).toBeLessThan(margin(intervals.meanTurns));
  expect(Math.abs(winShares[0] - exact.winChances[0])).toBeLessThan(margin(intervals.winShares[0]));
});

test("95% intervals hold the exact mean about 95 times in 100", () => {
  const hits = Array.from({ length: 400 }, (_, seed) =>
    simulate(game, { setup: { board: "small", players: 1, rules: { solo: true } }, games: 1000, seed }),
  ).filter(
    ({
      intervals: {
        meanTurns: [low, high],
      },
    }) => low < 17.3613 && 17.3613 < high,
  ).length;
  expect(hits).toBeGreaterThan(365);
  expect(hits).toBeLessThan(394);
});
