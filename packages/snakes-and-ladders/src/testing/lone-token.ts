import { GuidedSearch, type OnProgress, Walker } from "@dicetrace/testkit";
import { snakesAndLadders } from "../game.ts";
import { firstPositions } from "../landing.ts";
import type { SnakesMove, SnakesSetup, SnakesState } from "../types.ts";
import { rollsByTotal, standingOf } from "./rolls.ts";

const MOST_ROLLS = 2_000_000;

interface Edge {
  from: number;
  endsTurn: boolean;
}

/** Every roll from every standing that one token can reach, decided by the machine with no other token about. */
export class LoneToken {
  /** How many standings there are. */
  states = 0;
  /** For each standing, the rolls that lead to it. */
  readonly #edgesTo = new Map<number, Edge[]>();
  /** The standings from which one roll shows the case. */
  readonly #goals = new Set<number>();

  /** Gives `undefined` if that takes too many rolls. */
  static explore(
    setup: SnakesSetup,
    shows: (move: SnakesMove) => boolean,
    onProgress: OnProgress,
  ): LoneToken | undefined {
    const { board, rules } = setup;
    const graph = new LoneToken();
    const standing = ({ positions, rolls }: SnakesState) => standingOf(setup, positions[0]!, rolls);
    const done = new Set<number>();
    const guide = {
      key: standing,
      attempts: rollsByTotal(setup),
      // What an earlier start has led to is in the graph already.
      bound: (state: SnakesState) => (done.has(standing(state)) ? Infinity : 1),
    };
    let rollsLeft = MOST_ROLLS;
    for (const start of new Set([...firstPositions(setup), ...(rules.capture ? [rules.start] : [])])) {
      const alone = {
        players: ["token"],
        board,
        positions: [start],
        rules: { ...rules, solo: true, end: "first" },
      };
      const explorer = new GuidedSearch(
        new Walker(snakesAndLadders, alone),
        { states: Infinity, moves: rollsLeft },
        guide,
      );
      for (const trial of explorer.trials(onProgress)) {
        const move = trial.move as SnakesMove;
        const from = standing(move.before);
        done.add(from);
        if (shows(move)) graph.#goals.add(from);
        // A cancelled turn only leads back to where the token has been.
        if (move.after.over || move.events.some((event) => event.type === "Cancelled")) continue;
        const edges = graph.#edgesTo.get(standing(move.after)) ?? [];
        edges.push({ from, endsTurn: move.after.rolls === 0 });
        graph.#edgesTo.set(standing(move.after), edges);
      }
      if (!explorer.explored.complete) return undefined;
      rollsLeft -= explorer.explored.moves;
    }
    graph.states = done.size;
    return graph;
  }

  /** For each standing, the fewest moves to the case, if each ended turn costs `wait` moves by the others. */
  distances(wait: number): Map<number, number> {
    const distances = new Map<number, number>();
    const buckets: number[][] = [[], [...this.#goals]];
    for (let distance = 1; distance < buckets.length; distance++) {
      for (const standing of buckets[distance] ?? []) {
        if (distances.has(standing)) continue;
        distances.set(standing, distance);
        for (const { from, endsTurn } of this.#edgesTo.get(standing) ?? []) {
          const further = distance + 1 + (endsTurn ? wait : 0);
          buckets[further] ??= [];
          buckets[further].push(from);
        }
      }
    }
    return distances;
  }
}
