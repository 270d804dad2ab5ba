// What dice are worth. The machine, the strategies and the solver all stand on these functions.
import { sum } from "@dicetrace/engine";
import type { Box, JokerRule } from "./types.ts";

export const DICE = 5;
export const SIDES = 6;
export const ROLLS = 3;
export const UPPER_TARGET = 63;
export const UPPER_BONUS = 35;
export const YAHTZEE_POINTS = 50;
export const YAHTZEE_BONUS = 100;

export const UPPER_BOXES: readonly Box[] = ["ones", "twos", "threes", "fours", "fives", "sixes"];

export function faceCounts(dice: readonly number[]): number[] {
  const counts = new Array<number>(SIDES).fill(0);
  for (const face of dice) counts[face - 1]!++;
  return counts;
}

/** The faces of the longest run; of two as long, the higher. */
export function longestRun(dice: readonly number[]): number[] {
  let best: number[] = [];
  let run: number[] = [];
  for (let face = 1; face <= SIDES; face++) {
    run = dice.includes(face) ? [...run, face] : [];
    if (run.length >= best.length) best = run;
  }
  return best;
}

const mostAlike = (dice: readonly number[]) => Math.max(...faceCounts(dice));

export const isFiveOfAKind = (dice: readonly number[]): boolean => mostAlike(dice) === DICE;

interface LowerBox {
  rule: string;
  fits(dice: readonly number[]): boolean;
  /** Default: the sum of the dice. */
  points?: number;
}

const LOWER = new Map<Box, LowerBox>([
  ["three-of-a-kind", { rule: "of-a-kind", fits: (dice) => mostAlike(dice) >= 3 }],
  ["four-of-a-kind", { rule: "of-a-kind", fits: (dice) => mostAlike(dice) >= 4 }],
  [
    "full-house",
    { rule: "full-house", points: 25, fits: (dice) => mostAlike(dice) === 3 && faceCounts(dice).includes(2) },
  ],
  ["small-straight", { rule: "straight", points: 30, fits: (dice) => longestRun(dice).length >= 4 }],
  ["large-straight", { rule: "straight", points: 40, fits: (dice) => longestRun(dice).length === 5 }],
  ["yahtzee", { rule: "yahtzee", points: YAHTZEE_POINTS, fits: isFiveOfAKind }],
  ["chance", { rule: "chance", fits: () => true }],
]);

export const LOWER_BOXES: readonly Box[] = [...LOWER.keys()];
export const BOXES: readonly Box[] = [...UPPER_BOXES, ...LOWER_BOXES];

export const isBox = (value: unknown): value is Box => BOXES.includes(value as Box);

export const ruleOf = (box: Box): string => LOWER.get(box)?.rule ?? "upper";

/** A joker fits every lower box. */
export function pointsFor(box: Box, dice: readonly number[], joker = false): number {
  const lower = LOWER.get(box);
  if (!lower) return sum(dice.filter((face) => face === UPPER_BOXES.indexOf(box) + 1));
  return joker || lower.fits(dice) ? (lower.points ?? sum(dice)) : 0;
}

export interface Ruling {
  /** The boxes that the player may use. */
  boxes: readonly Box[];
  /** Whether the joker rule applies: five of a kind, with the yahtzee box filled. */
  extra: boolean;
  joker: boolean;
}

/** What the joker rule makes of these dice, for a card with these open boxes. */
export function ruling(rule: JokerRule, open: readonly Box[], dice: readonly number[]): Ruling {
  const extra = rule !== "none" && !open.includes("yahtzee") && isFiveOfAKind(dice);
  const own = UPPER_BOXES[dice[0]! - 1]!;
  const joker = extra && !open.includes(own);
  if (!extra || rule === "free") return { boxes: open, extra, joker };
  if (!joker) return { boxes: [own], extra, joker };
  const lower = open.filter((box) => LOWER.has(box));
  return { boxes: lower.length > 0 ? lower : open, extra, joker };
}
