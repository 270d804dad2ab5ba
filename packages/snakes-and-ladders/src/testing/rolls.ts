import { type Attempt, facesFor } from "@dicetrace/engine";
import { ROLL } from "../game.ts";
import { sixOf } from "../landing.ts";
import type { SnakesCommand, SnakesSetup } from "../types.ts";

/** One roll for each total, lowest first. The rules read nothing else of the dice. */
export function rollsByTotal({ rules }: SnakesSetup): Attempt<SnakesCommand>[] {
  const totals = Array.from({ length: sixOf(rules) - rules.dice + 1 }, (_, index) => rules.dice + index);
  return totals.map((total) => ({ command: ROLL, faces: facesFor(total, rules.dice) }));
}

/** What sets one token's situation apart: its square, and its sixes where a third would cancel. */
export function standingOf({ rules }: SnakesSetup, square: number, rolls: number): number {
  return square * 3 + (rules.six === "third-cancels" ? rolls : 0);
}
