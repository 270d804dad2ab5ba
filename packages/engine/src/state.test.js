import fc from "fast-check";
import { expect, test } from "vitest";
import { copyOf, frozen } from "./copying.ts";
import { evolve, evolvedCopy, stateAfter } from "./state.ts";

const EMPTY = { items: [] };
const CHANGES = {
  push: (state, { value }) => state.a.items.push(value),
  pushOther: (state, { value }) => void state.b.items.push(value),
  share: (state) => Object.assign(state, { b: state.a }),
  shareList: (state) => Object.assign(state.a, { items: state.b.items }),
  swap: (state) => Object.assign(state, { a: state.b, b: state.a }),
  constant: (state) => Object.assign(state, { a: EMPTY, b: EMPTY }),
  clone: (state) => Object.assign(state, { a: structuredClone(state.b) }),
  keepEvent: (state, event) => Object.assign(state.a, { items: event.list }),
  sort: (state) => state.a.items.sort(),
  date: (state, { value }) =>
    state.day ? state.day.setTime(value) : Object.assign(state, { day: new Date(9) }),
};
const game = { title: "Odd", evolve: (state, event) => CHANGES[event.type](state, event) };
const start = () => ({ player: 0, over: false, winners: [], a: { items: [] }, b: { items: [] } });

const event = fc.record({
  type: fc.constantFrom(...Object.keys(CHANGES)),
  value: fc.nat(3),
  list: fc.array(fc.nat(3), { maxLength: 3 }),
});

test("playing, searching and replaying give the same states, and change no earlier one", () => {
  const holds = (moves) => {
    const replayed = start();
    let played = frozen(start());
    for (const events of frozen(moves)) {
      const [before, asItWas] = [played, copyOf(played)];
      played = stateAfter(game, before, events);
      for (const each of events) evolve(game, replayed, each);
      expect([played, evolvedCopy(game, before, events), before]).toEqual([replayed, replayed, asItWas]);
    }
    expect([EMPTY, Object.isFrozen(EMPTY)]).toEqual([{ items: [] }, false]);
  };
  fc.assert(fc.property(fc.array(fc.array(event, { maxLength: 4 })), holds), { seed: 1, numRuns: 200 });
});

test("a move's state is frozen, and shares what the move left alone", () => {
  const before = frozen(start());
  const after = stateAfter(game, before, [{ type: "push", value: 1 }]);
  expect([after.b === before.b, after.a.items, Object.isFrozen(after.a.items)]).toEqual([true, [1], true]);
});
