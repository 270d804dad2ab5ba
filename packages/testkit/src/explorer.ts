import type { Attempt, Command, State } from "@dicetrace/engine";
import { Packer } from "./packing.ts";
import { everyThrow } from "./throws.ts";
import { lengthOf, type Path, type SearchNode, type Trial, type Walker } from "./walker.ts";

/** Where a search stops. These are counts and not times, so that it ends the same way on any machine. */
export interface Limits {
  states: number;
  /** How many moves it may try. */
  moves: number;
  /** The longest game that is of interest. */
  depth?: number;
}

/** Shortcuts that hold for one question. Each is sound only if the question reads nothing that it drops. */
export interface Guide<S = State, C = Command> {
  /** States with the same key count as one. */
  key?(state: S): string | number;
  /** The attempts that stand for all. */
  attempts?: readonly Attempt<C>[];
  /** No game from this state gets there in fewer moves. `Infinity` if none ever does. */
  bound?(state: S): number;
}

const EXHAUSTIVE_STATES = 2_000_000;
/** A bound on states needs one on moves beside it: one state with ten dice has 60 million. */
const MOVES_PER_STATE = 10;

/** The limits that the user has asked for, or else so many moves. */
export function limitsOf(asked: { exhaustive?: boolean; maxStates?: number }, usualMoves: number): Limits {
  const states = asked.maxStates ?? (asked.exhaustive ? EXHAUSTIVE_STATES : undefined);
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

/**
 * Tries every command with every throw from every state that one setup can reach, shortest games first.
 * Equal states are merged, so of the games that lead to a state only one goes on.
 * Without a guide this is breadth-first search, and with a bound it is A*.
 */
export class Explorer {
  readonly explored: Explored = { states: 0, moves: 0, depth: 0, complete: false };
  readonly #walker: Walker;
  readonly #limits: Limits;
  readonly #guide: Guide;
  readonly #packer = new Packer();
  /** For each state, the fewest moves that are known to reach it. */
  readonly #fewest = new Map<string | number, number>();
  /** The nodes still to go on from, by the least length that a game through them can have. */
  readonly #waiting: ({ packed: string; path: Path | undefined }[] | undefined)[] = [];

  constructor(walker: Walker, limits: Limits, guide: Guide = {}) {
    this.#walker = walker;
    this.#limits = limits;
    this.#guide = guide;
  }

  /** Stop at the first trial that you were looking for, and no shorter game has one like it. */
  *trials(onProgress?: (share: number) => void): Generator<Trial> {
    const { explored } = this;
    const limits = this.#limits;
    this.#reach(this.#walker.start, 1);
    for (let length = 1; length < this.#waiting.length; length++) {
      if (length > (limits.depth ?? Infinity)) return;
      // A guide adds to this list as we go. Taking its newest first walks straight to the answer where the bound is exact.
      const waiting = this.#waiting[length]?.reverse() ?? [];
      for (let next = waiting.pop(); next; next = waiting.pop()) {
        const node = { state: this.#packer.unpack(next.packed), path: next.path };
        onProgress?.(Math.max(explored.states / limits.states, explored.moves / limits.moves));
        for (const attempt of this.#attemptsAt(node)) {
          if (explored.moves === limits.moves) return;
          explored.moves++;
          const trial = this.#walker.step(node, attempt);
          if (trial) yield trial;
          if (trial?.move && !this.#reach({ state: trial.move.after, path: trial.path }, length)) return;
        }
      }
      explored.depth = length;
    }
    explored.complete = true;
  }

  /** Notes a state, and gives `false` if there is no room for it. */
  #reach(node: SearchNode, least: number): boolean {
    const packed = this.#packer.pack(node.state);
    const key = this.#guide.key?.(node.state) ?? packed;
    const fewest = this.#fewest.get(key);
    if (fewest !== undefined && fewest <= lengthOf(node)) return true;
    if (fewest === undefined && this.explored.states === this.#limits.states) return false;
    this.explored.states = this.#fewest.set(key, lengthOf(node)).size;

    const toGo = node.state.over ? Infinity : (this.#guide.bound?.(node.state) ?? 1);
    if (toGo === Infinity) return true;
    const length = Math.max(least, lengthOf(node) + toGo);
    this.#waiting[length] ??= [];
    this.#waiting[length].push({ packed, path: node.path });
    return true;
  }

  *#attemptsAt(node: SearchNode): Iterable<Attempt> {
    if (this.#guide.attempts) return yield* this.#guide.attempts;
    for (const { command, need } of this.#walker.choicesAt(node)) {
      for (const faces of everyThrow(need)) yield { command, faces };
    }
  }
}
