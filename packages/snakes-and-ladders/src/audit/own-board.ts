// Tells a program that plays a board of its own from one that gets the jumps of ours wrong.
import { listed, sum } from "@dicetrace/engine";
import { isJump } from "../events.ts";
import { originOf } from "../read/transcripts/journey.ts";
import type { Jump } from "../types.ts";
import { misplaced } from "./diagnosis.ts";
import type { RunFinding } from "./findings.ts";
import { type GameRun, isRead, type RunReader } from "./runs.ts";

const MOST_JUMPS_LEARNT = 12;
const MOVES_PER_JUMP = 3;

/** Begins with an empty board, and adds a jump wherever the token did not stay where it landed. */
function learnJumps(game: GameRun, reader: RunReader): { jumps: Jump[]; moves: number } {
  const jumps: Jump[] = [];
  let moves = 0;
  for (;;) {
    const given = { ...game.given, board: { size: game.given.board.size, jumps } };
    const again = reader.read({ ...game, given }, { chain: false });
    if (!isRead(again) || (jumps.length > 0 && again.moves.length <= moves))
      return { jumps: jumps.slice(0, -1), moves };
    moves = again.moves.length;
    const wrong = misplaced(again);
    if (!wrong || jumps.length === MOST_JUMPS_LEARNT) return { jumps, moves };
    jumps.push([originOf(wrong.move) + sum(wrong.move.faces), wrong.claimed]);
  }
}

/** The games are on boards where every first roll climbs. */
export function ownBoardFinding(games: readonly GameRun[], reader: RunReader): RunFinding | undefined {
  const tookOurJump = ({ moves }: GameRun) =>
    moves.slice(0, 2).filter(({ move }) => move.events.some(isJump)).length > 1;
  if (games.some(tookOurJump)) return undefined;

  const learnt = games.map((game) => {
    const { jumps, moves } = learnJumps(game, reader);
    const ours = game.given.board.jumps.flat();
    return {
      jumps,
      moves,
      foreign: jumps.filter(([from, to]) => Math.abs(to - from) > 1 && to > 1 && !ours.includes(to)),
    };
  });
  const jumps = learnt.flatMap((each) => each.jumps);
  const foreign = learnt.flatMap((each) => each.foreign);
  // Where nearly every move looks like a jump, it is the moves that are wrong.
  const isBoardLike = sum(learnt.map((each) => each.moves)) >= MOVES_PER_JUMP * jumps.length;
  if (!isBoardLike || 2 * foreign.length <= jumps.length) return undefined;

  const examples = [...new Set(foreign.map((jump) => jump.join(" → ")))].slice(0, 3);
  return {
    bug: "own-board",
    kind: "unreadable",
    rule: null,
    headline: `The program plays a board of its own, with ${listed(examples)}, and not the one that it is given.`,
  };
}
