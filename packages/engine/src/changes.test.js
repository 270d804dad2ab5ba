import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { applyChanges, changesBetween, describePath, isSame } from "./changes.ts";

test("a change names the smallest field that differs", () => {
  const before = { same: [1], cards: [{}, { ones: 3 }], dice: [1, 2], gone: 1, none: null, kind: [] };
  const after = { same: [1], cards: [{ chance: 22 }, { ones: 4 }], dice: [], none: { a: 1 }, kind: {} };
  const named = ({ path, before, after }) => [describePath(path), before, after];
  expect(changesBetween(before, after).map(named)).toEqual([
    ["cards[0].chance", undefined, 22],
    ["cards[1].ones", 3, 4],
    ["dice", [1, 2], []],
    ["gone", 1, undefined],
    ["none", null, { a: 1 }],
    ["kind", [], {}],
  ]);
});

test("the changes between two states make one of the other, and stay as they were", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, null),
      fc.array(tie("value"), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom("a", "b"), tie("value"), { noNullPrototype: true }),
    ),
  }));
  const state = fc.record({ own: value }, { noNullPrototype: true });
  const agrees = (before, after) => {
    const changed = structuredClone(before);
    applyChanges(changed, changesBetween(before, after));
    expect(changed).toStrictEqual(after);
    expect([isSame(before, after), isSame(changed, after)]).toEqual([isDeepStrictEqual(before, after), true]);
  };
  fc.assert(fc.property(state, state, agrees), { seed: 1 });

  const changes = [{ path: ["dice"], after: [1] }];
  const changed = {};
  applyChanges(changed, changes);
  changed.dice.pop();
  expect(changes[0].after).toEqual([1]);
});

test("a field that is undefined is the same as none, and any other is not", () => {
  expect([isSame({ a: undefined }, {}), isSame({}, { a: undefined })]).toEqual([true, true]);
  expect([isSame({ a: 0 }, {}), isSame({}, { a: 0 }), isSame([], {})]).toEqual([false, false, false]);
  expect([isSame([1, 2], [1, 3]), isSame([1], [1, 2]), isSame(null, {})]).toEqual([false, false, false]);
});
