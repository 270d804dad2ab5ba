import { type Game, sum } from "@dicetrace/engine";
import { run, type Work } from "./calls.ts";
import { auditGames } from "./games.ts";
import type { Agreement, AuditOptions, Implementation } from "./implementation.ts";
import { auditScores } from "./scores.ts";

export { headlineOf } from "./disagreement.ts";
export {
  type Agreement,
  assertImplementation,
  type Disagreement,
  type Implementation,
} from "./implementation.ts";
export type { ScoreSheet } from "./scores.ts";

function* bothHalves(game: Game, implementation: Implementation, options: AuditOptions): Work<Agreement> {
  const halves: Agreement[] = [];
  if (implementation.score) halves.push(yield* auditScores(game, implementation, options));
  if (implementation.start) halves.push(yield* auditGames(game, implementation, options));
  return {
    games: sum(halves.map(({ games }) => games)),
    moves: sum(halves.map(({ moves }) => moves)),
    cases: halves.at(-1)!.cases,
    disagreements: halves.flatMap(({ disagreements }) => disagreements),
    notes: halves.flatMap(({ notes }) => notes),
  };
}

/** Holds someone's own code to a game's rules. It gives a promise only if that code does. */
export const auditImplementation = (
  game: Game,
  implementation: Implementation,
  options: AuditOptions,
): Agreement | Promise<Agreement> => run(bothHalves(game, implementation, options), options.timeout);
