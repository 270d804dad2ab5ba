// Where one token goes. The machine's guards and the fast tables both stand on these functions.
import type { Board, SnakesRules, SnakesSetup } from "./types.ts";

export const firstPositions = ({ players, positions, rules }: SnakesSetup): number[] =>
  positions ? [...positions] : players.map(() => rules.start);

/** The total of a roll in which every die shows its top face. */
export const sixOf = ({ dice, sides }: SnakesRules): number => dice * sides;

export const totalsOf = (rules: SnakesRules): number[] =>
  Array.from({ length: sixOf(rules) - rules.dice + 1 }, (_, index) => rules.dice + index);

/** Under `six=third-cancels`, how many sixes in a row are played. */
export const SIXES_PLAYED = 2;

/** Whether the sixes so far, and where the turn began, matter to what follows. */
export const turnCanBeCancelled = (rules: SnakesRules): boolean => rules.six === "third-cancels";

/** What a roll does to its turn, after `sixes` sixes in it. A cancelled roll is not played. */
export function effectOnTurn(
  rules: SnakesRules,
  sixes: number,
  total: number,
): "passes" | "again" | "cancelled" {
  if (rules.six === "plain" || total !== sixOf(rules)) return "passes";
  return turnCanBeCancelled(rules) && sixes >= SIXES_PLAYED ? "cancelled" : "again";
}

export function isHeld({ rules }: SnakesSetup, from: number, total: number): boolean {
  return rules.entry !== "any" && from === rules.start && !rules.entry.includes(total);
}

export const passesEnd = ({ board }: SnakesSetup, from: number, total: number): boolean =>
  from + total > board.size;

export function overshoots(setup: SnakesSetup, from: number, total: number): boolean {
  return setup.rules.finish === "exact" && passesEnd(setup, from, total);
}

export function bounces(setup: SnakesSetup, from: number, total: number): boolean {
  return setup.rules.finish === "bounce" && passesEnd(setup, from, total);
}

export const forwardTo = ({ board }: SnakesSetup, from: number, total: number): number =>
  Math.min(from + total, board.size);

export const bounceTo = ({ board, rules }: SnakesSetup, from: number, total: number): number =>
  Math.max(rules.start, 2 * board.size - from - total);

const jumpMaps = new WeakMap<Board, Map<number, number>>();

/** Where a token that landed on `square` goes next, having taken `taken` jumps. It is `square` if it rests. */
export function jumpTo({ board, rules }: SnakesSetup, square: number, taken: number): number {
  if (taken > 0 && !rules.chain) return square;
  if (!jumpMaps.has(board)) jumpMaps.set(board, new Map(board.jumps));
  return jumpMaps.get(board)!.get(square) ?? square;
}

export function canCaptureOn({ board, rules }: SnakesSetup, square: number): boolean {
  return rules.capture && square !== rules.start && square !== board.size;
}

export const STAYS = -1;

/** Where a roll brings a token to rest after all its jumps, or `STAYS` if it does not move. */
export type RestTable = (from: number, total: number) => number;

export function restTable(setup: SnakesSetup): RestTable {
  const rests = new Int32Array(setup.board.size + 1).map((_, square) => square);
  for (const [start] of setup.board.jumps) {
    let at = start;
    for (let taken = 0; jumpTo(setup, at, taken) !== at; taken++) at = jumpTo(setup, at, taken);
    rests[start] = at;
  }
  return (from, total) => {
    if (isHeld(setup, from, total) || overshoots(setup, from, total)) return STAYS;
    return rests[(bounces(setup, from, total) ? bounceTo : forwardTo)(setup, from, total)]!;
  };
}

/** The square that a token is on after a roll, whether it moved or stayed. */
export function squareAfter(rest: RestTable, from: number, total: number): number {
  const to = rest(from, total);
  return to === STAYS ? from : to;
}
