import { InputError, MOST_PLAYERS, quote } from "@dicetrace/engine";
import { type Line, MOST_MOVES, tooManyMoves } from "@dicetrace/log";
import type { BoardFile } from "../board-file.ts";
import { boardIn, LARGEST_BOARD_FILE } from "../boards.ts";
import { type TextLine, withoutCodes, withoutComment, withoutLogging } from "../text.ts";
import { type Claim, Claims } from "./claims.ts";
import { Names } from "./names.ts";
import type { Phrase } from "./phrases.ts";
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

class TranscriptReader {
  readonly #file: string | undefined;
  readonly #expected: readonly string[];
  readonly #claims = new Claims();
  readonly #rollers = new Set<number>();
  readonly #prompts = new Map<string, TextLine>();
  /** The lines above the first move. */
  #above: TextLine[] | undefined = [];
  #aboveLength = 0;
  #names: Names;
  #echoed: Transcript["echoed"];
  #rolls = 0;
  #namedRolls = 0;
  #skipped = 0;
  /** A roll that had a line to itself, and waits for the line with its squares. */
  #open: { claim: Claim; source: TextLine } | undefined;
  #lastRoll: Claim | undefined;
  /** Early lines that name no player known so far, with the claims that they made. */
  readonly #nameless: { source: TextLine; first: number; end: number }[] = [];

  constructor(file: string | undefined, expected: readonly string[]) {
    this.#file = file;
    this.#expected = expected;
    this.#names = new Names(expected);
  }

  add({ text: raw, number: line }: Line): void {
    const text = withoutLogging(withoutComment(withoutCodes(raw)).replace(/\s+/g, " "));
    if (text === "") return;
    const [source, place] = [
      { text, line },
      { file: this.#file, line },
    ];
    if (this.#above && !this.#begins(source)) return;

    const sentence = sentenceIn(text, this.#names, place, true);
    if (sentence.kind === "unreadable") throw this.#unreadable(source);
    if (sentence.kind === "noise" || sentence.kind === "prompt") this.#skip(source, sentence.kind);
    else if (sentence.kind === "sequel") {
      const first = this.#claims.length;
      this.#sequel(sentence.name, sentence.phrase, source);
      if (sentence.name === undefined && this.#rolls <= MOST_PLAYERS)
        this.#nameless.push({ source, first, end: this.#claims.length });
    } else if (this.#open) throw this.#unreadable(this.#open.source);
    else if (sentence.kind === "win") this.#claims.push({ kind: "win", line, name: sentence.name });
    else if (sentence.kind === "roll") {
      const claim: Claim = { kind: "roll", line, name: sentence.name, total: sentence.total };
      if (sentence.alone) this.#open = { claim, source };
      else this.#addRoll(claim, sentence.phrase, source);
    }
  }

  finish(): Transcript {
    const file = this.#file;
    if (this.#open) throw this.#unreadable(this.#open.source);
    this.#nameLatecomers();
    for (const prompt of this.#prompts.values()) {
      const { rest } = this.#names.mentioned(prompt.text, { file, line: prompt.line });
      if (/\d/.test(withoutOwnNumbers(rest))) throw this.#unreadable(prompt);
    }
    if (this.#rolls === 0) {
      throw new InputError(
        'this file is not a log, and it tells no move such as "Ann rolled a 4 and moved from 0 to 4".',
        { file },
      );
    }
    const [claims, names, rollers] = [this.#claims, this.#names.all, [...this.#rollers]];
    return {
      file,
      claims,
      names,
      rollers,
      rolls: this.#namedRolls,
      skipped: this.#skipped,
      echoed: this.#echoed,
    };
  }

  /** A line may name a player before that player's first roll. */
  #nameLatecomers(): void {
    for (const { source, first, end } of this.#nameless) {
      const { name } = this.#names.mentioned(source.text, { file: this.#file, line: source.line });
      for (let index = first; name !== undefined && index < end; index++) {
        const claim = this.#claims.at(index)!;
        if (claim.kind === "roll" && claim.name !== name) throw this.#unreadable(source);
        this.#claims.rename(index, name);
      }
    }
  }

  /** Whether the game begins with this line. If so, the lines above it are read as a board. */
  #begins(source: TextLine): boolean {
    const { kind } = sentenceIn(
      source.text,
      new Names(this.#expected),
      { file: this.#file, line: source.line },
      false,
    );
    if (kind === "noise" || kind === "prompt") {
      this.#skip(source, kind);
      this.#aboveLength += source.text.length;
      if (this.#aboveLength > LARGEST_BOARD_FILE) {
        throw new InputError("what stands above the first move is past the limit of 10 MB.", {
          file: this.#file,
          line: source.line,
        });
      }
      if (kind === "noise") this.#above!.push(source);
      return false;
    }
    this.#echoed = echoedBoard(this.#above!, this.#file);
    this.#above = undefined;
    const players = this.#echoed instanceof InputError ? undefined : this.#echoed?.players;
    if (Array.isArray(players)) this.#names = new Names([...this.#expected, ...players.slice(0, 100)]);
    return true;
  }

  #skip(source: TextLine, kind: "noise" | "prompt"): void {
    this.#skipped++;
    if (kind === "noise" || this.#prompts.has(withoutCounters(source.text))) return;
    if (this.#prompts.size === MOST_PROMPTS) throw this.#unreadable(this.#prompts.values().next().value!);
    this.#prompts.set(withoutCounters(source.text), source);
  }

  #sequel(name: number | undefined, phrase: Phrase, source: TextLine): void {
    const open = this.#open?.claim;
    const { from, to } = phrase.move;
    // A bare "cannot move" tells nothing that can be checked. The turn is then missing, and is assumed.
    const addsNothing =
      name === undefined || to === undefined || (name === this.#lastRoll?.name && this.#lastRoll.stays);
    if (open && (name ?? open.name) === (open.name ?? name)) {
      this.#open = undefined;
      this.#addRoll({ ...open, name: open.name ?? name, squaresLine: source.line }, phrase, source);
    } else if (open) throw this.#unreadable(this.#open!.source);
    else if (phrase.stays && addsNothing) this.#skipped++;
    else if (phrase.stays) this.#addRoll({ kind: "roll", line: source.line, name }, phrase, source);
    else if (phrase.jumps.length === 0) throw this.#unreadable(source);
    else {
      // In "landed on 4 and climbed to 14" the first square is where the jump starts.
      const [first, ...later] = phrase.jumps;
      if (from !== undefined || (to !== undefined && (first!.from ?? to) !== to))
        throw this.#unreadable(source);
      this.#addJumps(name, { ...phrase, jumps: [{ from: to, ...first }, ...later] }, source.line);
    }
  }

  #addRoll(roll: Claim, phrase: Phrase, source: TextLine): void {
    const { move, stays, distance = roll.total } = phrase;
    if (distance !== roll.total && !(distance === 0 && stays)) throw this.#unreadable(source);
    if (++this.#rolls > MOST_MOVES) throw tooManyMoves({ file: this.#file, line: source.line });
    this.#lastRoll = { ...roll, from: move.from ?? (stays ? move.to : undefined), to: move.to, stays };
    this.#claims.push(this.#lastRoll);
    if (roll.name !== undefined) {
      this.#rollers.add(roll.name);
      this.#namedRolls++;
    }
    this.#addJumps(roll.name, phrase, source.line);
  }

  #addJumps(name: number | undefined, { jumps, wins }: Phrase, line: number): void {
    for (const { from, to, kind } of jumps)
      this.#claims.push({ kind: "jump", line, name, from, to, jumpKind: kind });
    if (wins) this.#claims.push({ kind: "win", line, name });
  }

  #unreadable({ text, line }: TextLine): InputError {
    return new InputError(
      `${quote(text)} seems to tell a move, but cannot be read. A move is told like "Ann rolled a 4 and moved from 0 to 4"; start any other line with #.`,
      { file: this.#file, line },
    );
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
