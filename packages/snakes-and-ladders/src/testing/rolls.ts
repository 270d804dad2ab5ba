import { type Attempt, facesFor } from "@dicetrace/engine";
import { ROLL } from "../game.ts";
import { totalsOf } from "../landing.ts";
import type { SnakesCommand, SnakesSetup } from "../types.ts";

/** One roll for each total, lowest first. The rules read nothing else of the dice. */
export const rollsByTotal = ({ rules }: SnakesSetup): Attempt<SnakesCommand>[] =>
  totalsOf(rules).map((total) => ({ command: ROLL, faces: facesFor(total, rules.dice) }));
