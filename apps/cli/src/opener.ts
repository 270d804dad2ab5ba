import { InputError, located, type Place } from "@dicetrace/engine";
import { type Line, LogDamage, LogReader, looksLikeLog, peek } from "@dicetrace/log";
import { Replayer, refuseNewerRules } from "@dicetrace/replay";
import type { LogFlags } from "./flags.ts";
import type { Examined, GameEntry, TranscriptFlags } from "./games/entry.ts";
import { BUILT_IN, gameNamed, gameWithId, unknownGame } from "./games/index.ts";
import type { Input } from "./input.ts";
import { note, warn } from "./output.ts";

export interface OpenLog {
  entry: GameEntry;
  reader: LogReader;
  replayer: Replayer;
}

/** Opens the files of one command, as its flags say. */
export class Opener {
  readonly #flags: LogFlags & TranscriptFlags;
  readonly #outside: GameEntry | undefined;
  #examine: ReturnType<NonNullable<GameEntry["transcripts"]>> | undefined;

  private constructor(flags: LogFlags & TranscriptFlags, outside: GameEntry | undefined) {
    this.#flags = flags;
    this.#outside = outside;
  }

  static async for(flags: LogFlags & TranscriptFlags): Promise<Opener> {
    return new Opener(flags, flags.game === undefined ? undefined : await gameNamed(flags.game));
  }

  /** A log, and its game if that is known. */
  reader(input: Input, lines = input.lines()): { reader: LogReader; entry: GameEntry | undefined } {
    const screen = (header: Record<string, unknown>, place: Place) => {
      const entry = gameWithId(header.game, this.#outside);
      if (entry) refuseNewerRules(entry.game, header.rulesVersion, place);
    };
    const reader = new LogReader(lines, { file: input.name, ignoreSums: this.#flags.ignoreSums, screen });
    return { reader, entry: gameWithId(reader.header.game, this.#outside) };
  }

  log(input: Input, lines?: Iterable<Line>): OpenLog {
    const { reader, entry } = this.reader(input, lines);
    if (!entry) throw unknownGame(reader.header.game, this.#outside, reader.place);
    if (!reader.sealed)
      note(`${input.name} is unsealed: its lines have no sums, so a change to them cannot be noticed.`);
    return { entry, reader, replayer: new Replayer(entry.game, reader) };
  }

  async transcript(input: Input, lines: Iterable<Line>): Promise<{ entry: GameEntry; examined: Examined }> {
    const entry = BUILT_IN.find((each) => each.transcripts)!;
    this.#examine ??= entry.transcripts!(this.#flags);
    return { entry, examined: (await this.#examine)(lines, input.name) };
  }
}

/** Tells a log from a transcript by its content. */
export function sniff(input: Input): { isLog: boolean; lines: Iterable<Line> } {
  const { first, lines } = peek(input.lines(), 2);
  if (first.length === 0)
    throw new InputError("this file is empty: it is neither a log nor a transcript.", { file: input.name });
  return { isLog: looksLikeLog(first), lines };
}

export function warnIfTorn({ torn, place }: LogReader): void {
  if (torn !== undefined)
    warn(
      located({
        file: place.file,
        line: torn,
        message: "the last line is torn, and is left out.",
      }),
    );
}

/** Reads what is left of a log whose beginning has served, and says where its good part stops. */
export function checkRest({ reader, replayer }: OpenLog): void {
  try {
    replayer.skipTo();
    warnIfTorn(reader);
  } catch (error) {
    if (!(error instanceof LogDamage)) throw error;
    warn(`${error.message} The log is good up to move ${error.seq - 1}.`);
  }
}
