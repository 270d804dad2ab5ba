import { InputError, type Lengths, lengthRanges } from "@dicetrace/engine";
import { Budget, type Exactly, exactly } from "@dicetrace/solver";
import { type JumpKind, kindOf } from "../board.ts";
import { snakesAndLadders } from "../game.ts";
import { firstPositions } from "../landing.ts";
import { endingFactsOf } from "../outlook.ts";
import { TrapFinder } from "../traps.ts";
import type { SnakesSetup } from "../types.ts";
import { type GraphWork, hasCaptures, raceWithCaptures } from "./captures.ts";
import { type Curve, curvesOf, pendingAt } from "./curves.ts";
import { race } from "./race.ts";
import { fewestTurns, shortestChance } from "./shortest.ts";
import { accumulateOf, type MidTurn, trusted, turnsOf } from "./turns.ts";

export interface Analysis {
  /** `null` where captures cannot be avoided, and a search of all tokens together could not tell. */
  winnable: boolean | null;
  traps: number[];
  finishChance: number | null;
  solo: {
    mean: number | null;
    sd: number | null;
    shortest: number | null;
    shortestChance: number | null;
    reason?: string;
  };
  game: { meanTurns: number | null; winChances: number[] | null; reason?: string };
  /** One token's chance to finish in `from` to `to` turns. The last range has no end. */
  lengths: Lengths | null;
  /** `effect` is how many turns longer one token's game is with the jump than without it. */
  jumps: { kind: JumpKind; from: number; to: number; effect: number | null; reason?: string }[];
  /** Why figures are `null`, if any are. */
  reason?: string;
}

export const WORK_BUDGET = 4_000_000_000;
const MOST_SQUARES = 10_000;
/** Setting a chain up costs about as much for each entry as this many multiplications in solving it. */
const SETUP_COST = 50;

export function checkAnalysable({ board }: SnakesSetup): void {
  if (board.size > MOST_SQUARES)
    throw new InputError(`${board.size} squares are past the limit of 10,000 for exact odds.`);
}

export function solvedChain(
  setup: SnakesSetup,
  budget: Budget,
  traps: readonly number[],
  midTurns: MidTurn[] = [],
) {
  const turns = turnsOf(setup, traps, midTurns);
  budget.spend(SETUP_COST * turns.onward.length);
  return { turns, accumulate: accumulateOf(turns, budget) };
}

type Chain = ReturnType<typeof solvedChain>;

/** The mean turns to finish from each square, or `null` if a token from `start` may never finish. */
function meansOf({ turns, accumulate }: Chain, start: number): Float64Array | null {
  if (accumulate(turns.trapped)[start]! > 0) return null;
  const means = accumulate(new Float64Array(turns.size).fill(1));
  trusted(means[start]!);
  return means;
}

function spreadOf({ turns, accumulate }: Chain, means: Float64Array, start: number): number {
  const squares = accumulate(means.map((_, square) => 1 + 2 * turns.onward.dot(square, means)));
  return Math.sqrt(Math.max(0, squares[start]! - means[start]! ** 2));
}

function jumpEffects(
  setup: SnakesSetup,
  start: number,
  mean: number | null,
  costOfOne: number,
): Analysis["jumps"] {
  const { size, jumps } = setup.board;
  return jumps.map(([from, to], index) => {
    const jump = { kind: kindOf(from, to), from, to, effect: null };
    if (mean === null) return { ...jump, reason: "there is no mean to compare with" };
    const { value, reason } = exactly(() => {
      new Budget(WORK_BUDGET).spend(costOfOne * jumps.length);
      const without = { ...setup, board: { size, jumps: jumps.toSpliced(index, 1) } };
      // Traps need no search here: a token that can reach one gets no finite mean.
      const { accumulate } = solvedChain(without, new Budget(WORK_BUDGET), []);
      const other = accumulate(new Float64Array(size).fill(1))[start]!;
      return Number.isFinite(other) ? trusted(other) : undefined;
    });
    return value
      ? { ...jump, effect: mean - value }
      : { ...jump, reason: reason ?? "without it a token may never finish" };
  });
}

const NO_RACE = { meanTurns: null, winChances: null };

function gameOfCurves(
  curves: Exactly<Map<number, Curve>>,
  positions: number[],
  budget: Budget,
): Analysis["game"] {
  const { value, reason } = curves.value
    ? exactly(() =>
        race(
          positions.map((square) => curves.value.get(square)!),
          budget,
        ),
      )
    : curves;
  if (!value) return { ...NO_RACE, reason };
  if (value.turns < Infinity) return { meanTurns: value.turns, winChances: value.wins };
  return {
    meanTurns: null,
    winChances: value.wins,
    reason: "the game may never end, so the mean is infinite",
  };
}

function gameWithCaptures(setup: SnakesSetup, work: GraphWork): Analysis["game"] {
  const { value, reason } = exactly(() => raceWithCaptures(setup, work));
  if (!value) return { ...NO_RACE, reason };
  const { meanTurns, winChances } = value;
  return { meanTurns, winChances, reason: meanTurns === null ? value.reason : undefined };
}

/** Exact odds. "One token" is the first player's. */
export function analyze(setup: SnakesSetup, work: GraphWork = {}): Analysis {
  checkAnalysable(setup);
  const positions = firstPositions(setup);
  const start = positions[0]!;
  const finder = new TrapFinder(setup);
  const budget = new Budget(WORK_BUDGET);
  const chain = exactly(() => solvedChain(setup, budget, finder.deadEnds));
  const costOfOne = budget.spent;
  const fromChain = <T>(compute: (chain: Chain) => T) =>
    chain.value ? exactly(() => compute(chain.value)) : chain;

  const shortest = fewestTurns(setup, start);
  const means = fromChain((solved) => meansOf(solved, start));
  const mean = means.value?.[start] ?? null;
  const curves = fromChain(({ turns, accumulate }) =>
    curvesOf(turns, accumulate, positions, budget, setup.positions ? 1 : positions.length),
  );
  const game = hasCaptures(setup) ? gameWithCaptures(setup, work) : gameOfCurves(curves, positions, budget);
  const curve = curves.value?.get(start);

  const soloReason =
    mean === null ? (means.reason ?? "a token may never finish, so the mean is infinite") : undefined;
  return {
    winnable: endingFactsOf(snakesAndLadders, setup, finder).winnable,
    traps: finder.traps,
    finishChance:
      mean === null
        ? fromChain(({ turns, accumulate }) => Math.min(1, accumulate(turns.finish)[start]!)).value
        : 1,
    solo: {
      mean,
      sd: fromChain((solved) => means.value && spreadOf(solved, means.value, start)).value,
      shortest,
      shortestChance: fromChain(({ turns }) => shortest && shortestChance(turns, start, shortest)).value,
      reason: soloReason,
    },
    game,
    lengths: curve && shortest !== null ? lengthRanges(shortest, (turns) => pendingAt(curve, turns)) : null,
    jumps: jumpEffects(setup, start, mean, costOfOne),
    reason: soloReason ?? game.reason,
  };
}
