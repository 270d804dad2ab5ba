import { BUILT_IN } from "@dicetrace/dicetrace/built-in";
import type { Game } from "@dicetrace/engine";
import { InputError, located, type Place } from "@dicetrace/engine";
import { type Line, LogDamage, LogReader, looksLikeLog, peek } from "@dicetrace/log";
import { type CheckedTranscript, partsOf, type Transcripts } from "@dicetrace/parts";
import { Replayer, refuseNewerRules } from "@dicetrace/replay";
import type { LogFlags } from "./flags.ts";
import { gameNamed, gameWithId, unknownGame } from "./games.ts";
import { hostFor } from "./host.ts";
import type { Input } from "./input.ts";
import { note, warn } from "./output.ts";
import { type SetupFlags, typedSetup } from "./setup-flags.ts";

export type TranscriptFlags = SetupFlags & { strict?: boolean; seed?: number };

export interface OpenLog {
  game: Game;
  reader: LogReader;
  replayer: Replayer;
}

/** Opens the files of one command, as its flags say. */
export class Opener {
  readonly #flags: LogFlags & TranscriptFlags;
  readonly outside: Game | undefined;
  #check: ReturnType<Transcripts["checker"]> | undefined;

  private constructor(flags: LogFlags & TranscriptFlags, outside: Game | undefined) {
    this.#flags = flags;
    this.outside = outside;
  }

  static async for(flags: LogFlags & TranscriptFlags): Promise<Opener> {
    return new Opener(flags, flags.game === undefined ? undefined : await gameNamed(flags.game));
  }

  /** A log, and its game if that is known. */
  reader(input: Input, lines = input.lines()): { reader: LogReader; game: Game | undefined } {
    const screen = (header: Record<string, unknown>, place: Place) => {
      const game = gameWithId(header.game, this.outside);
      if (game) refuseNewerRules(game, header.rulesVersion, place);
    };
    const reader = new LogReader(lines, { file: input.name, ignoreSums: this.#flags.ignoreSums, screen });
    return { reader, game: gameWithId(reader.header.game, this.outside) };
  }

  log(input: Input, lines?: Iterable<Line>): OpenLog {
    const { reader, game } = this.reader(input, lines);
    if (!game) throw unknownGame(reader.header.game, this.outside, reader.place);
    if (!reader.sealed)
      note(`${input.name} is unsealed: its lines have no sums, so a change to them cannot be noticed.`);
    return { game, reader, replayer: new Replayer(game, reader) };
  }

  async transcript(
    input: Input,
    lines: Iterable<Line>,
  ): Promise<{ game: Game; examined: CheckedTranscript }> {
    const game = BUILT_IN.find((each) => partsOf(each).transcripts)!;
    const { strict, seed = 0 } = this.#flags;
    const transcripts = await partsOf(game).transcripts!();
    this.#check ??= transcripts.checker({ ...typedSetup(game, this.#flags, seed), strict }, hostFor(game));
    return { game, examined: this.#check(lines, input.name) };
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
