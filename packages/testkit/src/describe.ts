import { changedRules, type Game, moveLines } from "@dicetrace/engine";
import type { Log } from "@dicetrace/log";
import { playedMoves } from "./scripts.ts";

const MOST_LINES_TOLD = 60;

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
