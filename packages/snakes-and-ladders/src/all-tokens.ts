// Whether a game can be won where tokens get in each other's way. One token alone does not tell then.
import { Decider, facesFor, type Game, initialState, type PlayedMove } from "@dicetrace/engine";
import { distancesTo, explore, NO_WAY } from "@dicetrace/graph";
import { canCaptureOn, effectOnTurn, restTable, STAYS, totalsOf, turnCanBeCancelled } from "./landing.ts";
import type { SnakesSetup, SnakesState } from "./types.ts";

/** Budgets, in moves: to know every position of a small game, and to find one win in a larger one. */
const WHOLE_GAME_BUDGET = 3000;
const FIRST_WIN_BUDGET = 200_000;

export type Tokens = Pick<SnakesState, "positions" | "player" | "rolls" | "turnStart">;

/** Whether a token can have no way to end its turn but on one square, where it would capture. If not, it can always leave a rival alone. */
export function capturesCanBeForced(setup: SnakesSetup): boolean {
  const { rules, board, players } = setup;
  if (!rules.capture || players.length === 1) return false;
  const rest = restTable(setup);
  const endingTurn = totalsOf(rules).filter((total) => effectOnTurn(rules, 0, total) === "passes");
  for (let from = rules.start; from < board.size; from++) {
    const to = rest(from, endingTurn[0]!);
    if (to !== STAYS && canCaptureOn(setup, to) && endingTurn.every((total) => rest(from, total) === to))
      return true;
  }
  return false;
}

/** Games with the same key go on alike. */
export function keyOfTokens({ rules }: SnakesSetup, { positions, player, rolls, turnStart }: Tokens): string {
  const cancellable = turnCanBeCancelled(rules) && rolls > 0;
  return `${player} ${positions} ${cancellable ? [rolls, turnStart] : ""}`;
}

export interface AllTokensResult {
  /** Whether some token can finish, or `null` if the search could not tell. */
  winnable: boolean | null;
  /** Present if every position was searched. */
  whole?: { canAlwaysEnd: boolean; stuck(tokens: Tokens): boolean };
}

const END = "end";

/** Plays all tokens through the machine, the furthest first: breadth first, a win would lie beyond the budget. */
export function searchAllTokens(game: Game, setup: SnakesSetup): AllTokensResult {
  const decider = new Decider(game, setup);
  const throws = totalsOf(setup.rules).map((total) => facesFor(total, setup.rules.dice));
  const waiting = [initialState(game, setup) as SnakesState];
  const start = keyOfTokens(setup, waiting[0]!);
  const leadsTo = new Map<string, string[]>([[start, []]]);
  const isSmall = setup.board.size ** setup.players.length < WHOLE_GAME_BUDGET;
  let won = false;
  let tried = 0;
  for (let before = waiting.pop(); before; before = waiting.pop()) {
    if (won && (!isSmall || tried > WHOLE_GAME_BUDGET)) return { winnable: true };
    if (tried > FIRST_WIN_BUDGET) return { winnable: null };
    tried += throws.length;
    const { player } = before;
    const moves = throws.map(
      (faces) => decider.play(before, { type: "Roll" }, faces, 1) as PlayedMove<SnakesState>,
    );
    for (const { after } of moves.sort((a, b) => a.after.positions[player]! - b.after.positions[player]!)) {
      won ||= after.positions[player] === setup.board.size;
      const key = after.over ? END : keyOfTokens(setup, after);
      leadsTo.get(keyOfTokens(setup, before))!.push(key);
      if (leadsTo.has(key)) continue;
      leadsTo.set(key, []);
      if (!after.over) waiting.push(after);
    }
  }
  const { graph, numbering } = explore([start], (key) => leadsTo.get(key)!)!;
  const toEnd = distancesTo(graph, (state) => numbering.keys[state] === END);
  const stuck = (tokens: Tokens) =>
    (toEnd[numbering.find(keyOfTokens(setup, tokens)) ?? -1] ?? NO_WAY) === NO_WAY;
  return { winnable: won, whole: { canAlwaysEnd: !toEnd.includes(NO_WAY), stuck } };
}
