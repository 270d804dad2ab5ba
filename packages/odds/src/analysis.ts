import {
  assumptionsOf,
  type Game,
  inGame,
  initialState,
  type Lengths,
  lengthRanges,
  type Setup,
  type State,
  seatStrategies,
  strategyNames,
  sum,
} from "@dicetrace/engine";
import { distancesTo, firstEdgeOf, type Graph, hasChoices, NO_WAY } from "@dicetrace/graph";
import { Budget, endedWithin, exactly, Inexact, totalsOf } from "@dicetrace/solver";
import { LEFT_OUT, type Playing, purely, ROLLS_AGAIN_TOO_OFTEN } from "./game-graph.ts";
import { type MoveQuestion, MoveTest } from "./move-test.ts";
import { checkSeats, usualStrategy } from "./seats.ts";
import { checkedError, type Decided, decide } from "./solution.ts";

export interface Analysis {
  /** A figure that is infinite or out of reach is `null`, and `reason` says why. */
  game: {
    /** By seat. A tie is shared. With `noWinner` and `neverEnds` they add up to 1. */
    winChances: number[] | null;
    noWinner: number | null;
    neverEnds: number | null;
    meanMoves: number | null;
    meanTurns: number | null;
    meanScores: number[] | null;
    reason?: string;
  };
  /** No chance is further than this from the truth. */
  error: number | null;
  /** That a game has a move of the kind that was asked about. */
  chance?: number | null;
  /** In moves. */
  lengths: Lengths | null;
  /** By seat. */
  strategy: string[];
  /** The size of the game's graph. */
  states: number | null;
  /** What the figures take on trust. */
  assumes: string[];
}

export interface AnalysisOptions extends Pick<Playing, "maxStates" | "onProgress"> {
  /** One name, or one for each seat. */
  strategy?: string | readonly string[];
  question?: MoveQuestion;
  /** Saves trying a game that is known to be too large. */
  whyNoGraph?: string;
}

const MEANS_ERROR = 1e-6;
/** Means are not given where more chance than this lies in throws that were left out. */
const MOST_LEFT_OUT = 1e-11;
const RARE_THROW = { chance: 1e-12, adds: 1e-9 };
const LENGTHS_BUDGET = 2_000_000_000;

const NO_MEANS = { meanMoves: null, meanTurns: null, meanScores: null };

const clamped = (chance: number) => Math.min(1, Math.max(0, chance));

const perState = ({ states }: Graph, earned: (state: number) => number): Float64Array =>
  new Float64Array(states).map((_, state) => earned(state));

/** Sends every edge that `isMarked` to the state without choices, and gives the chance that a game takes one. */
function chanceOfEdge(chain: Graph, isMarked: (state: number, edge: number) => boolean, budget: Budget) {
  const target = chain.target.slice();
  const earned = new Float64Array(chain.states);
  for (let state = 0; state < chain.states; state++) {
    for (let edge = firstEdgeOf(chain, state); edge < firstEdgeOf(chain, state + 1); edge++) {
      if (!isMarked(state, edge)) continue;
      earned[state]! += chain.chance[edge]!;
      target[edge] = LEFT_OUT;
    }
  }
  const { totals, error } = totalsOf({ ...chain, target }, [earned], budget);
  return { chance: clamped(totals[0]![0]!), error };
}

function chanceOfMatch({ gameGraph, chain, policy, budget }: Decided) {
  const { graph, matching } = gameGraph;
  const isMatching = matching.items;
  const inWholeGraph = (state: number, edge: number) =>
    graph.firstEdge[policy[state]!]! + edge - firstEdgeOf(chain, state);
  return chanceOfEdge(chain, (state, edge) => isMatching[inWholeGraph(state, edge)] === 1, budget);
}

/** The graph alone tells whether a game may never end. Only then is there a chance to work out. */
function chanceOfNoEnd({ chain, budget }: Decided): { isPossible: boolean; chance: number; error: number } {
  const distance = distancesTo(chain, (state) => !hasChoices(chain, state));
  if (distance[0] === NO_WAY) return { isPossible: true, chance: 1, error: 0 };
  const isPossible =
    distance.includes(NO_WAY) && distancesTo(chain, (state) => distance[state] === NO_WAY)[0] !== NO_WAY;
  if (!isPossible) return { isPossible, chance: 0, error: 0 };
  return {
    isPossible,
    ...chanceOfEdge(chain, (_, edge) => distance[chain.target[edge]!] === NO_WAY, budget),
  };
}

function lengthsOf({ gameGraph: { ends }, chain }: Decided, endChance: number): Lengths | null {
  const isEnd = new Set(ends);
  const shortest = distancesTo(chain, (state) => isEnd.has(state))[0]!;
  if (shortest < 1) return null;
  const ended = endedWithin(chain, ends, new Budget(LENGTHS_BUDGET));
  return lengthRanges(shortest, (moves) => Math.max(0, endChance - ended(moves)));
}

function meansOf({ game, setup }: Playing, { gameGraph, chain, policy, budget }: Decided) {
  const scores = setup.players.map(() => new Float64Array(chain.states));
  purely(() => {
    for (const end of gameGraph.ends) {
      const state = gameGraph.states.stateAt(end) as State;
      const scored = inGame(game, "scores", () => [...game.scores(state, setup)]);
      for (const [seat, each] of scores.entries()) each[end] = scored[seat]!;
    }
  });
  const passes = gameGraph.passes.items;
  const moves = perState(chain, (state) => Number(hasChoices(chain, state)));
  const turns = perState(chain, (state) => (hasChoices(chain, state) ? passes[policy[state]!]! : 0));
  const { totals, error } = totalsOf(chain, [moves, turns, ...scores], budget);
  // Throws that were left out may carry any score. That they add nothing is believed only if the rarest that were followed add nothing.
  const hasHeavyTail = (total: Float64Array) =>
    gameGraph.omitted > 0 &&
    chain.chance.some(
      (chance, edge) =>
        chance < RARE_THROW.chance && chance * Math.abs(total[chain.target[edge]!]!) > RARE_THROW.adds,
    );
  const [meanMoves = null, passed = null, ...meanScores] = totals.map((total) =>
    Math.abs(total[0]!) * error <= MEANS_ERROR && !hasHeavyTail(total) ? total[0]! : null,
  );
  return {
    meanMoves,
    meanTurns: passed === null ? null : 1 + passed,
    meanScores: meanScores.every((mean) => mean !== null) ? meanScores : null,
  };
}

function figuresOf(playing: Playing, test: MoveTest | undefined): Omit<Analysis, "strategy"> {
  const { game, setup } = playing;
  const decided = decide(
    playing,
    purely(() => initialState(game, setup)),
    { matches: test?.matches },
  );
  const { gameGraph, chain, wins, budget } = decided;
  const nobody = new Float64Array(chain.states);
  for (const end of gameGraph.ends) nobody[end] = Number(wins.every((each) => each[end] === 0));
  const leftOut = perState(chain, (state) => Number(state === LEFT_OUT));
  const { totals, error: rounding } = totalsOf(chain, [leftOut, nobody, ...wins], budget);
  const [unknown = 0, noWinner = 0, ...winChances] = totals.map((total) => clamped(total[0]!));
  const noEnd = chanceOfNoEnd(decided);
  const match = test && !test.readsHistory ? chanceOfMatch(decided) : undefined;
  const unaccounted = Math.abs(1 - sum([noWinner, noEnd.chance, ...winChances]));
  const error = checkedError(
    decided.error + Math.max(unknown, unaccounted) + Math.max(rounding, noEnd.error, match?.error ?? 0),
  );

  const means = noEnd.isPossible || unknown > MOST_LEFT_OUT ? NO_MEANS : meansOf(playing, decided);
  const lengths = exactly(() => lengthsOf(decided, noWinner + sum(winChances)));
  const whyNoMeans = noEnd.isPossible
    ? "the game may never end, so it has no means; check --must-end shows how, if no strategy can end it"
    : `${unknown > MOST_LEFT_OUT ? ROLLS_AGAIN_TOO_OFTEN : "a mean cannot be had to within 0.000001"}; simulate gives an estimate`;
  const reasons = [
    Object.values(means).includes(null) && whyNoMeans,
    lengths.reason && `for the lengths, ${lengths.reason}`,
    test?.readsHistory &&
      "the question reads the history, which a graph of states does not have; ask about one move alone",
  ];
  return {
    game: {
      winChances,
      noWinner,
      neverEnds: noEnd.chance,
      ...means,
      reason: reasons.filter(Boolean).join(". Also, ") || undefined,
    },
    error,
    chance: test && (match?.chance ?? null),
    lengths: lengths.value,
    states: gameGraph.size,
    assumes: assumptionsOf(game, gameGraph.states.hasMergedOrders),
  };
}

/** The exact odds of any game whose graph fits the bound. */
export function analyze(game: Game, setup: Setup, options: AnalysisOptions = {}): Analysis {
  const { question, maxStates, onProgress, whyNoGraph } = options;
  const strategy = strategyNames(game, setup, options.strategy ?? usualStrategy(setup));
  const seats = seatStrategies(game, setup, strategy);
  checkSeats(seats);
  const test = question && new MoveTest(game, question);
  const { value, reason } = exactly(() => {
    if (whyNoGraph) throw new Inexact(whyNoGraph);
    return figuresOf({ game, setup, seats, maxStates, onProgress }, test);
  });
  if (value) return { ...value, strategy };
  const figures = { winChances: null, noWinner: null, neverEnds: null, ...NO_MEANS, reason };
  return {
    game: figures,
    error: null,
    chance: test && null,
    lengths: null,
    strategy,
    states: null,
    assumes: [],
  };
}
