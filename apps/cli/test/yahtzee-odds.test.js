/**
 * Each joker rule is solved once, by the built command, and then read from the cache.
 * @module-tag slow
 */
import fs from "node:fs";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { sandbox } from "./sandbox.js";

const box = sandbox();
afterAll(box.remove);
const FREE = "yahtzee --players 1 --rule joker=free";

test.each([
  ["none", 245.870775, 39.8208, { DICETRACE_THREADS: "3" }],
  ["forced", 254.587729, 59.6079, { XDG_CACHE_HOME: "/dev/null/unwritable", DICETRACE_THREADS: "1" }],
  ["free", 254.589609, 59.6117, {}],
])("best play under joker=%s has mean %d and spread %d", (rule, mean, sd, env) => {
  const solo = { mean: expect.closeTo(mean, 6), sd: expect.closeTo(sd, 4) };
  expect(box.json(`analyze yahtzee --rule joker=${rule}`, "", env)).toEqual({ status: 0, solo });
});

test.each([
  ["1,1,6,6,6", "roll", ["keep 6 6 6", 265.12], ["score full-house", 253.91]],
  ["2,2,2,2,2,1,1,3,4,6", "roll\nkeep", ["keep 3 4", 245.17], ["keep 1 1", 245.14]],
  ["6,6,6,6,2,3,1", "roll\nreroll 5\nreroll 5", ["score sixes", 268.23], ["score four-of-a-kind", 260.54]],
])("Verhoeff's first turn with the faces %s", (faces, typed, best, tempting) => {
  const { stderr } = box.run(`play ${FREE} --faces ${faces} --out first.jsonl --force`, `${typed}\nhint\n`);
  expect(stderr).toMatch(new RegExp(`${best[0]} +${best[1]} +best[\\s\\S]*highest expected score`));
  const { next } = box.json("review first.jsonl");
  const [first, other] = [best, tempting].map(([command, mean]) => ({
    command,
    mean: expect.closeTo(mean, 2),
  }));
  expect(next[0]).toEqual(first);
  expect(next.find(({ command }) => command === tempting[0])).toEqual(other);
});

test.each([
  ["yatzy", 248.439989],
  ["yacht", 166.955068],
])("best play of %s has mean %d, which its review splits into luck and loss", (game, mean) => {
  const own = sandbox();
  onTestFinished(own.remove);
  expect(own.json(`analyze ${game}`).solo.mean).toBeCloseTo(mean, 6);
  const { scores } = own.json(`play ${game} --auto --strategy best,simple --seed 4 --out game.jsonl`);
  const { players } = own.json("review game.jsonl");
  expect(players.map(({ luck, loss }) => mean + luck - loss)).toEqual(
    scores.map((total) => expect.closeTo(total, 5)),
  );
  expect(players.map(({ loss }) => loss > 0)).toEqual([false, true]);
});

test("a choice costs the gap to the best one", () => {
  box.run(`play ${FREE} --faces 1,1,6,6,6 --out house.jsonl`, "roll\nscore full-house\n");
  expect(box.json("review house.jsonl").decisions).toMatchObject([
    { seq: 2, played: "score full-house", best: "keep 6 6 6", loss: expect.closeTo(265.12 - 253.91, 1) },
  ]);
});

test.each(["simple", "best"])(
  "a total is the best-play mean, plus luck, minus loss, under the %s strategy",
  (strategy) => {
    const { scores } = box.json(
      `play yahtzee --rule joker=free --auto --strategy ${strategy} --seed 4 --out ${strategy}.jsonl`,
    );
    const { players, next } = box.json(`review ${strategy}.jsonl`);
    expect(players.map(({ luck, loss }) => 254.589609 + luck - loss)).toEqual(
      scores.map((total) => expect.closeTo(total, 5)),
    );
    expect(players.map(({ loss }) => loss > 0)).toEqual(players.map(() => strategy === "simple"));
    expect(next).toEqual([]);
  },
);

test("10,000 games of best play average the solver's mean", () => {
  const { intervals, turns } = box.json(`simulate ${FREE} --strategy best --games 10000 --seed 1`);
  const [low, high] = intervals.meanScores[0];
  expect(low < 254.589609).toBe(true);
  expect(254.589609 < high).toBe(true);
  expect(turns).toBe(130_000);
  expect(high - low).toBeCloseTo((2 * 1.96 * 59.6117) / 100, 0);
  expect(fs.readdirSync(box.path("cache/dicetrace"))).toHaveLength(2);
});
