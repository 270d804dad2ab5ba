// The order is that of docs/log-format.md. Every log's sums depend on it.
import fc from "fast-check";
import { expect, test } from "vitest";
import { canonical } from "./canonical.ts";

const IN_ORDER = "format version seq type command faces player players size Z a at é rule".split(" ");
const objectOf = (keys) => Object.fromEntries(keys.map((key) => [key, null]));

test("keys come in the format's order at any depth, however they were given", () => {
  const holds = (keys) => {
    const ordered = objectOf(IN_ORDER.filter((key) => keys.includes(key)));
    for (const wrap of [(it) => it, (it) => ({ a: it, b: 1 }), (it) => [1, it, "two"]])
      expect(canonical(wrap(objectOf(keys)))).toBe(JSON.stringify(wrap(ordered)));
  };
  const examples = [[IN_ORDER], [IN_ORDER.toReversed()]];
  fc.assert(fc.property(fc.shuffledSubarray(IN_ORDER), holds), { seed: 1, numRuns: 100, examples });
});

test("what is undefined is left out of an object, and is null in a list", () => {
  expect(canonical([undefined, { b: 1, c: undefined, a: 2 }])).toBe('[null,{"a":2,"b":1}]');
});
