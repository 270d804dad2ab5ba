import { copyOf, evolve, initialState, type Move } from "@dicetrace/engine";
import { type Review as GraphReview, swingsOf } from "@dicetrace/odds";
import { Budget, exactly } from "@dicetrace/solver";
import { snakesAndLadders } from "../game.ts";
import { turnCanBeCancelled } from "../landing.ts";
import { TrapFinder } from "../traps.ts";
import type { SnakesSetup, SnakesState } from "../types.ts";
import { checkAnalysable, solvedChain, WORK_BUDGET } from "./analyze.ts";
import { chancesWithCaptures, type GraphWork, hasCaptures } from "./captures.ts";
import { curvesOf } from "./curves.ts";
import { race } from "./race.ts";
import type { MidTurn } from "./turns.ts";

/** Without chances it has the reason. */
export type Review =
  | Pick<GraphReview, "start" | "winChances" | "swings">
  | { start: null; winChances: null; swings: []; reason: string };

/** Who moves next and each token's row in the chain, or who has won. */
interface Moment {
  state: SnakesState;
  player: number;
  rows: number[];
  winner: number | undefined;
}

function momentsOf(setup: SnakesSetup, moves: readonly Move[]): { moments: Moment[]; midTurns: MidTurn[] } {
  const state = initialState(snakesAndLadders, setup) as SnakesState;
  const midTurns: MidTurn[] = [];
  const moment = (): Moment => {
    const { player, positions, rolls, turnStart } = state;
    const winner = state.winners[0] ?? state.finished[0];
    const rows = [...positions];
    // Only a turn that may still be cancelled differs from a fresh one.
    if (winner === undefined && rolls > 0 && turnCanBeCancelled(setup.rules)) {
      rows[player] = setup.board.size + midTurns.length;
      midTurns.push({ square: positions[player]!, sixes: rolls, turnStart });
    }
    return { state: copyOf(state), player, rows, winner };
  };
  const moments = [moment()];
  for (const move of moves) {
    for (const event of move.events) evolve(snakesAndLadders, state, event);
    moments.push(moment());
  }
  return { moments, midTurns };
}

function chancesOfRace(
  setup: SnakesSetup,
  moments: Moment[],
  midTurns: MidTurn[],
): (moment: Moment) => number[] {
  const budget = new Budget(WORK_BUDGET);
  const { turns, accumulate } = solvedChain(setup, budget, new TrapFinder(setup).deadEnds, midTurns);
  const watched = new Set(moments.flatMap(({ rows, winner }) => (winner === undefined ? rows : [])));
  const curves = curvesOf(turns, accumulate, watched, budget);
  const known = new Map<string, number[]>();
  return ({ player, rows }) => {
    const order = [...rows.slice(player), ...rows.slice(0, player)];
    const wins =
      known.get(order.join()) ??
      race(
        order.map((row) => curves.get(row)!),
        budget,
      ).wins;
    known.set(order.join(), wins);
    return rows.map((_, seat) => wins.at(seat - player)!);
  };
}

function chancesOf(setup: SnakesSetup, moments: Moment[], midTurns: MidTurn[], work: GraphWork): number[][] {
  const chancesAt = hasCaptures(setup)
    ? chancesWithCaptures(setup, work)
    : chancesOfRace(setup, moments, midTurns);
  return moments.map((moment) => {
    const { rows, winner } = moment;
    return winner === undefined ? chancesAt(moment) : rows.map((_, seat) => Number(seat === winner));
  });
}

/** Everyone's chance to win, move by move, in a game that keeps the rules. */
export function review(setup: SnakesSetup, moves: readonly Move[], work: GraphWork = {}): Review {
  checkAnalysable(setup);
  const { moments, midTurns } = momentsOf(setup, moves);
  const { value: chances, reason } = exactly(() => chancesOf(setup, moments, midTurns, work));
  if (!chances) return { start: null, winChances: null, swings: [], reason };
  const swings = swingsOf(
    chances,
    moments.slice(0, -1).map(({ player }) => player),
  );
  return { start: chances[0]!, winChances: chances.slice(1), swings };
}
