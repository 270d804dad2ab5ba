import { firstPositions } from "../landing.ts";
import type { SnakesMove, SnakesSetup } from "../types.ts";
import { standingOf, Walker } from "./trail.ts";

interface Edge {
  from: number;
  endsTurn: boolean;
}

/** Every roll from every standing that one token can reach, decided by the machine with no other token about. */
export class LoneToken {
  /** For each standing, the rolls that lead to it. */
  readonly #edgesTo = new Map<number, Edge[]>();
  /** The standings from which one roll shows the case. */
  readonly #goals = new Set<number>();

  /** Gives `undefined` if that takes more than `budget` rolls. */
  static explore(
    setup: SnakesSetup,
    shows: (move: SnakesMove) => boolean,
    budget: number,
  ): LoneToken | undefined {
    const graph = new LoneToken();
    const { board, rules } = setup;
    const walker = new Walker({ players: ["token"], board, rules: { ...rules, solo: true, end: "first" } });
    const starts = new Set([...firstPositions(setup), ...(rules.capture ? [rules.start] : [])]);
    const queue = [...starts].map((square) => ({
      ...walker.start.state,
      positions: [square],
      turnStart: square,
    }));
    const seen = new Set(queue.map(({ turnStart }) => standingOf(setup, turnStart, 0)));
    for (const state of queue) {
      if (walker.tried > budget) return undefined;
      const from = standingOf(setup, state.positions[0]!, state.rolls);
      for (const { move } of walker.everyRoll({ state, length: 0 })) {
        if (shows(move)) graph.#goals.add(from);
        // A cancelled turn only leads back to where the token has been.
        if (move.after.over || move.events.some((event) => event.type === "Cancelled")) continue;
        const to = standingOf(setup, move.after.positions[0]!, move.after.rolls);
        const edges = graph.#edgesTo.get(to) ?? [];
        edges.push({ from, endsTurn: move.after.rolls === 0 });
        graph.#edgesTo.set(to, edges);
        if (!seen.has(to)) queue.push(move.after);
        seen.add(to);
      }
    }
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
