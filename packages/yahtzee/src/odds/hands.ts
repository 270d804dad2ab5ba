import { DICE, SIDES } from "../scoring.ts";

/** Every handful of up to five dice, faces ascending, fewest dice first: 462 in all. */
export const HANDS: number[][] = [[]];
for (const hand of HANDS) {
  for (let face = hand.at(-1) ?? 1; hand.length < DICE && face <= SIDES; face++) HANDS.push([...hand, face]);
}

/** The hands from here on have all five dice. */
export const FIRST_FULL = HANDS.findIndex((hand) => hand.length === DICE);

/** One number for a hand. A single higher face outweighs any number of lower ones. */
export const keyOf = (faces: readonly number[]) => faces.reduce((key, face) => key + (DICE + 1) ** face, 0);
const INDEX = new Map(HANDS.map((hand, index) => [keyOf(hand), index]));

export const handOf = (faces: readonly number[]): number => INDEX.get(keyOf(faces))!;

/** At `hand * SIDES + face - 1`: the hand with one more die. */
export const WITH_DIE = Int32Array.from(
  HANDS.slice(0, FIRST_FULL).flatMap((hand) =>
    Array.from({ length: SIDES }, (_, side) => handOf([...hand, side + 1])),
  ),
);

/** For each hand, the different hands with one die fewer. */
export const WITHOUT_DIE = HANDS.map((hand) => [
  ...new Set(hand.map((_, place) => handOf(hand.toSpliced(place, 1)))),
]);
