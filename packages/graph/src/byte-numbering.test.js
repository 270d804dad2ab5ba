import fc from "fast-check";
import { expect, test } from "vitest";
import { ByteNumbering } from "./byte-numbering.ts";

test("keys get the numbers that a plain list gives them, though many begin alike", () => {
  const key = fc.array(fc.constantFrom(0, 1, 255), { maxLength: 5 });
  const holds = (keys) => {
    const numbering = new ByteNumbering();
    const met = [];
    for (const key of keys) {
      const known = met.indexOf(String(key));
      expect(numbering.find(key)).toBe(known < 0 ? undefined : known);
      expect(numbering.numberOf(key)).toBe(known < 0 ? met.push(String(key)) - 1 : known);
    }
    expect(numbering.size).toBe(met.length);
    expect(met.map((_, number) => String(numbering.keyAt(number)))).toEqual(met);
  };
  fc.assert(fc.property(fc.array(key, { maxLength: 200, size: "max" }), holds), { seed: 1, numRuns: 50 });
});

test("two keys with the same hash stay apart", () => {
  const numbering = new ByteNumbering();
  const numberOf = (word) => numbering.numberOf([...Buffer.from(word)]);
  // A known collision of 32-bit FNV-1a, between words of one length.
  expect(["declinate", "macallums", "declinate"].map(numberOf)).toEqual([0, 1, 0]);
});
