// The rules in words, and the types that the other files are held to.
import { defineRules, type State } from "dicetrace";

export interface LudoState extends State {
  /** How far each player's tokens have come: see `board.ts`. */
  tokens: number[][];
  /** What this turn has rolled so far. */
  rolls: number[];
  /** The tokens that the last roll can move, until one of them has. */
  movable: number[];
}

export type LudoCommand = { type: "Roll" } | { type: "Move"; token: number };

export type LudoEvent =
  | { type: "Offered"; player: number; tokens: number[] }
  | { type: "Overshot" | "Blocked" | "Spared"; player: number; token: number }
  | { type: "Stuck" | "Forfeited"; player: number }
  | { type: "Moved"; player: number; token: number; from: number; to: number }
  | { type: "Captured"; player: number; token: number; by: number };

/** While the machine works out what a roll can move: the token in hand, and those that passed before it. */
export interface Context {
  token: number;
  movable: number[];
}

export const rulebook = defineRules({
  rules: {
    "turn-order": "Players take turns in the order given.",
    die: "A turn starts with a roll of one die.",
    enter: "A token leaves its yard only on a six, and goes to its start square.",
    move: "The player moves one token forward by the number rolled, and must if any can move.",
    capture: "A token that lands on an opponent's sends it back to its yard.",
    "safe-square": "No token is captured on a start square or a star.",
    block: "No token may land on or pass a square that holds two tokens of one opponent.",
    "exact-home": "A token needs the exact roll to reach home.",
    six: "A six earns another roll, even if no token could move.",
    "three-sixes": "A third six in a row is not played, and ends the turn.",
    win: "The first player with every token home wins.",
  },
  houseRules: {
    tokens: { values: [4, 3, 2, 1], sentence: "Each player has this many tokens." },
    entry: { values: ["six", "one-or-six"], sentence: "A token leaves its yard on these rolls." },
    safe: {
      values: ["starts-and-stars", "starts", "none"],
      sentence: "These squares are safe.",
    },
    blocks: {
      values: [true, false],
      sentence: "With false, two tokens stop nobody, and are captured together.",
    },
    finish: { values: ["exact", "any"], sentence: "With any, a roll that would pass home ends there." },
  },
}).withTypes<{ state: LudoState; command: LudoCommand; event: LudoEvent; context: Context }>();

/** What the machine gets for a command. */
export type Input = typeof rulebook.types.events;
export type LudoSetup = Input["setup"];
