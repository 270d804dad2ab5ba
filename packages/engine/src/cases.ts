import { InputError } from "./errors.ts";
import type { EdgeCase, Game, Move, PlayedMove } from "./game.ts";
import { gameThrew } from "./game-errors.ts";
import { quote, suggest } from "./wording.ts";

export function edgeCase(game: Game, name: string): EdgeCase {
  const cases = game.cases ?? {};
  if (Object.hasOwn(cases, name)) return cases[name]!;
  throw new InputError(`${game.title} has no edge case ${quote(name)}. ${suggest(name, Object.keys(cases))}`);
}

/** Asks one of a game's edge cases about a move, and names the case if it throws. */
export function showsCase(game: Game, name: string, move: PlayedMove, previous: Move | undefined): boolean {
  try {
    return game.cases![name]!.shows(move, previous);
  } catch (error) {
    throw gameThrew(game, `the edge case ${quote(name)}`, error);
  }
}

export const noCasesYet = (game: Game): Record<string, number> =>
  Object.fromEntries(Object.keys(game.cases ?? {}).map((name) => [name, 0]));

/** Counts the edge cases that a game's moves show, given in order. */
export class CaseCounter {
  readonly counts: Record<string, number>;
  readonly #game: Game;
  readonly #names: string[];
  #previous: Move | undefined;

  constructor(game: Game) {
    this.#game = game;
    this.counts = noCasesYet(game);
    this.#names = Object.keys(this.counts);
  }

  /** Gives the names of a move's cases. */
  add(move: PlayedMove, { counted = true } = {}): string[] {
    const previous = move.seq > 1 ? this.#previous : undefined;
    const shown = this.#names.filter((name) => showsCase(this.#game, name, move, previous));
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
