// Whether a game can be won where tokens get in each other's way. One token alone does not tell then.
import { Decider, facesFor, type Game, initialState, type PlayedMove } from "@dicetrace/engine";
import { canCaptureOn, restTable, STAYS, sequelOf, totalsOf, turnCanBeCancelled } from "./landing.ts";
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
  const endingTurn = totalsOf(rules).filter((total) => sequelOf(rules, 0, total) === "passes");
  for (let from = rules.start; from < board.size; from++) {
    const to = rest(from, endingTurn[0]!);
    if (to !== STAYS && canCaptureOn(setup, to) && endingTurn.every((total) => rest(from, total) === to))
      return true;
  }
  return false;
}

function keyOf({ rules }: SnakesSetup, { positions, player, rolls, turnStart }: Tokens): string {
  const cancellable = turnCanBeCancelled(rules) && rolls > 0;
  return `${player} ${positions} ${cancellable ? [rolls, turnStart] : ""}`;
}

export interface Together {
  /** Whether some token can finish, or `null` if the search could not tell. */
  winnable: boolean | null;
  /** Present if every position was searched. */
  whole?: { canAlwaysEnd: boolean; stuck(tokens: Tokens): boolean };
}

const END = "end";

/** The positions from which the end can be reached. `sources` has, for each position, those that lead to it. */
function leadingToEnd(sources: ReadonlyMap<string, string[]>): Set<string> {
  const found = new Set([END]);
  for (const key of found) for (const source of sources.get(key) ?? []) found.add(source);
  return found;
}

/** Plays all tokens through the machine, the furthest first. */
export function searchTogether(game: Game, setup: SnakesSetup): Together {
  const decider = new Decider(game, setup);
  const throws = totalsOf(setup.rules).map((total) => facesFor(total, setup.rules.dice));
  const waiting = [initialState(game, setup) as SnakesState];
  const sources = new Map<string, string[]>([[keyOf(setup, waiting[0]!), []]]);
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
      const key = after.over ? END : keyOf(setup, after);
      if (!sources.has(key)) {
        sources.set(key, []);
        if (!after.over) waiting.push(after);
      }
      sources.get(key)!.push(keyOf(setup, before));
    }
  }
  const open = leadingToEnd(sources);
  const canAlwaysEnd = [...sources.keys()].every((key) => open.has(key));
  return { winnable: won, whole: { canAlwaysEnd, stuck: (tokens) => !open.has(keyOf(setup, tokens)) } };
}
