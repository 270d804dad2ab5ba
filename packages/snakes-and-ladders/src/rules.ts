import { defineRules, type HouseRule } from "@dicetrace/engine";
import type {
  SnakesCommand,
  SnakesEvent,
  SnakesRules,
  SnakesSetup,
  SnakesSetupInput,
  SnakesState,
} from "./types.ts";

const RULES = {
  start: "Two or more players begin off the board, on square 0.",
  "turn-order": "Players take turns in the order given.",
  die: "A turn is one roll of a six-sided die.",
  move: "The token goes forward from where it stands by the number rolled, and may share a square.",
  "exact-finish": "A roll that would pass the last square leaves the token where it is.",
  ladder: "A token that lands on a ladder's foot climbs to its top.",
  snake: "A token that lands on a snake's head slides to its tail.",
  chain: "Where one jump ends on the start of another, the token takes that one too.",
  win: "The first token to rest on the last square wins, and the game ends.",
};

const MOST_DICE = 10;
const MOST_SIDES = 100;

function numberIn(least: number, most: number, text: string): number | undefined {
  const number = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  return number >= least && number <= most ? number : undefined;
}

const range = (least: number, most: number) => ({
  hint: `any number from ${least} to ${most}`,
  read: (text: string) => numberIn(least, most, text),
});

function readTotals(text: string): readonly number[] | undefined {
  const totals = text.split(",").map((part) => numberIn(1, MOST_DICE * MOST_SIDES, part.trim()));
  if (!totals.every((total) => total !== undefined)) return undefined;
  return [...new Set(totals)].sort((a, b) => a - b);
}

export const HOUSE_RULES = {
  finish: {
    values: ["exact", "bounce", "any"],
    sentence:
      "A roll past the last square stays put (exact), counts back from it (bounce) or ends on it (any).",
  },
  chain: { values: [true, false], sentence: "With false, a roll takes one jump at most." },
  dice: { values: [1], others: range(1, MOST_DICE), sentence: "A roll is the total of this many dice." },
  sides: { values: [6], others: range(2, MOST_SIDES), sentence: "Each die has this many faces." },
  six: {
    values: ["plain", "again", "third-cancels"],
    sentence:
      "Top faces on every die earn another roll (again), and a third such roll undoes the turn (third-cancels).",
  },
  start: { values: [0, 1], sentence: "Tokens begin on this square." },
  entry: {
    values: ["any"],
    others: { hint: "totals such as 1,6", read: readTotals },
    sentence: "A token leaves the start square only on one of these totals.",
  },
  capture: {
    values: [false, true],
    sentence:
      "A token that comes to rest on others sends them to the start, unless it is the start or last square.",
  },
  end: {
    values: ["first", "last"],
    sentence: "With last, finishers take ranks until one player is left, and the first of them wins.",
  },
  solo: { values: [false, true], sentence: "With true, one player is enough." },
} as const satisfies Record<keyof SnakesRules, HouseRule>;

export const rulebook = defineRules({ rules: RULES, houseRules: HOUSE_RULES }).withTypes<{
  state: SnakesState;
  command: SnakesCommand;
  event: SnakesEvent;
  /** The moving token, during one roll. Everything that outlasts the roll is in the game's state. */
  context: { at: number; jumps: number };
  setup: Omit<SnakesSetup, "players" | "rules">;
  input: Omit<SnakesSetupInput, "players" | "rules">;
}>();
