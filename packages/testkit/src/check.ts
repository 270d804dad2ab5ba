import {
  CaseCounter,
  type Game,
  InputError,
  indented,
  type PlayedMove,
  type Property,
  Random,
  type SetupInput,
} from "@dicetrace/engine";
import type { Log } from "@dicetrace/log";
import { breach, History, withHistory } from "@dicetrace/replay";
import { GameArbitrary, shrunk } from "./arbitrary.ts";
import { gameInWords } from "./describe.ts";
import { findCase } from "./find.ts";
import { generateGame } from "./generating.ts";
import type { Coverage, Kit } from "./kit.ts";
import { logOf, playedMoves } from "./scripts.ts";

export const DEFAULT_RUNS = 200;

export interface Failure {
  /** A game whose last move breaks the property. */
  log: Log;
  /** "is false", "threw …" */
  how: string;
  /** Whether it came from the sweep, which needs no shrinking. */
  shortest: boolean;
}

export interface CheckReport {
  properties: { name: string; failure?: Failure }[];
  /** How many of the checked moves show each edge case. */
  cases: Record<string, number>;
  sweep: Coverage | undefined;
  sampled: { games: number; moves: number };
}

export interface CheckOptions {
  properties: readonly Property[];
  pins: SetupInput;
  runs: number;
  seed: number;
}

function firstBreach(game: Game, log: Log, property: Property): Failure | undefined {
  const history = new History();
  for (const move of playedMoves(game, log)) {
    const how = breach(property, withHistory(move, history.view));
    if (how) return { log: { ...log, moves: log.moves.slice(0, move.seq) }, how, shortest: false };
    history.add(move);
  }
  return undefined;
}

/** A game made for one edge case, if the pins allow one. */
function gameFor(kit: Kit, name: string, pins: SetupInput, seed: number): Log | null {
  const rules = { ...kit.game.cases?.[name]?.needs, ...pins.rules };
  try {
    return findCase(kit, name, { ...kit.showcase?.(name), ...pins, rules }, seed).log;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Holds a game to properties: exhaustively where its kit can, and then over generated games. */
export function check(kit: Kit, { properties, pins, runs, seed }: CheckOptions): CheckReport {
  const { game } = kit;
  const failures = new Map<Property, Failure>();
  const cases = new CaseCounter(game);
  const sampled = { games: 0, moves: 0 };

  const examine = (move: PlayedMove, history: () => readonly PlayedMove[], shortest: boolean) => {
    cases.add(move);
    for (const property of properties) {
      const how = failures.has(property) ? undefined : breach(property, withHistory(move, history));
      if (how) failures.set(property, { log: logOf(game, move.setup, [...history(), move]), how, shortest });
    }
    return failures.size < properties.length;
  };
  const sample = (log: Log) => {
    const history = new History();
    for (const move of playedMoves(game, log)) {
      examine(move, history.view, false);
      history.add(move);
    }
    sampled.games++;
    sampled.moves += log.moves.length;
  };

  const sweep = kit.sweep?.(pins, seed, (move, history) => examine(move, history, true));
  const random = new Random(seed);
  for (let run = 0; run < runs; run++) sample(generateGame(kit, random, pins));
  for (const name of Object.keys(cases.counts)) {
    const log = cases.counts[name] === 0 && gameFor(kit, name, pins, seed);
    if (log) sample(log);
  }

  const games = new GameArbitrary(kit, pins);
  const simplest = (property: Property) => {
    const failure = failures.get(property);
    if (!failure || failure.shortest) return failure;
    const log = shrunk(
      games,
      failure.log,
      (candidate) => firstBreach(game, candidate, property) !== undefined,
    );
    return firstBreach(game, log, property) ?? failure;
  };
  const results = properties.map((property) => ({ name: property.name, failure: simplest(property) }));
  return { properties: results, cases: cases.counts, sweep, sampled };
}

export function failureInWords(
  game: Game,
  name: string,
  { log, how, shortest }: Failure,
  seed: number,
): string[] {
  const kind = shortest ? "shortest games were tried first" : "shrunk";
  const headline = `The property "${name}" ${how} at move ${log.moves.length} of this game (${kind}; seed ${seed}):`;
  return [headline, ...indented(gameInWords(game, log))];
}
