import { type Attempt, type Command, type State, throwsOf } from "@dicetrace/engine";
import { type Graph, GraphBuilder, StateTable } from "@dicetrace/graph";
import { canonical } from "@dicetrace/log";
import { MOST_STATES, MOVES_PER_STATE } from "@dicetrace/odds";
import type { Walker } from "./walker.ts";
import { NO_MOVE, type Path, type SearchNode, type Trial } from "./walker.ts";

/** Where a search stops. These are counts and not times, so that it ends the same way on any machine. */
export interface Limits {
  states: number;
  /** How many moves it may try. */
  moves: number;
  /** The longest game that is of interest. */
  depth?: number;
}

/** The limits that the user has asked for, or else so many moves. */
export function limitsOf(asked: { exhaustive?: boolean; maxStates?: number }, usualMoves: number): Limits {
  const states = asked.maxStates ?? (asked.exhaustive ? MOST_STATES : undefined);
  return states === undefined
    ? { moves: usualMoves, states: Infinity }
    : { states, moves: states * MOVES_PER_STATE };
}

/** How far a search got. */
export interface Explored {
  /** How many were reached, those of finished games too. */
  states: number;
  /** How many were tried. */
  moves: number;
  /** Every game of up to this many moves was tried. */
  depth: number;
  /** Whether every game was tried. */
  complete: boolean;
}

/** A state, or a state with where the walker's rival stands. */
type Point = State | [State, unknown];

const pointOf = (state: State, rival: unknown): Point => (rival === undefined ? state : [state, rival]);

/**
 * Tries every command with every throw from every state that one setup can reach, shortest games first, and keeps the
 * graph of what leads where. Equal states are merged, so of the games that lead to a state only the first goes on.
 */
export class Explorer {
  readonly explored: Explored = { states: 0, moves: 0, depth: 0, complete: false };
  readonly walker: Walker;
  /** Every command that some state has offered, by its text. */
  readonly commands = new Map<string, Command>();
  /** The states in which the game is over. */
  readonly ends = new Set<number>();
  /** The states from which some move is not in the graph: it broke down, or its throw was left out. */
  readonly partlyTried = new Set<number>();
  /** The next state to go on from. Those before it are done. */
  nextState = 0;
  /** Whether some dice can roll on for ever, so that their longest throws were left out. */
  hasEndlessThrows = false;
  readonly #limits: Limits;
  readonly #table = new StateTable<Point>();
  readonly #builder = new GraphBuilder();
  /** For each state, a shortest game that gets there. */
  readonly #paths: (Path | undefined)[] = [];
  /** No longer games than this can all be tried, since one of them is partly tried. */
  #deepestClaim = Infinity;

  constructor(walker: Walker, limits: Limits) {
    this.walker = walker;
    this.#limits = limits;
  }

  get hasMergedOrders(): boolean {
    return this.#table.hasMergedOrders;
  }

  /** Stop at the first trial that you were looking for. If it is one move beyond `depth`, no shorter game has one like it. */
  *trials(onProgress?: (share: number) => void): Generator<Trial> {
    const { explored, walker } = this;
    const limits = this.#limits;
    let longestTried = 0;
    this.#reach(walker.start);
    for (; this.nextState < explored.states; this.nextState++) {
      const from = this.nextState;
      const length = this.#paths[from]?.length ?? 0;
      explored.depth = Math.min(length, this.#deepestClaim);
      if (this.ends.has(from)) continue;
      if (length >= (limits.depth ?? Infinity)) return;
      onProgress?.(Math.max(explored.states / limits.states, explored.moves / limits.moves));
      const node = this.nodeAt(from);
      longestTried = length + 1;
      this.#builder.addChoice(from);
      for (const attempt of this.#attemptsAt(node)) {
        if (explored.moves === limits.moves) return;
        explored.moves++;
        const trial = walker.stepOffered(node, attempt);
        yield trial;
        const { move, path, rival } = trial;
        if (!move) this.#leavePartlyTried(node);
        else if (!this.#reach({ state: move.after, path, rival })) return;
      }
    }
    explored.complete = this.partlyTried.size === 0;
    explored.depth = Math.min(longestTried, this.#deepestClaim);
  }

  nodeAt(number: number): SearchNode {
    const point = this.#table.stateAt(number);
    const [state, rival] = Array.isArray(point) ? point : [point];
    return { state, path: this.#paths[number], rival };
  }

  hasReached(state: State, rival: unknown): boolean {
    return this.#table.find(pointOf(state, rival)) !== undefined;
  }

  /** Ask for it once, when the search has stopped. */
  graph(): Graph {
    return this.#builder.finish(this.explored.states);
  }

  #leavePartlyTried({ path }: SearchNode): void {
    this.partlyTried.add(this.nextState);
    this.#deepestClaim = Math.min(this.#deepestClaim, path?.length ?? 0);
  }

  /** Notes the edge to a state, and gives `false` if there is no room for it. */
  #reach({ state, path, rival }: SearchNode): boolean {
    const { explored } = this;
    const number = this.#table.numberOf(pointOf(state, rival));
    if (number === explored.states) {
      if (number === this.#limits.states) return false;
      explored.states = this.#paths.push(path);
      if (state.over) this.ends.add(number);
    }
    if (path) this.#builder.addEdge(number);
    return true;
  }

  *#attemptsAt(node: SearchNode): Iterable<Attempt> {
    const choices = this.walker.choicesAt(node);
    if (choices.length === 0) yield NO_MOVE;
    for (const { command } of choices) this.commands.set(canonical(command), command);
    for (const { command, need } of choices) {
      const throws = throwsOf(need);
      for (const { faces } of throws) yield { command, faces };
      if (throws.complete) continue;
      this.hasEndlessThrows = true;
      this.#leavePartlyTried(node);
    }
  }
}
