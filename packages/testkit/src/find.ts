import { CaseCounter, edgeCase, type Game, Random, resolveSetup, type SetupInput } from "@dicetrace/engine";
import type { Log } from "@dicetrace/log";
import { GameArbitrary, shrunk } from "./arbitrary.ts";
import { generateGame } from "./generating.ts";
import type { Kit } from "./kit.ts";
import { playedMoves, playScript } from "./scripts.ts";

export interface Finding<L = Log> {
  found: boolean;
  /** A game whose last move shows the case. */
  log: L | null;
  /** That no shorter game exists or, if none was found, that none exists at all. */
  proven: boolean;
  /** Why nothing was found, or why the answer is not proven. */
  reason: string | null;
}

const SAMPLED_GAMES = 500;

function showsCase(game: Game, log: Log, name: string): boolean {
  const counter = new CaseCounter(game);
  for (const move of playedMoves(game, log)) if (counter.add(move).includes(name)) return true;
  return false;
}

export function findCase(kit: Kit, name: string, input: SetupInput, seed = 0): Finding {
  const { game } = kit;
  edgeCase(game, name);
  const setup = resolveSetup(game, input, seed);
  if (kit.find) {
    const { script, proven, reason = null } = kit.find(setup, name);
    return {
      found: script !== undefined,
      log: script ? playScript(game, setup, script) : null,
      proven,
      reason,
    };
  }
  const random = new Random(seed);
  const shows = (log: Log) => showsCase(game, log, name);
  for (let tried = 0; tried < SAMPLED_GAMES; tried++) {
    const log = generateGame(kit, random, setup);
    if (!shows(log)) continue;
    const reason = "It was shrunk from a generated game.";
    return { found: true, log: shrunk(new GameArbitrary(kit, setup), log, shows), proven: false, reason };
  }
  return {
    found: false,
    log: null,
    proven: false,
    reason: `None of ${SAMPLED_GAMES} generated games shows it.`,
  };
}
