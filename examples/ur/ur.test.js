import { play, replay } from "dicetrace";
import { assertProperty, conformance, find, given } from "dicetrace/testing";
import { expect, test } from "vitest";
import ur from "./ur.ts";

const move = (from) => ({ type: "Move", from });
const facesOf = (total) => [3, 2, 1, 0].map((least) => Number(total > least));
const game = (first, second, turn, thrown = 0) => ({
  game: { pieces: [first, second], turn, thrown },
  player: turn,
});

/** Two pieces each, on these places, and the first player's throw. */
const throwing = (total, first, second) =>
  given(ur, { rules: { pieces: 2 } }, game(first, second, 0)).when("throw", facesOf(total));

test("a 0, or a throw that no piece can go by, passes the turn", () => {
  throwing(0, [0, 3], [0, 0]).thenState(game([0, 3], [0, 0], 1));
  throwing(3, [13, 14], [0, 0]).thenState(game([13, 14], [0, 0], 1));
});

test("a piece lands on none of its own, and on no opponent's on 8", () => {
  throwing(3, [0, 3], [0, 0]).when(move(0)).thenRefused("turn-order");
  throwing(2, [6, 15], [0, 8]).thenState(game([6, 15], [0, 8], 1));
});

test("a piece captures on the shared places only", () => {
  throwing(2, [0, 10], [3, 12])
    .when(move(10))
    .thenState(game([0, 12], [0, 3], 1));
  throwing(3, [0, 10], [3, 13])
    .when(move(10))
    .thenState(game([0, 13], [3, 13], 1));
});

test.each([4, 8, 14])("the rosette on %i earns another throw", (rosette) => {
  throwing(1, [0, rosette - 1], [0, 0])
    .when(move(rosette - 1))
    .thenState(game([0, rosette], [0, 0], 0));
});

test("the last piece is borne off on exactly 15, and wins", () => {
  throwing(2, [13, 15], [0, 0])
    .when(move(13))
    .thenState({ over: true, winners: [0] });
});

test("the runner moves its leading piece, and the hunter captures", () => {
  const position = game([5, 10], [0, 7], 0, 2);
  expect(ur.strategies.runner(position)).toEqual(move(10));
  expect(ur.strategies.hunter(position)).toEqual(move(5));
  expect(replay(ur, play(ur, { seed: 1, strategy: "runner,hunter" })).scores).toContain(7);
});

test("it conforms, and its properties are proven for one piece", () => {
  conformance(ur, { runs: 3 });
  const { properties } = assertProperty(ur, ur.properties, {
    setup: { rules: { pieces: 1 } },
    exhaustive: true,
  });
  expect(properties.map(({ proven }) => proven)).not.toContain(false);
});

test.each(Object.keys(ur.cases))("the edge case %s can happen", (name) => {
  expect(find(ur, { case: name, setup: { rules: { pieces: 1 } } }).found).toBe(true);
});
