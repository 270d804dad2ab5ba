import { expect, test } from "vitest";
import { counter, facesOf, race, rolls, walkerOf } from "../test/small-games.js";
import { beam } from "./beam.ts";

/** The games that a beam went on from. */
function expanded(game, options, faces = [1, 2]) {
  const games = [];
  const attemptsAt = ({ path }) => {
    games.push(facesOf(path).join(""));
    return rolls(...faces);
  };
  const trials = [...beam(walkerOf(game), { attemptsAt, width: 1, depth: 4, ...options })];
  return { games, trials: trials.length };
}

const towards = (goal) => ({ distance: ({ at }) => Math.abs(goal - at) });

test("it goes on from the nearest state, up to its depth", () => {
  expect(expanded(counter(), towards(5))).toEqual({ games: ["", "2", "22", "221"], trials: 8 });
});

test("it goes on from no state twice, and by the first way that it was reached", () => {
  expect(expanded(counter(), { ...towards(0), width: 9 }).games).toEqual([
    "",
    "1",
    "2",
    "12",
    "22",
    "122",
    "222",
  ]);
  const decide = ({ at }, _command, [face]) => ({ at: (at + face) % 2 });
  expect(expanded(counter({ decide }), { ...towards(0), depth: Infinity }).games).toEqual(["", "1"]);
});

test("it passes over what is refused, and ends with the games", () => {
  expect(expanded(counter({ goal: 3 }), towards(9), [7, 2])).toEqual({ games: ["", "2"], trials: 2 });
});

test("it keeps the nearest for each throw before the second nearest for any", () => {
  const distance = ({ at }) => (at[0] === 3 ? 0 : 5) + (at[1] === 1 ? 0 : 10);
  expect(expanded(race(), { distance, width: 2, depth: 3 }, [3, 1]).games).toEqual([
    "",
    "3",
    "1",
    "31",
    "33",
  ]);
});

test("it keeps the nearest of those with the same throw", () => {
  const distance = ({ at }) => at[0];
  expect(expanded(race(), { distance, width: 3, depth: 3 }, [3, 1]).games).toEqual([
    "",
    "1",
    "3",
    "13",
    "11",
    "33",
  ]);
});

test("it gives up once it has come no nearer for so many moves", () => {
  const distance = ({ at }) => Math.max(0, 2 - at);
  expect(expanded(counter(), { distance, depth: 99, patience: 3 }, [1]).games.at(-1)).toBe("1111");
});
