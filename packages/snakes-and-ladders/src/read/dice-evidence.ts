import type { Evidence } from "@dicetrace/transcripts";
import type { SnakesSetup, SnakesState } from "../types.ts";

/** Some programs print nothing for a roll that overshoots, wins, is held at the start or cancels a turn. */
export function diceEvidence(
  { positions, player, rolls }: SnakesState,
  { board, rules }: SnakesSetup,
): Evidence {
  const from = positions[player]!;
  const furthest = from + rules.dice * rules.sides;
  const mayFinish =
    furthest >= board.size || feetOfWins(board).some((foot) => foot > from && foot <= furthest);
  const mayBeHeld = rules.entry !== "any" && from === rules.start;
  const mayCancel = rules.six === "third-cancels" && rolls > 1;
  return mayFinish || mayBeHeld || mayCancel ? "biased" : "total";
}

const feet = new WeakMap<SnakesSetup["board"], number[]>();

/** The squares from which jumps lead to the last one. */
function feetOfWins(board: SnakesSetup["board"]): number[] {
  if (!feet.has(board)) {
    const startsByEnd = new Map<number, number[]>();
    for (const [from, to] of board.jumps) {
      if (!startsByEnd.has(to)) startsByEnd.set(to, []);
      startsByEnd.get(to)!.push(from);
    }
    const winning = [board.size];
    for (const square of winning) for (const from of startsByEnd.get(square) ?? []) winning.push(from);
    feet.set(board, winning.slice(1));
  }
  return feet.get(board)!;
}
