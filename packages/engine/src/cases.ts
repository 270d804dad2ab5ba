import { InputError } from "./errors.ts";
import type { EdgeCase, Game, Move, PlayedMove } from "./game.ts";
import { quote, suggest } from "./wording.ts";

export function edgeCase(game: Game, name: string): EdgeCase {
  const cases = game.cases ?? {};
  if (Object.hasOwn(cases, name)) return cases[name]!;
  throw new InputError(`${game.title} has no edge case ${quote(name)}. ${suggest(name, Object.keys(cases))}`);
}

/** Counts the edge cases that a game's moves show, given in order. */
export class CaseCounter {
  readonly counts: Record<string, number>;
  readonly #cases: [string, EdgeCase][];
  #previous: Move | undefined;

  constructor(game: Game) {
    this.#cases = Object.entries(game.cases ?? {});
    this.counts = Object.fromEntries(this.#cases.map(([name]) => [name, 0]));
  }

  /** Gives the names of a move's cases. */
  add(move: PlayedMove, { counted = true } = {}): string[] {
    const previous = move.seq > 1 ? this.#previous : undefined;
    const shown = this.#cases.filter(([, each]) => each.shows(move, previous)).map(([name]) => name);
    if (counted) for (const name of shown) this.counts[name]!++;
    this.#previous = move;
    return shown;
  }
}

export function addCounts(all: readonly Record<string, number>[]): Record<string, number> {
  const total = new Map<string, number>();
  for (const [name, count] of all.flatMap(Object.entries)) total.set(name, (total.get(name) ?? 0) + count);
  return Object.fromEntries(total);
}
