import { canonical, copyOf, type Game, InputError, type Move, recorded, type Setup } from "@dicetrace/engine";
import {
  assertLog,
  FORMAT,
  type Header,
  type Log,
  type LogSource,
  MOST_MOVES,
  tooManyMoves,
  VERSION,
} from "./format.ts";
import { isTooLong } from "./lines.ts";
import { checkNesting } from "./nesting.ts";
import { checksum } from "./sums.ts";

export function headerFor(game: Game, setup: Setup, seed: number | undefined): Header {
  const { id, rulesVersion } = game;
  return {
    format: FORMAT,
    version: VERSION,
    game: id,
    rulesVersion,
    ...(seed !== undefined && { seed }),
    setup: copyOf(setup),
  };
}

/** Turns records into the lines of one log, each with its line end. */
export class LineWriter {
  /** The sum that the next line follows. */
  lastSum: string | null;

  /** `lastSum` continues a log. `null` continues an unsealed one. */
  constructor(lastSum: string | null = "") {
    this.lastSum = lastSum;
  }

  header(header: Header): string {
    return this.#line(header);
  }

  move(move: Move): string {
    if (move.seq > MOST_MOVES) throw tooManyMoves();
    return this.#line(recorded(move));
  }

  #line(record: Header | Move): string {
    const text = canonical(record);
    const sum = this.lastSum === null ? null : checksum(this.lastSum, text);
    const line = sum === null ? text : `${text.slice(0, -1)},"sum":"${sum}"}`;
    if (isTooLong(line)) throw new InputError("a line of this log would be past the limit of 16 MB.");
    checkNesting(line, {});
    this.lastSum = sum;
    return `${line}\n`;
  }
}

/** The lines of a sealed log, each with its line end. */
export function* logLines({ header, moves }: LogSource): Generator<string> {
  const writer = new LineWriter();
  yield writer.header(header);
  for (const move of moves) yield writer.move(move);
}

/** A log as sealed JSON Lines. */
export function writeLog(log: Log): string {
  assertLog(log);
  return [...logLines(log)].join("");
}
