// A log holds these patches, and `verify` compares them. So their exact form matters, and not only their effect.
import { expect, test } from "vitest";
import { assertData, describePatches, patchesBetween } from "./patches.ts";

const zeros = (length) => Array(length).fill(0);
const brief = (before, after) =>
  patchesBetween(before, after).map(({ op, path }) => `${op} ${path.join(".")}`);

test.each([
  ["a field that is undefined is absent", { a: 1 }, { a: undefined, b: undefined }, ["remove a"]],
  ["the order at the top is not kept", { b: 1, a: 1 }, { a: 1, b: 2 }, ["replace b"]],
  ["the order further in is kept", { it: { b: 1, a: 1 } }, { it: { a: 1, b: 1 } }, ["replace it"]],
  [
    "so is that of only some fields",
    { it: { a: 1, c: 1, b: 1 } },
    { it: { a: 1, b: 1, c: 1 } },
    ["replace it"],
  ],
  ["fields come and go singly", { it: { a: 1, b: 1 } }, { it: { b: 1, c: 1 } }, ["remove it.a", "add it.c"]],
  ["an empty list is replaced", { it: [] }, { it: [1] }, ["replace it"]],
  ["a short list is replaced", { it: zeros(12) }, { it: [1, 1, ...zeros(10)] }, ["replace it"]],
  [
    "a long list changes by items",
    { it: zeros(13) },
    { it: [1, 1, ...zeros(11)] },
    ["replace it.0", "replace it.1"],
  ],
  ["so does one that holds a list", { it: [0, [0]] }, { it: [1, [1]] }, ["replace it.0", "replace it.1.0"]],
])("%s", (_, before, after, patches) => {
  expect(brief(before, after)).toEqual(patches);
});

test.each([
  [{ a: 1 }, { a: 1 }, "Nothing changed"],
  [1, 2, "game is now 2"],
  [{}, { it: { b: 1, a: 2 } }, "it.b is now 1; it.a is now 2"],
])("from %j to %j is told as: %s", (before, after, text) => {
  expect(describePatches(patchesBetween(before, after))).toBe(text);
});

test("data may have an undefined field, but no Date", () => {
  expect(() => assertData({ none: undefined, began: new Date(0) })).toThrow(
    "game.began is a Date. Keep a number",
  );
});
