import { Random } from "@dicetrace/engine";
import { expect, test } from "vitest";
import { DiceTally } from "./dice-tally.ts";

const ONE_IN_A_MILLION = 1e-6;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Each game is a list of rolls: a face, a list of faces, or a whole roll. */
function reportOf(games, falseAlarm = ONE_IN_A_MILLION) {
  const tally = new DiceTally();
  for (const game of games) {
    tally.startGame();
    for (const roll of game)
      tally.add(roll.faces ? roll : { faces: [roll].flat(), sides: 6, evidence: "total" });
  }
  return tally.report(falseAlarm);
}

test("rolls are counted by total, without those that no line tells", () => {
  const [biased, untold] = ["biased", "untold"].map((evidence) => ({ faces: [2], sides: 6, evidence }));
  expect(
    reportOf([
      [1, 2, biased],
      [untold, 6],
    ]),
  ).toEqual({ rolls: 4, counts: { 1: 1, 2: 2, 6: 1 }, warnings: [] });
});

test("a missing face is told from the first roll at which it is too unlikely", () => {
  // Of three tests and six faces each has 1/18 of the false alarm: (5/6)^91 is above that, and (5/6)^92 below.
  const withoutSix = (count) => reportOf([times(count, (index) => 1 + (index % 5))]).warnings;
  expect(withoutSix(91)).toEqual([]);
  expect(withoutSix(92)).toEqual([
    expect.stringMatching(/^the die never shows 6 in 92 rolls.* once in 1,000,000/),
  ]);
});

test("a long run of one face is told, however fair the counts", () => {
  const sorted = times(240, (index) => 1 + Math.floor(index / 40));
  expect(reportOf([sorted]).warnings).toEqual([expect.stringMatching(/40 rolls in a row show 1/)]);
});

test("a die that rounds instead of flooring is lopsided", () => {
  const random = new Random(1);
  const rounded = times(1500, () => 1 + Math.round(random.between(0, 49_999) / 10_000));
  expect(reportOf([rounded]).warnings).toEqual([expect.stringMatching(/lopsided: it shows [16] in /)]);
});

test("two dice are held to the chances of their totals", () => {
  const random = new Random(2);
  const fair = times(2000, () => [random.between(1, 6), random.between(1, 6)]);
  const doubled = fair.map(([face]) => [face, face]);
  expect(reportOf([fair]).warnings).toEqual([]);
  expect(reportOf([doubled]).warnings).toEqual([
    expect.stringMatching(/^the total of 2 dice never shows 3, 5, 7, 9 or 11/),
  ]);
});

test("a game that a clock's seed repeats counts once, even where some of its rolls go untold", () => {
  const game = times(30, (index) => 1 + ((index * 7) % 5));
  const untold = { faces: [6], sides: 6, evidence: "untold" };
  const repeats = times(200, (index) => game.with(index % 30, untold).slice(0, 5 + (index % 26)));
  expect(reportOf([game, ...repeats]).warnings).toEqual([]);
});

test("rolls that were told only for being low are not tested", () => {
  expect(reportOf([times(500, () => ({ faces: [1], sides: 6, evidence: "biased" }))]).warnings).toEqual([]);
});

test("fair dice are accused no more often than stated, though each game stops on a six", () => {
  const random = new Random(3);
  function untilSix() {
    const rolls = [random.between(1, 6)];
    while (rolls.at(-1) !== 6) rolls.push(random.between(1, 6));
    return rolls;
  }
  const accused = times(500, () => reportOf(times(100, untilSix), 0.2).warnings.length).filter(Boolean);
  expect(accused.length).toBeGreaterThan(0);
  expect(accused.length).toBeLessThan(0.2 * 500);
});
