import { expect, test } from "vitest";
import { quickDice } from "./quick-dice.ts";

function draw(rules, buffers) {
  const fill = quickDice(rules, 1);
  const totals = new Uint16Array(4096);
  return Array.from({ length: buffers }, () => {
    fill(totals);
    return [...totals];
  }).flat();
}

/** How many standard deviations the chi-squared statistic of these outcomes lies from its mean. */
function deviation(outcomes, chances) {
  const counts = chances.map(() => 0);
  for (const outcome of outcomes) counts[outcome]++;
  const statistic = chances.reduce((total, chance, at) => {
    const expected = chance * outcomes.length;
    return total + (counts[at] - expected) ** 2 / expected;
  }, 0);
  return Math.abs(statistic - (chances.length - 1)) / Math.sqrt(2 * (chances.length - 1));
}

test.each([2, 6, 7, 100])("a die of %i sides is fair, and no roll tells of the next four", (sides) => {
  const faces = draw({ dice: 1, sides }, 250);
  expect(new Set(faces).size).toBe(sides);
  for (const gap of [1, 2, 3, 4]) {
    const pairs = faces.slice(gap).map((face, at) => face * sides + faces[at]);
    expect(deviation(pairs, Array(sides ** 2).fill(sides ** -2))).toBeLessThan(4);
  }
});

test("two dice give the triangle of totals", () => {
  const triangle = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((ways) => ways / 36);
  expect(deviation(draw({ dice: 2, sides: 6 }, 100), triangle)).toBeLessThan(4);
});
