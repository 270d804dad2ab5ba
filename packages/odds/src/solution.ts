import {
  type Command,
  Decider,
  frozen,
  initialState,
  offeredCommands,
  type State,
  sum,
} from "@dicetrace/engine";
import type { Graph } from "@dicetrace/graph";
import { Budget, bestPolicy, chainOf, Inexact, type Policy, totalsOf } from "@dicetrace/solver";
import {
  choiceOf,
  GameGraph,
  type GraphOptions,
  LARGEST_ERROR,
  LEFT_OUT,
  type Playing,
  purely,
} from "./game-graph.ts";

/** In multiplications: about a minute. */
const WORK_BUDGET = 30_000_000_000;

/** Each seat's share of the win in a game that is over. */
export const sharesOf = ({ winners }: State, seats: number): number[] =>
  Array.from({ length: seats }, (_, seat) => (winners.includes(seat) ? 1 / new Set(winners).size : 0));

/** What `best` makes the most of: a seat's own chance, less the other's where two play. */
export const advantageOf = (seat: number, chances: readonly number[]): number =>
  chances[seat]! - (chances.length === 2 ? chances[1 - seat]! : 0);

export function checkedError(error: number): number {
  if (error <= LARGEST_ERROR) return error;
  throw new Inexact("too much of this game's chance lies in throws or games that are too long to follow");
}

/** A game's graph, with a choice made in each state. */
export interface Decided {
  gameGraph: GameGraph;
  policy: Policy;
  chain: Graph;
  /** For each seat, its chance to win at each end. */
  wins: Float64Array[];
  /** How far that play may be from the best. */
  error: number;
  budget: Budget;
}

/** `chancesAt` tells of a state that is solved already. */
export function decide(
  playing: Playing,
  start: State,
  options: Pick<GraphOptions, "matches"> & { chancesAt?(state: State): number[] | undefined } = {},
): Decided {
  const { seats } = playing;
  const { matches, chancesAt } = options;
  const gameGraph = new GameGraph(playing, start, {
    matches,
    isKnown: chancesAt && ((state) => chancesAt(state) !== undefined),
  });
  const { graph, ends, states, movers, omitted } = gameGraph;
  const chooser = seats.indexOf("best");
  const wins = seats.map(() => new Float64Array(graph.states));
  const worth = new Float64Array(graph.states);
  for (const end of ends) {
    const state = states.stateAt(end) as State;
    const chances = chancesAt?.(state) ?? sharesOf(state, seats.length);
    for (const [seat, chance] of chances.entries()) wins[seat]![end] = chance;
    if (chooser >= 0) worth[end] = advantageOf(chooser, chances);
  }

  const budget = new Budget(WORK_BUDGET);
  const hasNoChoice = graph.firstChoice[graph.states] === graph.states - ends.length - 1;
  if (hasNoChoice) return { gameGraph, policy: graph.firstChoice, chain: graph, wins, error: 0, budget };
  const aim = Int8Array.from(movers.items, (seat) => (seat === chooser || seats[seat] !== "best" ? 1 : -1));
  const { policy, error } = bestPolicy({ graph, aim, worth }, budget, 2 * omitted);
  return { gameGraph, policy, chain: chainOf(graph, policy), wins, error, budget };
}

export interface RatedCommand {
  command: Command;
  /** Each seat's chance to win after it, before its dice are thrown. */
  chances: number[];
}

/** Everyone's chances in any state. It solves what it is asked about, and what follows from there. */
export class Solution {
  readonly playing: Playing;
  /** The first is of the whole game. A later one is of states that only other play reaches. */
  readonly #parts: { gameGraph: GameGraph; policy: Policy; chances: Float64Array[] }[] = [];
  readonly #decider: Decider;

  constructor(playing: Playing) {
    const { game, setup } = playing;
    this.playing = playing;
    this.#decider = new Decider(game, setup, { remembers: true });
    this.chancesAt(purely(() => initialState(game, setup)));
  }

  chancesAt(state: State): number[] {
    return this.#knownChances(state) ?? this.#solveFrom(state);
  }

  /** The choice of the seat to move, which must play `best`. */
  bestAt(state: State): Command {
    const { game, setup } = this.playing;
    this.chancesAt(state);
    const { part, number } = this.#find(state)!;
    return offeredCommands(game, state, setup)[part.gameGraph.offers.items[part.policy[number]!]!]!;
  }

  rate(state: State, command: Command): RatedCommand {
    const { outcomes } = choiceOf(this.#decider, frozen(state), command);
    const after = outcomes.map(({ move, chance }) => this.chancesAt(move.after).map((wins) => wins * chance));
    return { command, chances: this.playing.seats.map((_, seat) => sum(after.map((each) => each[seat]!))) };
  }

  #find(state: State) {
    for (const part of this.#parts) {
      const number = part.gameGraph.states.find(state);
      if (number !== undefined) return { part, number };
    }
    return undefined;
  }

  #knownChances(state: State): number[] | undefined {
    if (state.over) return sharesOf(state, this.playing.seats.length);
    const found = this.#find(state);
    return found?.part.chances.map((chances) => Math.min(1, chances[found.number]!));
  }

  #solveFrom(state: State): number[] {
    const chancesAt = this.#parts.length > 0 ? (known: State) => this.#knownChances(known) : undefined;
    const { gameGraph, policy, chain, wins, error, budget } = decide(this.playing, state, { chancesAt });
    const leftOut = new Float64Array(chain.states).fill(1, LEFT_OUT, LEFT_OUT + 1);
    const {
      totals: [unknown, ...chances],
      error: rounding,
    } = totalsOf(chain, [leftOut, ...wins], budget);
    checkedError(error + rounding + unknown![0]!);
    this.#parts.push({ gameGraph, policy, chances });
    return this.#knownChances(state)!;
  }
}
