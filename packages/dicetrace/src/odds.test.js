// Published figures, and those of independent models.
import { defineGame, fork, fromReducer, play, simulate, snakesAndLadders } from "dicetrace";
import { analyze } from "dicetrace/testing";
import { describe, expect, test } from "vitest";
import pig from "../../../examples/pig/pig.mjs";
import ur from "../../../examples/ur/ur.ts";

const solo = (more) =>
  fromReducer({
    id: "solo",
    title: "Solo",
    players: { min: 1, max: 1 },
    commands: () => [{ type: "Roll" }],
    player: () => 0,
    winners: ({ won }) => won,
    ...more,
  });
const ALONE = { setup: { players: 1 } };
const TO_20 = { setup: { rules: { goal: 20 } } };

const craps = solo({
  initial: () => ({ point: 0 }),
  reduce(game, _command, { roll }) {
    const total = roll(6) + roll(6);
    const [wins, loses] = game.point
      ? [[game.point], [7]]
      : [
          [7, 11],
          [2, 3, 12],
        ];
    if (wins.includes(total)) game.won = [0];
    else if (loses.includes(total)) game.won = [];
    else game.point ||= total;
  },
  cases: { "point-4": { sentence: "The point is 4.", shows: ({ after }) => after.game.point === 4 } },
});

describe("known values", () => {
  test.each([
    ["Pig to 20", pig, { goal: 20 }, 0.6155585498],
    ["Ur with one piece", ur, { pieces: 1 }, 0.5300498395],
  ])("%s", (_, game, rules, first) => {
    const {
      game: { winChances },
      error,
    } = analyze(game, { setup: { rules } });
    expect(winChances[0]).toBeCloseTo(first, 9);
    expect(error).toBeLessThan(1e-9);
  });

  test("Pig to 50", { tags: "slow" }, () => {
    expect(analyze(pig, { setup: { rules: { goal: 50 } } }).game.winChances[0]).toBeCloseTo(0.5461508442, 9);
  });

  test("classic has on its graph the figures that single tokens give", { tags: "slow" }, () => {
    const { game } = analyze(snakesAndLadders);
    expect([game.meanTurns.toFixed(4), game.winChances[0].toFixed(5)]).toEqual(["52.1540", "0.50791"]);
  });

  test("craps", () => {
    const { game, chance, lengths } = analyze(craps, { ...ALONE, case: "point-4" });
    expect(game).toMatchObject({
      winChances: [expect.closeTo(244 / 495, 12)],
      noWinner: expect.closeTo(251 / 495, 12),
      neverEnds: 0,
      meanMoves: expect.closeTo(557 / 165, 12),
      meanTurns: 1,
    });
    expect(chance).toBeCloseTo(3 / 36, 12);
    expect(lengths[0]).toEqual({ from: 1, to: 1, chance: expect.closeTo(12 / 36, 12) });
  });

  test("Shut the Box", { tags: "slow" }, () => {
    const tilesOf = (mask) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((tile) => mask & (1 << (tile - 1)));
    const SUMS = Array.from({ length: 512 }, (_, mask) => tilesOf(mask).reduce((sum, tile) => sum + tile, 0));
    const ways = ({ open, total }) =>
      [...SUMS.keys()].filter((mask) => SUMS[mask] === total && (mask & open) === mask);
    const box = solo({
      initial: () => ({ open: 511, total: 0 }),
      commands: (game) =>
        game.total ? ways(game).map((mask) => ({ type: "Shut", mask })) : [{ type: "Roll" }],
      reduce({ open }, { mask }, { roll }) {
        if (mask) return { open: open - mask, total: 0 };
        const [low, high] = roll({ count: 2, sides: 6, sorted: true });
        return { open, total: low + high };
      },
      winners: (game) => (game.open === 0 ? [0] : ways(game).length === 0 ? [] : undefined),
    });
    expect(analyze(box, ALONE).game.winChances[0]).toBeCloseTo(0.0714316223, 9);
  });

  test("a die from a coin", () => {
    const NEXT = {
      s0: ["s1", "s2"],
      s1: ["s3", "s4"],
      s2: ["s5", "s6"],
      s3: ["s1", 1],
      s4: [2, 3],
      s5: [4, 5],
      s6: [6, "s2"],
    };
    const die = solo({
      initial: () => ({ at: "s0" }),
      reduce: ({ at }, _command, { roll }) => ({ at: NEXT[at][roll(2) - 1] }),
      winners: ({ at }) => (at > 0 ? [] : undefined),
      scores: ({ at }) => [Number(at) || 0],
    });
    for (const face of [1, 2, 3, 4, 5, 6]) {
      const { chance, game } = analyze(die, { ...ALONE, where: ({ after }) => after.game.at === face });
      expect([chance, game.meanMoves, game.meanScores[0]]).toEqual(
        [1 / 6, 11 / 3, 3.5].map((each) => expect.closeTo(each, 12)),
      );
    }
  });
});

describe("a figure is right or null", () => {
  test("a game that may never end has chances that add up, and no means", () => {
    const trap = solo({
      initial: () => ({ at: 0 }),
      reduce: ({ at }, _command, { roll }) => ({ at: at || roll(4) }),
      winners: ({ at }) => [undefined, [0], [0], []][at],
    });
    expect(analyze(trap, ALONE).game).toEqual({
      winChances: [0.5],
      noWinner: 0.25,
      neverEnds: 0.25,
      meanMoves: null,
      meanTurns: null,
      meanScores: null,
      reason: expect.stringContaining("may never end"),
    });
  });

  test("a strategy is blamed for a command that is not on offer", () => {
    const game = solo({ initial: () => ({}), reduce() {}, strategies: { odd: () => ({ type: "Jump" }) } });
    expect(() => analyze(game, { ...ALONE, strategy: "odd" })).toThrow(
      /^a strategy chooses Jump, which Solo does not offer in the state \{.*\}\.$/,
    );
  });

  test("a throw that is rolled again on most faces gives no figures, and says what to do", {
    tags: "slow",
  }, () => {
    function reduce(_game, _command, { roll }) {
      while (roll(1000) > 1);
      return { won: [0] };
    }
    expect(analyze(solo({ initial: () => ({}), reduce }), ALONE).game).toMatchObject({
      winChances: null,
      reason: expect.stringContaining("Let each new roll be a move of its own"),
    });
  });

  test("a six that rolls on for ever is counted in the error", () => {
    function reduce(_game, _command, { roll }) {
      let total = 0;
      for (let face = 6; face === 6; total += face) face = roll(6);
      return { total, won: total > 12 ? [0] : [] };
    }
    const { game, error } = analyze(
      solo({ initial: () => ({ total: 0 }), reduce, scores: ({ total }) => [total] }),
      ALONE,
    );
    expect(Math.abs(game.winChances[0] - 1 / 36)).toBeLessThanOrEqual(error);
    expect([error < 1e-9, game.meanScores]).toEqual([true, [expect.closeTo(4.2, 9)]]);
  });

  test("a mean that the rarest throws still add to is not given", () => {
    function reduce(_game, _command, { roll }) {
      let prize = 2;
      while (roll(2) === 2) prize *= 2;
      return { prize, won: [0] };
    }
    const { game } = analyze(
      solo({ initial: () => ({ prize: 0 }), reduce, scores: ({ prize }) => [prize] }),
      ALONE,
    );
    expect(game).toMatchObject({
      meanMoves: expect.closeTo(1, 9),
      meanScores: null,
      reason: expect.any(String),
    });
  });

  let calls = 0;
  test.each([
    [
      "a start that is drawn",
      { initial: () => ({ banked: [0, 0], atStake: Math.floor(Math.random() * 2) }) },
      "Math.random",
    ],
    [
      "a strategy that remembers",
      { auto: ({ atStake }) => ({ type: atStake > 0 && calls++ % 2 ? "Hold" : "Roll" }) },
      "remembers",
    ],
  ])("%s has no exact odds", (_, change, reason) => {
    const { game } = analyze({ ...pig, ...change }, { ...TO_20, strategy: "simple" });
    expect([game.winChances, game.reason]).toEqual([null, expect.stringContaining(reason)]);
  });

  test("a game that is too large stops at its bound, and says what to try", () => {
    const { game, error } = analyze(pig, { maxStates: 500 });
    expect([game.winChances, error]).toEqual([null, null]);
    expect(game.reason).toMatch(/more than 500 states.*--rule goal=20.*simulate/);
  });

  test("a strategy that draws lots has no exact odds", () => {
    const random = (state) => ({ type: state.atStake > 0 && Math.random() < 0.5 ? "Hold" : "Roll" });
    const { game } = analyze({ ...pig, strategies: { random } }, { ...TO_20, strategy: "random" });
    expect([game.winChances, game.reason]).toEqual([null, expect.stringContaining("Math.random")]);
  });

  test("a question about the history has no chance", () => {
    const { chance, game } = analyze(craps, { ...ALONE, where: ({ seq }) => seq === 2 });
    expect([chance, game.reason]).toEqual([null, expect.stringContaining("history")]);
  });

  test("a game that refuses what it offers is an error", () => {
    const careless = defineGame({ ...pig, commands: () => [{ type: "Hold" }] });
    expect(() => analyze(careless, TO_20)).toThrow(
      /offers Hold, but it is refused.*\nThat came in the state/,
    );
  });
});

describe("strategies", () => {
  test("a simulation of best against simple agrees with its exact odds", () => {
    const options = { ...TO_20, strategy: ["simple", "best"] };
    const { game, strategy } = analyze(pig, options);
    const { meanMoves } = simulate(pig, { ...options, games: 4000, seed: 1 });
    expect(strategy).toEqual(["simple", "best"]);
    expect(Math.abs(meanMoves - game.meanMoves)).toBeLessThan(0.5);
    expect(game.winChances[1]).toBeGreaterThan(1 - 0.6155585499);
  });

  test("best plays on from a state that best play never reaches", () => {
    const past = play(pig, { ...TO_20, faces: [6, 6, 6, 6, 6], strategy: () => ({ type: "Roll" }) });
    const { moves } = fork(pig, past, { after: 5, strategy: "best" });
    expect(moves.slice(5).map(({ command }) => command.type)).toEqual(["Hold"]);
  });

  test("with three players the default is simple, and best is for one seat", () => {
    const setup = { players: 3, rules: { goal: 20 } };
    expect(analyze(pig, { setup }).strategy).toEqual(["simple", "simple", "simple"]);
    expect(() => analyze(pig, { setup, strategy: "best" })).toThrow("only one seat can play best");
  });
});
