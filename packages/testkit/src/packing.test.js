import fc from "fast-check";
import { expect, test } from "vitest";
import { isPlainObject, Packer } from "./packing.ts";

test("any JSON comes back as it was, so no two states share a key", () => {
  const packer = new Packer();
  const comesBack = (text) => JSON.stringify(packer.unpack(packer.pack(JSON.parse(text)))) === text;
  fc.assert(fc.property(fc.json(), comesBack), { seed: 1, numRuns: 200 });
});

test("equal states have the same key, of one byte for each name, value and bracket", () => {
  const packer = new Packer();
  const key = packer.pack({ at: [1, 2], over: false });
  expect(packer.pack({ at: [1, 2], over: false })).toBe(key);
  expect(key).toHaveLength(9);
});

test("a state with very many different values comes back too", () => {
  const packer = new Packer();
  const state = { values: [...Array(70_000).keys()] };
  expect(String(packer.unpack(packer.pack(state)).values)).toBe(String(state.values));
});

test("a state comes back frozen", () => {
  const packer = new Packer();
  expect(Object.isFrozen(packer.unpack(packer.pack({ at: [1] })).at)).toBe(true);
});

test("what JSON would blur stays apart", () => {
  const packer = new Packer();
  const values = [null, undefined, Number.NaN, "null", new Set([1]), new Set([2]), {}, []];
  expect(new Set(values.map((value) => packer.pack({ value }))).size).toBe(values.length);
});

test("only an object literal is a plain object", () => {
  expect([{}, [], null, undefined, 1, new Map()].filter(isPlainObject)).toEqual([{}]);
});
