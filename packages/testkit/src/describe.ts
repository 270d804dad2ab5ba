import {
  changedRules,
  type Game,
  initialState,
  moveLines,
  type PlayedMove,
  stateAfter,
} from "@dicetrace/engine";
import type { Log } from "@dicetrace/log";

const MOST_LINES_TOLD = 60;

/** A log's moves with the states around them, from its recorded events. */
export function* playedMoves(game: Game, { header: { setup }, moves }: Log): Generator<PlayedMove> {
  let before = initialState(game, setup);
  for (const move of moves) {
    const after = stateAfter(game, before, move.events);
    yield { ...move, before, after, setup };
    before = after;
  }
}

/** A game in words: its setup, then its moves by number. Of a long game, only the end. */
export function gameInWords(game: Game, log: Log): string[] {
  const { players, rules: _rules, ...own } = log.header.setup;
  const lines = [...playedMoves(game, log)].flatMap((move) =>
    moveLines(game, move, move.setup, move.after).map(
      (line, index) => `${(index ? "" : `${move.seq}.`).padStart(5)} ${line}`,
    ),
  );
  const hidden = lines.length - MOST_LINES_TOLD;
  return [
    `players: ${players.join(", ")}`,
    `house rules: ${changedRules(game, log.header.setup).join(" ") || "none"}`,
    ...Object.entries(own).map(
      ([key, value]) => `${key}: ${JSON.stringify(value).replace(/^(.{400}).+/, "$1…")}`,
    ),
    ...(hidden > 0 ? [`    … ${hidden} earlier lines`, ...lines.slice(hidden)] : lines),
  ];
}
