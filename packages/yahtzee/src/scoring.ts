// What dice are worth. The machine, the strategies and the solver all stand on these functions.
import { sum } from "@dicetrace/engine";
import type { Box, JokerRule } from "./types.ts";

export const DICE = 5;
export const SIDES = 6;
export const ROLLS = 3;
export const UPPER_TARGET = 63;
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

export const mostAlike = (dice: readonly number[]): number => Math.max(...faceCounts(dice));

export const isFiveOfAKind = (dice: readonly number[]): boolean => mostAlike(dice) === DICE;

export type BoxRule = "pairs" | "of-a-kind" | "full-house" | "straight" | "yahtzee" | "chance";

export interface LowerBox {
  rule: BoxRule;
  points(dice: readonly number[]): number;
  /** What a joker scores here, if not what its dice do. */
  joker?: number;
  /** Roughly what the box brings if it is saved for later. Seeded games depend on it. */
  par: number;
}

/** All that sets one score-card game apart from the others. */
interface SheetTable {
  id: "yahtzee" | "yatzy" | "yacht";
  title: string;
  /** 0 where there is none. */
  upperBonus: number;
  /** In the card's order. */
  lower: Partial<Record<Box, LowerBox>>;
  /** The sentences of the rules that the lower boxes cite. */
  rules: Partial<Record<BoxRule, string>>;
}

export function sheetOf(table: SheetTable) {
  const lowerBoxes = Object.keys(table.lower) as Box[];
  const ruleOf = (box: Box): BoxRule | "upper" => table.lower[box]?.rule ?? "upper";
  return {
    ...table,
    lowerBoxes,
    boxes: [...UPPER_BOXES, ...lowerBoxes],
    fiveAlikeBox: lowerBoxes.find((box) => ruleOf(box) === "yahtzee")!,
    hasJokers: Object.values(table.lower).some(({ joker }) => joker !== undefined),
    ruleOf,
    pointsFor(box: Box, dice: readonly number[], asJoker = false): number {
      const lower = table.lower[box];
      if (!lower) return sum(dice.filter((face) => face === UPPER_BOXES.indexOf(box) + 1));
      return (asJoker && lower.joker) || lower.points(dice);
    },
  };
}

/** A game's blank score card: its boxes, and what dice are worth in each. */
export type Sheet = ReturnType<typeof sheetOf>;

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
  const lower = open.filter((box) => !UPPER_BOXES.includes(box));
  return { boxes: lower.length > 0 ? lower : open, extra, joker };
}
