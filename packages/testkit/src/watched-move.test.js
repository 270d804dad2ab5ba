import { expect, test } from "vitest";
import { counter, rolls, walkerOf } from "../test/small-games.js";
import { WatchedMove } from "./watched-move.ts";

const trials = [...walkerOf(counter()).play(rolls(2, 1, 1))];
const third = () => new WatchedMove(trials[2]);

/** A move of the same game, whose one edge case is named `it`. */
function withCase(shows, seq) {
  const walker = walkerOf({ ...counter(), cases: { it: { shows } } });
  return new WatchedMove([...walker.play(rolls(2, 1, 1))][seq - 1]);
}

test("a view is the move with its history, and cannot be changed", () => {
  const { view } = third();
  expect(view).toMatchObject({ ...trials[2].move, history: [trials[0].move, trials[1].move] });
  expect(Object.isFrozen(view)).toBe(true);
});

test.each([
  ["history", ({ history }) => history],
  ["seq", ({ seq }) => seq],
  ["history by a spread", (view) => expect({ ...view }).toMatchObject({ seq: 3, history: { length: 2 } })],
])("a read of %s is noticed, until the next reset", (_, read) => {
  const watched = third();
  expect(watched.wasPastRead).toBe(false);
  read(watched.view);
  expect(watched.wasPastRead).toBe(true);
  watched.reset();
  expect(watched.wasPastRead).toBe(false);
});

test("a predicate keeps its history, and the next gets another", () => {
  const watched = third();
  watched.view.history.pop();
  expect(watched.view.history).toHaveLength(1);
  watched.reset();
  expect(watched.view.history).toHaveLength(2);
});

test.each([
  ["looks only at its move", ({ after }) => after.at === 4, false],
  ["asks whether there is a previous move", (_move, previous) => previous !== undefined, true],
  ["reads the previous move", (...moves) => moves[1].seq === 2, true],
  ["asks what it has", (...moves) => "faces" in moves[1], true],
  ["copies it", (...moves) => ({ ...moves[1] }).faces[0] === 1, true],
])("an edge case that %s", (_, shows, wasPastRead) => {
  const watched = withCase(shows, 3);
  expect(watched.shows("it")).toBe(true);
  expect(watched.wasPastRead).toBe(wasPastRead);
});

test("the first move has no previous one", () => {
  expect(withCase((_move, previous) => previous === undefined, 1).shows("it")).toBe(true);
});
