import type { Attempt, Command, State } from "@dicetrace/engine";
import { StateTable } from "@dicetrace/graph";
import type { Explored, Limits } from "./explorer.ts";
import type { Walker } from "./walker.ts";
import { lengthOf, type Path, type SearchNode, type Trial } from "./walker.ts";

/** Shortcuts that hold for one question. Each is sound only if the question reads nothing that it drops. */
export interface Guide<S = State, C = Command> {
  /** States with the same key count as one. */
  key(state: S): string | number;
  /** The attempts that stand for all. */
  attempts: readonly Attempt<C>[];
  /** No game from this state gets there in fewer moves. `Infinity` if none ever does. */
  bound?(state: S): number;
}

/** A* towards one question, by what a game knows of it. As an `Explorer` does, it tries the shortest games first. */
export class GuidedSearch {
  readonly explored: Explored = { states: 0, moves: 0, depth: 0, complete: false };
  readonly #walker: Walker;
  readonly #limits: Limits;
  readonly #guide: Guide;
  readonly #table = new StateTable<State>();
  /** For each key, the fewest moves that are known to reach it. */
  readonly #fewest = new Map<string | number, number>();
  /** The nodes still to go on from, by the least length that a game through them can have. */
  readonly #waiting: ({ state: number; path: Path | undefined }[] | undefined)[] = [];

  constructor(walker: Walker, limits: Limits, guide: Guide) {
    this.#walker = walker;
    this.#limits = limits;
    this.#guide = guide;
  }

  *trials(onProgress?: (share: number) => void): Generator<Trial> {
    const { explored } = this;
    const limits = this.#limits;
    this.#reach(this.#walker.start, 1);
    for (let length = 1; length < this.#waiting.length; length++) {
      if (length > (limits.depth ?? Infinity)) return;
      // This list grows as we go. Taking its newest first walks straight to the answer where the bound is exact.
      const waiting = this.#waiting[length]?.reverse() ?? [];
      for (let next = waiting.pop(); next; next = waiting.pop()) {
        const node = { state: this.#table.stateAt(next.state), path: next.path };
        onProgress?.(Math.max(explored.states / limits.states, explored.moves / limits.moves));
        for (const attempt of this.#guide.attempts) {
          if (explored.moves === limits.moves) return;
          explored.moves++;
          const trial = this.#walker.stepOffered(node, attempt);
          yield trial;
          if (trial.move && !this.#reach({ state: trial.move.after, path: trial.path }, length)) return;
        }
      }
      explored.depth = length;
    }
    explored.complete = true;
  }

  /** Notes a state, and gives `false` if there is no room for it. */
  #reach(node: SearchNode, least: number): boolean {
    const key = this.#guide.key(node.state);
    const fewest = this.#fewest.get(key);
    if (fewest !== undefined && fewest <= lengthOf(node)) return true;
    if (fewest === undefined && this.explored.states === this.#limits.states) return false;
    this.explored.states = this.#fewest.set(key, lengthOf(node)).size;

    const toGo = node.state.over ? Infinity : (this.#guide.bound?.(node.state) ?? 1);
    if (toGo === Infinity) return true;
    const length = Math.max(least, lengthOf(node) + toGo);
    this.#waiting[length] ??= [];
    this.#waiting[length].push({ state: this.#table.numberOf(node.state), path: node.path });
    return true;
  }
}
