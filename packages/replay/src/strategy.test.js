import { describe, expect, test } from "vitest";
import plainPig from "../../../examples/pig/pig.mjs";
import { fork, play } from "./play.ts";
import { simulate } from "./simulate.ts";

const [ROLL, HOLD] = [{ type: "Roll" }, { type: "Hold" }];
const pig = {
  ...plainPig,
  strategies: { timid: ({ atStake }) => (atStake > 0 ? HOLD : ROLL), reckless: () => ROLL },
};
const toTwenty = { rules: { goal: 20 } };
const typesIn = (log) => log.moves.map(({ command }) => command.type).join(" ");

test.each([["timid,reckless"], [["timid", "reckless"]], [["timid", () => ROLL]]])(
  "under %j each seat plays its own way",
  (strategy) => {
    const log = play(pig, { strategy, faces: [2, 6, 6, 6, 6, 1, 3] });
    expect(typesIn(log)).toBe("Roll Hold Roll Roll Roll Roll Roll Roll Hold");
    expect(typesIn(fork(pig, log, { after: 1, strategy, faces: [5] }))).toBe("Roll Hold Roll");
  },
);

describe("simulate", () => {
  test("gives every win to the seat that ever holds", () => {
    const shares = (strategy) => simulate(pig, { games: 10, seed: 1, setup: toTwenty, strategy }).winShares;
    expect([shares("timid,reckless"), shares("reckless,timid")]).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });

  test("counts a game as unfinished past maxMoves", () => {
    expect(simulate(pig, { games: 4, seed: 1, strategy: "reckless", maxMoves: 50 })).toMatchObject({
      unfinished: 4,
      meanMoves: 50,
      winShares: [0, 0],
      lengths: null,
    });
  });

  test("finishes a game that takes just maxMoves", () => {
    // The shortest game to 20 is four rolls and a hold: 70 of the 1,296 throws of four dice add up to 20 or more.
    const chance = 70 / 1296;
    const games = 3000;
    const { unfinished, lengths } = simulate(pig, { games, seed: 1, setup: toTwenty, maxMoves: 5 });
    expect(lengths[0]).toEqual({ from: 5, to: 5, chance: (games - unfinished) / games });
    expect(Math.abs(lengths[0].chance - chance)).toBeLessThan(3.29 * Math.sqrt(chance / games));
  });

  test("gives lengths that hold every game, and agree with the mean", () => {
    const { lengths, meanMoves } = simulate(pig, { games: 200, seed: 2, setup: toTwenty });
    const total = (weight) => lengths.reduce((sum, range) => sum + range.chance * weight(range), 0);
    expect(total(() => 1)).toBeCloseTo(1, 12);
    expect(lengths.slice(1).map(({ from }) => from - 1)).toEqual(lengths.slice(0, -1).map(({ to }) => to));
    expect(meanMoves).toBeGreaterThanOrEqual(total(({ from }) => from));
    expect(meanMoves).toBeLessThan(total(({ from, to }) => to ?? 2 * from));
  });

  test.each([-1, 1.5, "9"])("refuses %j as maxMoves", (maxMoves) => {
    expect(() => simulate(pig, { games: 1, maxMoves })).toThrow("maxMoves must be a whole number");
  });
});
