import { expect, test } from "vitest";
import { copyOf, frozen, isJson } from "./copying.ts";
import { evolve } from "./state.ts";

test("a copy shares no list or object with its original", () => {
  const make = () => ({ seq: 1, none: null, events: [{ dice: [1, 2] }] });
  const original = make();
  const copy = copyOf(original);
  expect(copy).toEqual(make());
  copy.events[0].dice.pop();
  expect(original).toEqual(make());
});

test("a game that keeps an event's list and then changes it leaves the event as it was", () => {
  const game = {
    evolve(state, event) {
      state.dice = event.dice;
      state.dice.sort();
    },
  };
  const state = {};
  const event = { type: "Rolled", player: 0, dice: [5, 2] };
  evolve(game, state, event);
  expect(state.dice).toEqual([2, 5]);
  expect(event.dice).toEqual([5, 2]);
});

test("a copy keeps a Set or a Date what it is", () => {
  const original = { seen: new Set([1]), at: new Date(0) };
  const copy = copyOf(original);
  expect(copy).toEqual(original);
  expect(copy.seen).not.toBe(original.seen);
});

test("a frozen value is so all the way down", () => {
  const { cards, bytes } = frozen({ cards: [{ dice: [1] }], none: null, bytes: new Uint8Array(1) });
  expect([cards, cards[0], cards[0].dice, bytes].map(Object.isFrozen)).toEqual([true, true, true, false]);
});

test.each([
  [{ a: [1, "b", true, null, {}], absent: undefined }, true],
  [{ a: 1, b: Infinity }, false],
  [[1, undefined], false],
  [{ run() {} }, false],
  [new Map(), false],
  [new Date(0), false],
])("%o is JSON: %s", (value, answer) => expect(isJson(value)).toBe(answer));
