import {
  type DiceNeed,
  facesProblem,
  seededFace,
  sum,
  throwCount,
  throwDice,
  throwsOf,
} from "@dicetrace/engine";

/** The faces of every throw, for dice that have no `next`. */
export function* everyThrow(need: DiceNeed): Iterable<number[]> {
  for (const { faces } of throwsOf(need)) yield faces;
}

const MOST_THROWS_TRIED = 36;
const MOST_THROWS_REUSED = 6;
/** Enough for two dice that are thrown one after the other. */
const MOST_STEPS_FOLLOWED = 60;
const LONGEST_RUN = 8;

/** Whether a die may be made to land like those before it. A side that rolls on would otherwise never stop. */
export const mayRun = (need: DiceNeed, place: number): boolean => place < need.count + LONGEST_RUN;

/** A throw whose dice land where `sideOf` says, as far as they may. */
const loadedThrow = (need: DiceNeed, sideOf: (dice: DiceNeed, place: number) => number): number[] =>
  throwDice(need, (dice, place) =>
    mayRun(need, place) ? sideOf(dice, place) : seededFace(0, 0, place, dice.sides),
  );

/** The side with the highest face below this one, or else with the lowest. */
function sideBelow({ sides, values }: DiceNeed, face: number): number {
  if (!values) return Math.max(1, Math.min(face - 1, sides));
  const rising = values.toSorted((a, b) => a - b);
  return values.indexOf(rising.findLast((value) => value < face) ?? rising[0]!) + 1;
}

/** Throws of the same dice that are shorter or lower than this one: all at their lowest, and each a step down. */
export function lowerThrows(need: DiceNeed, faces: readonly number[]): number[][] {
  const lowest = loadedThrow(need, (dice) => sideBelow(dice, -Infinity));
  const stepDown = loadedThrow(need, (dice, place) => sideBelow(dice, faces[place] ?? -Infinity));
  return [lowest, stepDown].filter((lower) => (lower.length - faces.length || sum(lower) - sum(faces)) < 0);
}

/** Every throw of a few dice. Of many, the shortest, those with all faces alike, and the last of `used` that fit. */
export function someThrows(need: DiceNeed, used: readonly number[][]): number[][] {
  const areFew = throwCount(need) <= Math.max(MOST_THROWS_TRIED, need.sides);
  const throws = throwsOf(need, MOST_STEPS_FOLLOWED);
  const shortest = areFew ? [...throws].map(({ faces }) => faces) : [];
  if (areFew && throws.complete) return shortest;
  const alike = Array.from({ length: need.sides }, (_, side) =>
    loadedThrow(need, ({ sides }) => Math.min(side + 1, sides)),
  );
  const fitting = used.filter((faces) => facesProblem(faces, need) === undefined);
  const all = [...shortest, ...fitting.slice(-MOST_THROWS_REUSED), ...alike];
  return [...new Map(all.map((faces) => [String(faces), faces])).values()];
}
