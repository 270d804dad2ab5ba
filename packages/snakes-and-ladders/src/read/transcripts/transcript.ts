import { InputError, located, MOST_PLAYERS, quote } from "@dicetrace/engine";
import type { Line } from "@dicetrace/log";
import {
  asShown,
  type Cast,
  cleaned,
  type LinePattern,
  type NameOf,
  Names,
  type TextLine,
  UnreadableLine,
} from "@dicetrace/transcripts";
import type { BoardFile } from "../board-file.ts";
import { ClaimBuilder } from "./claim-builder.ts";
import type { ClaimList } from "./claim-list.ts";
import { A_JUMP, UNFINISHED } from "./cues.ts";
import { sentenceByPattern } from "./patterns.ts";
import { Preamble } from "./preamble.ts";
import { type Sentence, SentenceReader } from "./sentences.ts";

/** Another program's account of a game, read but not yet checked. */
export interface Transcript extends Cast {
  claims: ClaimList;
  tellsRolls: boolean;
  /** Whether it has lines that only say where a token is. */
  tellsPositions: boolean;
  tellsWin: boolean;
  /** How many lines tell no move. */
  skipped: number;
  notes: string[];
  /** The board above the game, or what is wrong with it. */
  echoed: BoardFile | InputError | undefined;
  /** The line at which reading stopped. It is an error only if the claims before it have no fault. */
  unread: InputError | undefined;
  /** `isCut`: it is the unread line, and stops in mid-sentence. `openDigits` end it, where no line end follows. */
  lastLine: { number: number; isCut: boolean; openDigits?: string };
  /** An error that says what to do about a line. */
  refusal(line: number | undefined, reason: string): InputError;
}

export interface ReadOptions {
  file: string | undefined;
  /** The names that the players are thought to have. */
  expected: readonly string[];
  patterns: readonly LinePattern[];
  nameOf: NameOf;
}

/** A line both cleaned and as it was shown. A pattern may describe either. */
interface SourceLine extends TextLine {
  shown: string;
}

/** Enough for a first round of the most players, at twenty lines a turn. */
const LINES_FOR_NAMES = 20 * MOST_PLAYERS;

function* sourceLines(lines: Iterable<Line>, onLine: (line: Line) => void): Generator<SourceLine> {
  for (const line of lines) {
    const shown = asShown(line.text);
    if (shown === "") continue;
    onLine(line);
    yield { text: cleaned(shown), shown, line: line.number };
  }
}

function refusalFor({ file, patterns, nameOf }: ReadOptions): Transcript["refusal"] {
  const advice =
    patterns.length > 0
      ? `Only lines that fit ${nameOf("line")} are read, from their first word to their last.`
      : `A move is told like "Ann rolled a 4 and moved from 0 to 4". Describe other wordings with ${nameOf("line")}, as in '{name} got {roll}, now {to}', or start a line with # to skip it.`;
  return (line, reason) => new UnreadableLine(`${reason} ${advice}`, { file, line });
}

/** Reads a line by the user's patterns if there are any, and otherwise by the grammar. */
function sentencesIn(
  source: SourceLine,
  reader: SentenceReader,
  patterns: readonly LinePattern[],
): Sentence[] {
  if (patterns.length === 0) return reader.read(source);
  const { text, shown, line } = source;
  const spellings = text === shown || (text === "" && shown.startsWith("# ")) ? [text] : [text, shown];
  const sentence = sentenceByPattern(patterns, spellings, line, reader.names);
  reader.hasNamed.roll ||= sentence !== undefined;
  return [sentence ?? reader.winIn(text, line)];
}

/** A line may speak of a player before a roll shows the name, so the first lines are read once for names alone. */
function readerFor(
  first: readonly SourceLine[],
  expected: readonly string[],
  { patterns }: ReadOptions,
): SentenceReader {
  const reader = new SentenceReader(new Names(expected, A_JUMP));
  const { names, hasNamed, learnsFrom } = reader;
  const learn = () => {
    try {
      for (const source of first) sentencesIn(source, reader, patterns);
    } catch (error) {
      // Too many names. The real reading stops at the same line, and says so.
      if (!(error instanceof InputError)) throw error;
    }
    names.announced = undefined;
  };
  learn();
  learnsFrom.squares = !hasNamed.roll && !hasNamed.turn;
  if (learnsFrom.squares) learn();
  names.pronounIsName = hasNamed.roll || names.all.length === 0;
  if (names.pronounIsName) learn();
  learnsFrom.squares = false;
  learnsFrom.wins = true;
  return reader;
}

function take<T>(items: Iterator<T>, count: number): T[] {
  const taken: T[] = [];
  for (let next = items.next(); !next.done; next = items.next()) {
    taken.push(next.value);
    if (taken.length === count) break;
  }
  return taken;
}

function* chained<T>(first: Iterable<T>, rest: Iterable<T>): Generator<T> {
  yield* first;
  yield* rest;
}

export function readTranscript(lines: Iterable<Line>, options: ReadOptions): Transcript {
  const { file, patterns } = options;
  const refusal = refusalFor(options);
  let last: Line = { text: "", number: 0, ended: true };
  const sources = sourceLines(lines, (line) => {
    last = line;
  });

  const preamble = new Preamble<SourceLine>(file, options.expected, patterns.length > 0, (source, reader) =>
    sentencesIn(source, reader, patterns),
  );
  const firstMove = preamble.readFrom(sources);
  const below = firstMove ? [firstMove, ...take(sources, LINES_FOR_NAMES)] : [];
  const { echoed, opening, skipped } = preamble.finish(below);
  const players = echoed instanceof InputError || !Array.isArray(echoed?.players) ? [] : echoed.players;
  const first = [...opening, ...below];
  const reader = readerFor(first, [...options.expected, ...players.slice(0, MOST_PLAYERS)], options);

  const builder = new ClaimBuilder(file, reader.names);
  let unread: InputError | undefined;
  let isCut = false;
  for (const source of chained(first, sources)) {
    if (unread) {
      isCut = false;
      break;
    }
    try {
      const isComment = source.text === "" && patterns.length === 0;
      if (isComment || builder.add(sentencesIn(source, reader, patterns))) continue;
      unread = refusal(source.line, `${quote(source.text)} seems to tell a move, but cannot be read.`);
      isCut = UNFINISHED.test(source.text.slice(-80));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unread = new InputError(error.reason, { file, line: source.line });
    }
  }
  builder.finish();
  if (!builder.tellsMoves)
    throw unread ?? refusal(undefined, "this file is not a log, and it tells no move.");

  const { claims, tellsRolls, tellsPositions, tellsWin } = builder;
  const noRolls = "no rolls are told, so each move is only checked to be one that some roll gives.";
  const openDigits = last.ended ? undefined : /\d{1,9}$/.exec(last.text.slice(-10))?.[0];
  return {
    file,
    names: reader.names.all,
    ...builder.cast,
    claims,
    tellsRolls,
    tellsPositions,
    tellsWin,
    skipped: skipped + builder.skipped,
    notes: tellsRolls ? [] : [located({ file, message: noRolls })],
    echoed,
    unread,
    lastLine: { number: last.number, isCut, openDigits },
    refusal,
  };
}
