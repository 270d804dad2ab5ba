import { distancesTo, NO_WAY } from "@dicetrace/graph";
import type { Broken } from "./claims.ts";
import type { Explorer } from "./explorer.ts";
import { logOfMoves } from "./walker.ts";

export interface Ends {
  /** Whether from every reachable state some game ends, or `null` if that is not known. */
  alwaysCan: boolean | null;
  /** With `false`: a shortest game after which none does. */
  stuck?: Broken;
}

const ALWAYS_ENDS = "the game can always end";

/** A search that stopped early can still show a state from which all that follows is known, and has no end. */
export function endsOf(explorer: Explorer): Ends {
  const { ends, partlyTried, nextState, explored, walker } = explorer;
  const mayEnd = (state: number) => state >= nextState || ends.has(state) || partlyTried.has(state);
  const first = distancesTo(explorer.graph(), mayEnd).indexOf(NO_WAY);
  if (first < 0) return { alwaysCan: explored.complete ? true : null };

  const moves = walker.movesOf(explorer.nodeAt(first).path);
  const last = moves.at(-1);
  const how = `${last ? "after this move" : "from the start"}, no commands and dice lead to the end of the game.`;
  const failure = {
    kind: "property",
    title: last ? "The game can no longer end" : "The game can never end",
    rule: ALWAYS_ENDS,
    seq: moves.length,
    message: how,
    ...(last && { attempt: { command: last.command, faces: last.faces }, before: last.before }),
  } as const;
  const log = logOfMoves(walker.game, walker.setup, moves);
  return { alwaysCan: false, stuck: { name: ALWAYS_ENDS, log, failure, how } };
}
