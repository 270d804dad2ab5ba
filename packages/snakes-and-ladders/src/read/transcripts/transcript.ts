import { InputError, located, MOST_PLAYERS, quote } from "@dicetrace/engine";
import type { Line } from "@dicetrace/log";
import {
  type Cast,
  type Ending,
  readUntilRefused,
  type SourceLine,
  sourceLines,
  type TextLine,
  UnreadableLine,
} from "@dicetrace/transcripts";
import type { BoardFile } from "../board-file.ts";
import { type Census, censusOf } from "./census.ts";
import { ClaimBuilder } from "./claim-builder.ts";
import type { ClaimList } from "./claim-list.ts";
import { tellsSquare } from "./claims.ts";
import { FORM_OF_A_MOVE, STRAY_DIGIT, UNFINISHED } from "./cues.ts";
import { sentenceByPattern } from "./patterns.ts";
import { Preamble, type ReadOptions } from "./preamble.ts";
import { type Sentence, sentencesIn, winSentence } from "./sentences.ts";
import { Speakers } from "./speakers.ts";
import { Statistics } from "./statistics.ts";
import { UnsureLines, withMenusAsNoise } from "./unsure-lines.ts";

/** Another program's account of a game, read but not yet checked. */
export interface Transcript extends Omit<Cast, "rollers">, Census {
  claims: ClaimList;
  /** No turn has a name but "You", which then says nothing of whose it is. */
  isAnonymous: boolean;
  unsure: UnsureLines;
  statistics: Statistics;
  /** The names with which comments begin that read as moves: "#Bo". */
  commented: Set<string>;
  /** How many lines tell no move. */
  skipped: number;
  notes: string[];
  /** The board above the game, or what is wrong with it. */
  echoed: BoardFile | InputError | undefined;
  ending: Ending;
  /** An error that says what to do about a line. */
  refusal(line: number | undefined, reason: string): InputError;
  unreadable(source: TextLine): InputError;
}

function refusalFor({ file, patterns, nameOf }: ReadOptions): Transcript["refusal"] {
  const advice =
    patterns.length > 0
      ? `Only lines that fit ${nameOf("line")} are read, from their first word to their last.`
      : `A move is told like "Ann rolled a 4 and moved from 0 to 4". Describe other wordings with ${nameOf("line")}, as in '{name} got {roll}, now {to}', or start a line with # to skip it.`;
  return (line, reason) => new UnreadableLine(`${reason} ${advice}`, { file, line });
}

/** Reads a line by the user's patterns if there are any, and otherwise by the grammar. */
function readLine(source: SourceLine, speakers: Speakers, { patterns }: ReadOptions): Sentence[] {
  if (patterns.length === 0) return source.isNoise ? [] : sentencesIn(source, speakers);
  const { text, shown, line } = source;
  const spellings = text === shown || (text === "" && shown.startsWith("# ")) ? [text] : [text, shown];
  const sentence = sentenceByPattern(patterns, spellings, line, speakers.names);
  speakers.hasNamed.roll ||= sentence !== undefined;
  return [sentence ?? winSentence(text, line, speakers)];
}

/**
 * A line may speak of a player before a roll shows the name. So the first lines are read for names alone,
 * with each weaker source of names only if the better ones gave none.
 */
function speakersIn(
  first: readonly SourceLine[],
  expected: readonly string[],
  options: ReadOptions,
): Speakers {
  const speakers = new Speakers(expected);
  const { names, hasNamed } = speakers;
  const learn = () => {
    try {
      for (const source of first)
        if (!options.doubtful?.has(source.line)) readLine(source, speakers, options);
    } catch (error) {
      // Too many names. The real reading stops at the same line, and says so.
      if (!(error instanceof InputError)) throw error;
    }
    speakers.endTurn();
  };
  learn();
  names.trustsVocatives = names.alwaysHasVocatives;
  if (names.trustsVocatives) learn();
  if (!hasNamed.roll && (!hasNamed.turn || names.all.length < 2)) {
    speakers.alsoLearnsFrom = "squares";
    learn();
  }
  names.pronounIsName = hasNamed.roll || names.all.length === 0;
  if (names.pronounIsName) learn();
  speakers.alsoLearnsFrom = "wins";
  return speakers;
}

function* chained<T>(first: Iterable<T>, rest: Iterable<T>): Generator<T> {
  yield* first;
  yield* rest;
}

export function readTranscript(lines: Iterable<Line>, options: ReadOptions): Transcript {
  const { file, patterns, doubtful } = options;
  const refusal = refusalFor(options);
  const unreadable = ({ text, line }: TextLine) =>
    refusal(line, `${quote(text)} seems to tell a move, but cannot be read.`);
  const sources = withMenusAsNoise(sourceLines(lines, options.expected));

  const unsure = new UnsureLines();
  const preamble = new Preamble(options, (source, speakers) => {
    if (!doubtful?.has(source.line) || FORM_OF_A_MOVE.test(source.text))
      return readLine(source, speakers, options);
    unsure.lines.push(source.line);
    return [];
  });
  const below = preamble.readFrom(sources);
  const { echoed, opening, skipped } = preamble.finish(below);
  const players = echoed instanceof InputError || !Array.isArray(echoed?.players) ? [] : echoed.players;
  const first = [...opening, ...below];
  const speakers = speakersIn(first, [...options.expected, ...players.slice(0, MOST_PLAYERS)], options);

  const { names } = speakers;
  const statistics = new Statistics();
  const commented = new Set<string>();
  const builder = new ClaimBuilder(file, names);
  function sentencesOf(source: SourceLine): Sentence[] {
    if (doubtful?.has(source.line) && unsure.leaveOut(source, names)) return [];
    const sentences = readLine(source, speakers, options);
    if (sentences.some((sentence) => builder.contradictsItsRoll(sentence))) throw unreadable(source);
    if (!sentences.some((sentence) => sentence.unreadable)) return sentences;
    return unsure.leaveOut(source, names) ? [] : withoutStrayDigit(source);
  }
  function withoutStrayDigit(source: SourceLine): Sentence[] {
    const sentences = readLine({ ...source, text: source.text.replace(STRAY_DIGIT, "") }, speakers, options);
    const isWhole = ({ claims }: Sentence) => claims.some(tellsSquare);
    if (!STRAY_DIGIT.test(names.withoutNames(source.text)) || !sentences.every(isWhole))
      throw unreadable(source);
    unsure.lines.push(source.line);
    return sentences;
  }
  function read(source: SourceLine): void {
    const [name] = /^#\p{L}\S{0,40}(?= rolled )/u.exec(source.shown) ?? [];
    if (name && commented.size < MOST_PLAYERS) commented.add(name);
    if (source.text === "" && patterns.length === 0) return;
    const sentences = sentencesOf(source);
    const claims = sentences.flatMap((sentence) => sentence.claims);
    if (patterns.length === 0) statistics.add(source.text, claims, names);
    builder.add(sentences);
  }
  const ending = readUntilRefused(chained(first, sources), file, read, ({ text }) =>
    UNFINISHED.test(text.slice(-80)),
  );
  builder.release();
  const census = censusOf(builder.claims);
  if (!census.tellsMoves) {
    const suspect = unsure.suspectBetween(0);
    if (suspect) throw unreadable(suspect);
    throw ending.unread ?? refusal(undefined, "this file is not a log, and it tells no move.");
  }

  const { rollers, tellsRolls } = census;
  const noRolls = "no rolls are told, so each move is only checked to be one that some roll gives.";
  return {
    file,
    names: names.all,
    ...census,
    isAnonymous: rollers.length < 2 && rollers.every((name) => names.isPronoun(name)),
    claims: builder.claims,
    unsure,
    statistics,
    commented,
    skipped: skipped + builder.skipped,
    notes: tellsRolls ? [] : [located({ file, message: noRolls })],
    echoed,
    ending,
    refusal,
    unreadable,
  };
}
