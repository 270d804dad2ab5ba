import { expect, test } from "vitest";
import { copyOf, detached } from "./copying.ts";
import { evolve } from "./state.ts";

test("a copy shares no list or object with its original", () => {
  const make = () => ({ seq: 1, none: null, events: [{ dice: [1, 2] }] });
  const original = make();
  const copy = copyOf(original);
  expect(copy).toEqual(make());
  copy.events[0].dice.pop();
  expect(original).toEqual(make());
});

test("a flat value needs no copy", () => {
  const flat = { type: "Moved", to: 3, by: null };
  expect(detached(flat)).toBe(flat);
});

test("a game that keeps an event's list and then changes it leaves the event as it was", () => {
  const game = {
    evolve(state, event) {
      state.dice = event.dice;
      state.dice.sort();
    },
  };
  const [state, event] = [{}, { type: "Rolled", player: 0, dice: [5, 2] }];
  evolve(game, state, event);
  expect([state.dice, event.dice]).toEqual([
    [2, 5],
    [5, 2],
  ]);
});
