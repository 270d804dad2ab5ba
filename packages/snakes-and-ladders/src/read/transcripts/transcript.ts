import { InputError, MOST_PLAYERS, type Place } from "@dicetrace/engine";
import type { Line } from "@dicetrace/log";
import type { BoardFile } from "../board-file.ts";
import { boardIn, LARGEST_BOARD_FILE } from "../boards.ts";
import { type TextLine, withoutCodes, withoutComment, withoutLogging } from "../text.ts";
import { Assembler, unreadable } from "./assembler.ts";
import type { Claims } from "./claims.ts";
import { Names } from "./names.ts";
import { sentenceIn, withoutCounters, withoutOwnNumbers } from "./sentences.ts";

/** Another program's account of a game, read but not yet judged. */
export interface Transcript {
  file: string | undefined;
  claims: Claims;
  names: string[];
  /** The names that roll, as numbers into `names`, in order of first appearance. */
  rollers: number[];
  /** How many rolls name their player. */
  rolls: number;
  /** How many lines tell no move. */
  skipped: number;
  /** The board above the game, or what is wrong with it. */
  echoed: BoardFile | InputError | undefined;
}

const MOST_PROMPTS = 10_000;

function echoedBoard(lines: readonly TextLine[], file: string | undefined): Transcript["echoed"] {
  try {
    return boardIn(lines, file, true);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The lines above the first move, without the logger's name that begins that move too. */
function withoutLoggerName(above: readonly TextLine[], firstMove: string): readonly TextLine[] {
  const [name] = /^\S{1,80} [-:] /.exec(firstMove) ?? [];
  if (!name) return above;
  return above.map(({ text, line }) => ({
    text: text.startsWith(name) ? text.slice(name.length) : text,
    line,
  }));
}

class TranscriptReader {
  readonly #file: string | undefined;
  readonly #expected: readonly string[];
  readonly #prompts = new Map<string, TextLine>();
  /** The lines above the first move. */
  readonly #above: TextLine[] = [];
  #aboveLength = 0;
  #skippedAbove = 0;
  /** The line above the first move that says whose turn it is. */
  #firstTurn: TextLine | undefined;
  /** Present from the first move on. */
  #game: { names: Names; assembler: Assembler; echoed: Transcript["echoed"] } | undefined;

  constructor(file: string | undefined, expected: readonly string[]) {
    this.#file = file;
    this.#expected = expected;
  }

  add({ text: raw, number: line }: Line): void {
    const text = withoutLogging(withoutComment(withoutCodes(raw)).replace(/\s+/g, " "));
    if (text === "") return;
    const source = { text, line };
    this.#game ??= this.#begunBy(source);
    if (!this.#game) return;
    const sentence = sentenceIn(text, this.#game.names, this.#placeOf(source), true);
    if (sentence.kind === "prompt") this.#notePrompt(source);
    this.#game.assembler.add(sentence, source);
  }

  finish(): Transcript {
    const file = this.#file;
    const { names = new Names(this.#expected), assembler, echoed } = this.#game ?? {};
    assembler?.finish();
    for (const prompt of this.#prompts.values()) {
      const { rest } = names.mentioned(prompt.text, this.#placeOf(prompt));
      if (/\d/.test(withoutOwnNumbers(rest))) throw unreadable(prompt, file);
    }
    if (!assembler?.rolls) {
      throw new InputError(
        'this file is not a log, and it tells no move such as "Ann rolled a 4 and moved from 0 to 4".',
        { file },
      );
    }
    const { claims, rollers, namedRolls, skipped } = assembler;
    return {
      file,
      claims,
      names: names.all,
      rollers: [...rollers],
      rolls: namedRolls,
      skipped: this.#skippedAbove + skipped,
      echoed,
    };
  }

  #placeOf({ line }: TextLine): Place {
    return { file: this.#file, line };
  }

  /** If the game begins with this line, the lines above it are read as a board. */
  #begunBy(source: TextLine) {
    const { kind } = sentenceIn(source.text, new Names(this.#expected), this.#placeOf(source), false);
    if (kind === "noise" || kind === "prompt" || kind === "turn") {
      this.#aboveLength += source.text.length;
      if (this.#aboveLength > LARGEST_BOARD_FILE) {
        throw new InputError(
          "what stands above the first move is past the limit of 10 MB.",
          this.#placeOf(source),
        );
      }
      this.#skippedAbove++;
      if (kind === "prompt") this.#notePrompt(source);
      else if (kind === "turn") this.#firstTurn = source;
      else this.#above.push(source);
      return undefined;
    }
    const echoed = echoedBoard(withoutLoggerName(this.#above, source.text), this.#file);
    const players = echoed instanceof InputError ? undefined : echoed?.players;
    const names = new Names([
      ...this.#expected,
      ...(Array.isArray(players) ? players.slice(0, MOST_PLAYERS) : []),
    ]);
    const assembler = new Assembler(this.#file, names);
    const turn = this.#firstTurn;
    if (turn) {
      this.#skippedAbove--;
      assembler.add(sentenceIn(turn.text, names, this.#placeOf(turn), true), turn);
    }
    return { names, assembler, echoed };
  }

  /** A prompt is looked at again at the end, when all names are known. */
  #notePrompt(source: TextLine): void {
    const key = withoutCounters(source.text);
    if (this.#prompts.has(key)) return;
    if (this.#prompts.size === MOST_PROMPTS)
      throw unreadable(this.#prompts.values().next().value!, this.#file);
    this.#prompts.set(key, source);
  }
}

/** `expected` are the names that the players are thought to have. */
export function readTranscript(
  lines: Iterable<Line>,
  file: string | undefined,
  expected: readonly string[],
): Transcript {
  const reader = new TranscriptReader(file, expected);
  for (const line of lines) reader.add(line);
  return reader.finish();
}
