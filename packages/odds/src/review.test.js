import { fromReducer, resolveSetup } from "@dicetrace/engine";
import { play } from "dicetrace";
import { expect, test } from "vitest";
import { oddsGraphOf } from "./odds-graph.ts";
import { review, usualSolution } from "./review.ts";

/** Each player in turn has one shot, with a die of two or four sides. A 1 wins, and if both miss the first player does. */
const duel = fromReducer({
  id: "duel",
  title: "Duel",
  initial: () => ({ turn: 0 }),
  commands: () => [4, 2].map((sides) => ({ type: "Shoot", sides })),
  label: ({ sides }) => `Shoot a d${sides}`,
  reduce({ turn }, { sides }, { roll }) {
    if (roll(sides) === 1) return { turn, won: [turn] };
    return turn === 0 ? { turn: 1 } : { turn, won: [0] };
  },
  player: ({ turn }) => turn,
  winners: ({ won }) => won,
});
const setup = resolveSetup(duel, { players: ["Ann", "Bo"] });
const reviewOf = (faces, sides) =>
  review(
    usualSolution(duel, setup, {}),
    play(duel, { setup, faces, strategy: () => ({ type: "Shoot", sides }) }).moves,
  );

test("a review splits each chance into luck, mistakes and the other's mistakes", () => {
  // Ann starts with 1/2 + 1/4. Her d4 leaves her 1/4 + 3/8, and her miss 1/2. Bo's d4 leaves him 1/4, and he hits.
  expect(reviewOf([2, 1], 4)).toEqual({
    start: [0.75, 0.25],
    winChances: [
      [0.5, 0.5],
      [0, 1],
    ],
    swings: [
      { seq: 2, player: 1, change: 0.5 },
      { seq: 1, player: 0, change: -0.25 },
    ],
    decisions: [
      { seq: 1, player: 0, played: "Shoot a d4", best: "Shoot a d2", loss: 0.125 },
      { seq: 2, player: 1, played: "Shoot a d4", best: "Shoot a d2", loss: 0.25 },
    ],
    players: [
      { name: "Ann", luck: -0.875, loss: 0.125, gift: 0.25, expected: 0 },
      { name: "Bo", luck: 0.875, loss: 0.25, gift: 0.125, expected: 1 },
    ],
    next: [],
  });
});

test("an unfinished game has each command's chance, and good play has no mistake", () => {
  const { next, marks, notes } = oddsGraphOf(reviewOf([2], 2), setup);
  expect(next).toEqual([
    { command: "Shoot a d2", chance: 0.5 },
    { command: "Shoot a d4", chance: 0.25 },
  ]);
  expect([marks, notes[0]]).toEqual([[], "Nobody has made a mistake."]);
});
