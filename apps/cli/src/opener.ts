import { BUILT_IN } from "@dicetrace/dicetrace/built-in";
import type { Game } from "@dicetrace/engine";
import { InputError, located, type Place } from "@dicetrace/engine";
import { type Line, LogDamage, LogReader, looksLikeLog, peek, Repeats } from "@dicetrace/log";
import {
  type CheckedFile,
  FieldMissing,
  partsOf,
  type TranscriptOptions,
  transcriptChecker,
} from "@dicetrace/parts";
import { Replayer, refuseNewerRules } from "@dicetrace/replay";
import { type CheckedTranscript, UnreadableLine } from "@dicetrace/transcripts";
import type { Option } from "commander";
import { type LogFlags, line, seed, strict } from "./flags.ts";
import { gameNamed, gameWithId, unknownGame } from "./games.ts";
import { keepHeapSmall } from "./heap.ts";
import { commandLine, logWords } from "./hints.ts";
import { hostFor } from "./host.ts";
import type { Input } from "./input.ts";
import { note, warn } from "./output.ts";
import { type SetupFlags, setupFlags, setupWords, typedSetup } from "./setup-flags.ts";

export type TranscriptFlags = SetupFlags & { strict?: boolean; line?: string[]; seed?: number };

/** The flags of every command that reads a transcript. */
export const transcriptFlags = (): Option[] => [
  ...setupFlags(),
  line(),
  strict(),
  seed("the seed of a transcript's random board"),
];

/** Those flags as they were typed, to repeat them in a suggested command. */
export const transcriptWords = (flags: TranscriptFlags): string[] => [
  ...setupWords(flags),
  ...(flags.line ?? []).flatMap((pattern) => ["--line", pattern]),
  ...(flags.strict ? ["--strict"] : []),
  ...(flags.seed === undefined ? [] : ["--seed", `${flags.seed}`]),
];

export interface OpenLog {
  game: Game;
  reader: LogReader;
  replayer: Replayer;
}

/** Opens the files of one command, as its flags say. */
export class Opener {
  readonly #flags: LogFlags & TranscriptFlags;
  readonly outside: Game | undefined;
  readonly #check: ReturnType<typeof transcriptChecker>;
  readonly #repeats = new Repeats();

  private constructor(flags: LogFlags & TranscriptFlags, outside: Game | undefined) {
    this.#flags = flags;
    this.outside = outside;
    // A game without transcripts may be given for the sake of the logs beside one.
    const games = outside && partsOf(outside).transcripts ? [outside] : BUILT_IN;
    this.#check = transcriptChecker(games, (game) => this.transcriptOptions(game), hostFor);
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
    const { ignoreSums } = this.#flags;
    const reader = new LogReader(lines, { file: input.name, ignoreSums, screen, repeats: this.#repeats });
    return { reader, game: gameWithId(reader.header.game, this.outside) };
  }

  log(input: Input, lines?: Iterable<Line>): OpenLog {
    const { reader, game } = this.reader(input, lines);
    if (!game) throw unknownGame(reader.header.game, this.outside, reader.place);
    if (!reader.sealed)
      note(`${input.name} is unsealed: its lines have no sums, so a change to them cannot be noticed.`);
    return { game, reader, replayer: new Replayer(game, reader) };
  }

  /** A file that is no log: a transcript, or a table of cases. */
  async check(input: Input, lines: Iterable<Line>): Promise<CheckedFile> {
    const { outside } = this;
    keepHeapSmall();
    try {
      const checked = await this.#check(lines, input.name, () => input.lines());
      if (checked.kind !== "table" || !outside || checked.game === outside) return checked;
      throw new InputError(`this is a table of scores, but ${outside.title} has no boxes.`, {
        file: input.name,
      });
    } catch (error) {
      const isOfNoKnownGame = error instanceof UnreadableLine || error instanceof FieldMissing;
      if (!isOfNoKnownGame || !outside || partsOf(outside).transcripts) throw error;
      throw new InputError(
        `${error.message}\nOf ${outside.title} only logs can be read, since nothing says what its lines mean.`,
      );
    }
  }

  transcriptOptions(game: Game): TranscriptOptions {
    const { strict, line, seed = 0 } = this.#flags;
    return { ...typedSetup(game, this.#flags, seed), strict, patterns: line };
  }

  /** A file that is no log, for a command that needs a game. */
  async transcript(input: Input, lines: Iterable<Line>): Promise<CheckedTranscript> {
    const checked = await this.check(input, lines);
    if (checked.kind === "transcript") return checked;
    const verify = commandLine("verify", input.path, ...logWords(this.#flags));
    const reason = `this is a table of scores of ${checked.game.title}, not a game, so it has no moves. Check it with: ${verify}`;
    throw new InputError(reason, { file: input.name });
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
