import { type Game, ownProperties, type Property } from "@dicetrace/engine";
import { LogDamage, type LogSource } from "@dicetrace/log";
import { Replayer, Verifier } from "@dicetrace/replay";
import type { EmbeddedLog } from "./data.ts";
import { Precomputer } from "./precompute.ts";

export interface EmbedOptions {
  /** Whether the page has this game of its own. It then needs no more than the verdicts of `properties`. */
  builtIn: boolean;
  /** Beside the game's own. */
  properties?: readonly Property[];
  onMove?(seq: number): void;
}

export interface Embedding extends Pick<EmbeddedLog, "failures" | "precomputed"> {
  /** How many moves could be read. */
  moves: number;
  damage?: LogDamage;
}

/** Goes through a log, and works out all that a page cannot work out for itself. */
export function embed(
  game: Game,
  source: LogSource,
  { builtIn, properties = [], onMove }: EmbedOptions,
): Embedding {
  const replayer = new Replayer(game, source);
  const held = new Set([...(builtIn ? [] : ownProperties(game)), ...properties]);
  const verifier = builtIn && held.size === 0 ? undefined : new Verifier(game, source, [...held]);
  const precomputer = builtIn ? undefined : new Precomputer(game, replayer.setup);
  let damage: LogDamage | undefined;
  try {
    for (const move of replayer.through()) {
      const cases = verifier?.add(move) ?? [];
      precomputer?.add(move, cases);
      onMove?.(move.seq);
    }
  } catch (error) {
    if (!(error instanceof LogDamage)) throw error;
    damage = error;
  }
  return {
    failures: verifier?.failures ?? [],
    precomputed: precomputer?.replay,
    moves: replayer.moves,
    damage,
  };
}
