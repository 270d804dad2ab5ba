import { InputError, located, MOST_PLAYERS, quote } from "@dicetrace/engine";
import type { Line } from "@dicetrace/log";
import {
  type Cast,
  type Ending,
  type LinePattern,
  type NameOf,
  Names,
  readUntilRefused,
  type SourceLine,
  sourceLines,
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
  /** No turn has a name but "You", which then says nothing of whose it is. */
  isAnonymous: boolean;
  tellsRolls: boolean;
  /** Whether it has lines that only say where a token is. */
  tellsPositions: boolean;
  tellsWin: boolean;
  /** How many lines tell no move. */
  skipped: number;
  notes: string[];
  /** The board above the game, or what is wrong with it. */
  echoed: BoardFile | InputError | undefined;
  ending: Ending;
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

/** Enough for a first round of the most players, at twenty lines a turn. */
const LINES_FOR_NAMES = 20 * MOST_PLAYERS;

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

/**
 * A line may speak of a player before a roll shows the name. So the first lines are read for names alone,
 * with each weaker source of names only if the better ones gave none.
 */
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
  names.trustsVocatives = names.alwaysHasVocatives;
  if (names.trustsVocatives) learn();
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
  const sources = sourceLines(lines);

  const preamble = new Preamble(file, options.expected, patterns.length > 0, (source, reader) =>
    sentencesIn(source, reader, patterns),
  );
  const firstMove = preamble.readFrom(sources);
  const below = firstMove ? [firstMove, ...take(sources, LINES_FOR_NAMES)] : [];
  const { echoed, opening, skipped } = preamble.finish(below);
  const players = echoed instanceof InputError || !Array.isArray(echoed?.players) ? [] : echoed.players;
  const first = [...opening, ...below];
  const reader = readerFor(first, [...options.expected, ...players.slice(0, MOST_PLAYERS)], options);

  const builder = new ClaimBuilder(file, reader.names);
  function read(source: SourceLine): void {
    const isComment = source.text === "" && patterns.length === 0;
    if (isComment || builder.add(sentencesIn(source, reader, patterns))) return;
    throw refusal(source.line, `${quote(source.text)} seems to tell a move, but cannot be read.`);
  }
  const ending = readUntilRefused(chained(first, sources), file, read, ({ text }) =>
    UNFINISHED.test(text.slice(-80)),
  );
  builder.finish();
  if (!builder.tellsMoves)
    throw ending.unread ?? refusal(undefined, "this file is not a log, and it tells no move.");

  const { claims, tellsRolls, tellsPositions, tellsWin } = builder;
  const { rollers } = builder.cast;
  const noRolls = "no rolls are told, so each move is only checked to be one that some roll gives.";
  return {
    file,
    names: reader.names.all,
    ...builder.cast,
    isAnonymous: rollers.length < 2 && rollers.every((name) => reader.names.isPronoun(name)),
    claims,
    tellsRolls,
    tellsPositions,
    tellsWin,
    skipped: skipped + builder.skipped,
    notes: tellsRolls ? [] : [located({ file, message: noRolls })],
    echoed,
    ending,
    refusal,
  };
}
