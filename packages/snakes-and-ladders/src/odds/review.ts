import { evolve, initialState, type Move } from "@dicetrace/engine";
import { Budget, exactly } from "@dicetrace/solver";
import { snakesAndLadders } from "../game.ts";
import { turnCanBeCancelled } from "../landing.ts";
import { Reach } from "../reach.ts";
import type { SnakesSetup, SnakesState } from "../types.ts";
import { checkAnalysable, refuseCapture, solvedChain, WORK_BUDGET } from "./analyze.ts";
import { curvesOf } from "./curves.ts";
import { race } from "./race.ts";
import type { MidTurn } from "./turns.ts";

export interface Review {
  /** Each seat's chance to win before the first move. */
  start: number[] | null;
  /** The same after each move. */
  winChances: number[][] | null;
  /** The moves that changed their player's chance most, largest first. */
  swings: { seq: number; player: number; change: number }[];
  reason?: string;
}

const SWINGS = 5;

/** Who moves next and each token's row in the chain, or who has won. */
interface Standing {
  player: number;
  rows: number[];
  winner: number | undefined;
}

function standingsOf(
  setup: SnakesSetup,
  moves: readonly Move[],
): { standings: Standing[]; midTurns: MidTurn[] } {
  const state = initialState(snakesAndLadders, setup) as SnakesState;
  const midTurns: MidTurn[] = [];
  const standing = (): Standing => {
    const { player, positions, rolls, turnStart } = state;
    const winner = state.winners[0] ?? state.finished[0];
    const rows = [...positions];
    // Only a turn that may still be cancelled differs from a fresh one.
    if (winner === undefined && rolls > 0 && turnCanBeCancelled(setup.rules)) {
      rows[player] = setup.board.size + midTurns.length;
      midTurns.push({ square: positions[player]!, sixes: rolls, turnStart });
    }
    return { player, rows, winner };
  };
  const standings = [standing()];
  for (const move of moves) {
    for (const event of move.events) evolve(snakesAndLadders, state, event);
    standings.push(standing());
  }
  return { standings, midTurns };
}

function chancesOf(setup: SnakesSetup, standings: Standing[], midTurns: MidTurn[]): number[][] {
  refuseCapture(setup);
  const budget = new Budget(WORK_BUDGET);
  const { turns, accumulate } = solvedChain(setup, budget, new Reach(setup).deadEnds, midTurns);
  const watched = new Set(standings.flatMap(({ rows, winner }) => (winner === undefined ? rows : [])));
  const curves = curvesOf(turns, accumulate, watched, budget);
  const known = new Map<string, number[]>();
  return standings.map(({ player, rows, winner }) => {
    if (winner !== undefined) return rows.map((_, seat) => Number(seat === winner));
    const order = [...rows.slice(player), ...rows.slice(0, player)];
    const wins =
      known.get(order.join()) ??
      race(
        order.map((row) => curves.get(row)!),
        budget,
      ).wins;
    known.set(order.join(), wins);
    return rows.map((_, seat) => wins.at(seat - player)!);
  });
}

/** Everyone's chance to win, move by move, in a game that keeps the rules. */
export function review(setup: SnakesSetup, moves: readonly Move[]): Review {
  checkAnalysable(setup);
  const { standings, midTurns } = standingsOf(setup, moves);
  const { value: chances, reason } = exactly(() => chancesOf(setup, standings, midTurns));
  if (!chances) return { start: null, winChances: null, swings: [], reason };
  const swings = moves
    .map(({ seq }) => {
      const { player } = standings[seq - 1]!;
      return { seq, player, change: chances[seq]![player]! - chances[seq - 1]![player]! };
    })
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change))
    .slice(0, SWINGS);
  return { start: chances[0]!, winChances: chances.slice(1), swings };
}
