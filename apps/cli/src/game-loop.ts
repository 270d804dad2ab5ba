// The loop that `play`, `resume` and `fork` share: decide, write, and only then show.

import fs from "node:fs";
import { counted, freshSeed, type Match, moveLines, type PlayedMove } from "@dicetrace/engine";
import { MOST_MOVES, tooManyMoves } from "@dicetrace/log";
import { attempt, type LogFile, writeAll } from "@dicetrace/log/node";
import { partsOf } from "@dicetrace/parts";
import { summarise } from "@dicetrace/replay";
import type { PlayFlags } from "./flags.ts";
import { moduleOf } from "./games.ts";
import { commandLine, fileWord, logWords } from "./hints.ts";
import { OutFiles } from "./out-files.ts";
import { note, outputClosed, print, printJson } from "./output.ts";
import type { Player } from "./players.ts";
import { printable } from "./printable.ts";
import { ifInterrupted, type LastWords, uninterrupted } from "./supervised.ts";

/** The first moves are stored singly, so that a game that hangs has all the moves before that in its log. */
const MOVES_STORED_SINGLY = 500;
const MOVES_PER_BATCH = 256;

export interface Recording {
  match: Match;
  player: Player;
  file: LogFile;
  transcript: OutFiles | undefined;
  flags: PlayFlags;
  /** Whether the log opens only with --ignore-sums. */
  ignoreSums?: boolean;
  onMove?(move: PlayedMove): void;
}

/** The seed where neither a flag nor a log gives one. */
export const defaultSeed = ({ faces }: PlayFlags): number =>
  faces === undefined || faces === "ask" ? freshSeed() : 0;

export const transcriptOut = ({ transcript, force }: PlayFlags): OutFiles | undefined =>
  transcript === undefined ? undefined : new OutFiles({ out: transcript, force });

/** Plays until the game ends or stops, and says why it stopped. */
async function playOn(
  { match, player, flags, onMove }: Recording,
  store: (moves: PlayedMove[]) => void,
): Promise<string | undefined> {
  const first = match.moves;
  const batch: PlayedMove[] = [];
  try {
    while (!match.state.over) {
      const played = match.moves - first;
      if (match.stuck) return "the game can no longer end";
      if (played >= flags.maxMoves) return `it reached --max-moves ${flags.maxMoves}`;
      if (match.moves >= MOST_MOVES) throw tooManyMoves();
      if (outputClosed()) return "nobody reads the output";
      const pending = player.move();
      const move = pending instanceof Promise ? await pending : pending;
      if (typeof move === "string") return move;
      onMove?.(move);
      batch.push(move);
      const storeNow = player.personal || played < MOVES_STORED_SINGLY || batch.length === MOVES_PER_BATCH;
      if (storeNow) store(batch.splice(0));
    }
    return undefined;
  } finally {
    if (batch.length > 0) store(batch);
  }
}

/** What is said at the end. `stopped` is why a game ends unfinished. */
function lastWords({ match, file, flags, ignoreSums }: Recording, stopped: string | undefined): LastWords {
  const next = (command: string) =>
    commandLine(command, fileWord(file.path), ...logWords({ game: moduleOf(match.game), ignoreSums }));
  return {
    json: flags.json ? { ...summarise(match.game, match.setup, match), log: file.path } : undefined,
    notes: [
      ...(stopped ? [`Stopped, unfinished: ${stopped}.`] : []),
      `${file.path} holds ${counted(match.moves, "move")}.`,
      stopped && !match.stuck ? `Play on: ${next("resume")}` : `View it: ${next("view")}`,
    ],
  };
}

function openTranscript(out: OutFiles): (lines: string[]) => void {
  const path = out.save("transcript", ".txt", []);
  const fd = attempt("write", path, () => fs.openSync(path, "a"));
  return (lines) => {
    const text = printable(lines.map((line) => `${line}\n`).join(""));
    attempt("write", path, () => writeAll(fd, text));
  };
}

/** Plays a game into its log, and closes the log whatever happens. */
export async function record(recording: Recording): Promise<void> {
  const { match, player, file, transcript, flags } = recording;
  const { game, setup } = match;
  const wordsIfInterrupted = () => lastWords(recording, match.state.over ? undefined : "interrupted");

  let stopped: string | undefined;
  try {
    ifInterrupted(wordsIfInterrupted());
    const transcribe = transcript && openTranscript(transcript);
    stopped = await playOn(recording, (moves) => {
      const lines = moves.flatMap((move) => moveLines(game, move, setup, move.after));
      const words = wordsIfInterrupted();
      uninterrupted(() => {
        file.append(moves, { sync: player.personal });
        ifInterrupted(words);
        transcribe?.(lines);
        if (!flags.json) print(lines);
      });
    });
  } finally {
    file.close();
  }

  const { json, notes = [] } = lastWords(recording, stopped);
  ifInterrupted({});
  if (json) printJson(json);
  if (outputClosed()) return;
  if (!stopped && !flags.auto) note(partsOf(game).epilogue?.(match.state, setup) ?? []);
  note(notes);
}
