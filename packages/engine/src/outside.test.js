import { expect, test } from "vitest";
import { outsideUseSince, outsideUses, watchingOutside } from "./outside.ts";

function sourceOf(work) {
  const before = outsideUses();
  watchingOutside(work);
  return outsideUseSince(before);
}

test.each([
  ["Math.random()", () => Math.random(), "Math.random"],
  ["Date.now()", () => Date.now(), "the clock"],
  ["new Date()", () => new Date(), "the clock"],
  ["performance.now()", () => performance.now(), "the clock"],
  ["a date that is given", () => new Date(0), undefined],
  ["a use after an inner watch", () => [watchingOutside(() => 0), Math.random()], "Math.random"],
])("the source of %s", (_, work, source) => {
  expect(sourceOf(work)).toBe(source);
});

test("what is watched works as ever, and is put back even after an error", () => {
  const sources = () => [Math.random, Date, Date.now, performance.now];
  const before = sources();
  expect(watchingOutside(() => new Date(5).getTime())).toBe(5);
  expect(() => watchingOutside(() => [].nothing())).toThrow(TypeError);
  for (const [index, source] of sources().entries()) expect(source).toBe(before[index]);
  expect(sourceOf(() => Math.random())).toBe("Math.random");
});
