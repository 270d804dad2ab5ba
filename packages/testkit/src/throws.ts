import {
  type DiceNeed,
  facesProblem,
  seededFace,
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
/** A side that rolls on would never stop, so only this many later dice are made to land on it. */
const LONGEST_RUN = 8;

/** A throw whose dice land on one side, or on their last if they have fewer. */
export const throwAlike = (need: DiceNeed, side: number, seed = 0): number[] =>
  throwDice(need, ({ sides }, place) =>
    place < need.count + LONGEST_RUN ? Math.min(side, sides) : seededFace(seed, 0, place, sides),
  );

/** Every throw of a few dice. Of many, the shortest, those with all faces alike, and the last of `used` that fit. */
export function someThrows(need: DiceNeed, used: readonly number[][]): number[][] {
  const areFew = throwCount(need) <= Math.max(MOST_THROWS_TRIED, need.sides);
  const throws = throwsOf(need, MOST_STEPS_FOLLOWED);
  const shortest = areFew ? [...throws].map(({ faces }) => faces) : [];
  if (areFew && throws.complete) return shortest;
  const alike = Array.from({ length: need.sides }, (_, side) => throwAlike(need, side + 1));
  const fitting = used.filter((faces) => facesProblem(faces, need) === undefined);
  const all = [...shortest, ...fitting.slice(-MOST_THROWS_REUSED), ...alike];
  return [...new Map(all.map((faces) => [String(faces), faces])).values()];
}
