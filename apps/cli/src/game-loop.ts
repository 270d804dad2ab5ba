// The loop that `play`, `resume` and `fork` share: decide, write, and only then show.

import fs from "node:fs";
import { constants } from "node:os";
import { setImmediate } from "node:timers/promises";
import { counted, freshSeed, type Match, moveLines, type PlayedMove } from "@dicetrace/engine";
import { MOST_MOVES, tooManyMoves } from "@dicetrace/log";
import { attempt, type LogFile, writeAll } from "@dicetrace/log/node";
import { partsOf } from "@dicetrace/parts";
import { summarise } from "@dicetrace/replay";
import type { PlayFlags } from "./flags.ts";
import { moduleOf } from "./games.ts";
import { commandLine, logWords } from "./hints.ts";
import { OutFiles } from "./out-files.ts";
import { note, outputClosed, print, printable, printJson } from "./output.ts";
import type { Player } from "./players.ts";

const MOVES_PER_BATCH = 256;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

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
  const last = match.moves + flags.maxMoves;
  const batch: PlayedMove[] = [];
  try {
    while (!match.state.over) {
      if (match.stuck) return "the game can no longer end";
      if (match.moves >= last) return `it reached --max-moves ${flags.maxMoves}`;
      if (match.moves >= MOST_MOVES) throw tooManyMoves();
      if (outputClosed()) return "nobody reads the output";
      const pending = player.move();
      const move = pending instanceof Promise ? await pending : pending;
      if (typeof move === "string") return move;
      onMove?.(move);
      if (batch.push(move) < MOVES_PER_BATCH && !player.personal) continue;
      store(batch.splice(0));
      // Signals are heard only here and at a prompt, when nothing is left unwritten.
      await setImmediate();
    }
    return undefined;
  } finally {
    if (batch.length > 0) store(batch);
  }
}

function tellEnd({ match, file, flags, ignoreSums }: Recording, stopped: string | undefined): void {
  const { game } = match;
  if (flags.json) printJson({ ...summarise(match.game, match.setup, match), log: file.path });
  if (outputClosed()) return;
  const next = (command: string) =>
    commandLine(command, file.path, ...logWords({ game: moduleOf(game), ignoreSums }));
  if (!stopped && !flags.auto) note(partsOf(game).epilogue?.(match.state, match.setup) ?? []);
  if (stopped) note(`Stopped, unfinished: ${stopped}.`);
  note(`${file.path} holds ${counted(match.moves, "move")}.`);
  note(stopped && !match.stuck ? `Play on: ${next("resume")}` : `View it: ${next("view")}`);
}

/** Plays a game into its log, and closes the log whatever happens. */
export async function record(recording: Recording): Promise<void> {
  const { match, player, file, flags } = recording;
  const { game, setup } = match;
  const interrupt = (signal: (typeof SIGNALS)[number]) => {
    file.close();
    note("");
    tellEnd(recording, "interrupted");
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);

  let stopped: string | undefined;
  try {
    const path = recording.transcript?.save("transcript", ".txt", []);
    const transcript =
      path === undefined ? undefined : { path, fd: attempt("write", path, () => fs.openSync(path, "w")) };
    stopped = await playOn(recording, (moves) => {
      file.append(moves, { sync: player.personal });
      const lines = moves.flatMap((move) => moveLines(game, move, setup, move.after));
      if (transcript)
        attempt("write", transcript.path, () =>
          writeAll(transcript.fd, printable(lines.map((line) => `${line}\n`).join(""))),
        );
      if (!flags.json) print(lines);
    });
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    file.close();
  }
  tellEnd(recording, stopped);
}
