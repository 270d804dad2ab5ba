import {
  canonical,
  checkOptions,
  copyOf,
  InputError,
  isRecord,
  type Move,
  type Place,
  quote,
} from "@dicetrace/engine";
import {
  assertLog,
  type Header,
  type Log,
  LogDamage,
  type LogSource,
  MOST_MOVES,
  tooManyMoves,
  VERSION,
} from "./format.ts";
import { isBlank, type Line, linesOf, peek } from "./lines.ts";
import { type Migration, migrationFrom, refuseNewerFormat } from "./migrations.ts";
import { checkNesting } from "./nesting.ts";
import { headerProblem, moveProblem } from "./records.ts";
import { Repeats } from "./repeats.ts";
import { checksum, SUM_AT_END, sumAsWritten } from "./sums.ts";

export interface ReadOptions {
  /** The name to use in messages. */
  file?: string;
  /** Read a log that was edited by hand. */
  ignoreSums?: boolean;
}

export interface ReaderOptions extends ReadOptions {
  /** Sees the header before its sum is checked, and may refuse a log from a later release. */
  screen?(header: Record<string, unknown>, place: Place): void;
  /** One for many logs, whose lines may repeat each other's. */
  repeats?: Repeats;
}

type LogRecord = Record<string, unknown>;

const SIGN_OF_A_LOG =
  /^\W{0,4}format"\s*:\s*"dicetrace"|"rulesVersion"\s*:|"seq"\s*:.*"faces"|"faces"\s*:.*"seq"/;

/** Whether a file's first two lines are those of a log, even a damaged one. */
export const looksLikeLog = (first: readonly Line[]): boolean =>
  first.some(({ text }) => SIGN_OF_A_LOG.test(text.slice(0, 1000)) || text.includes('"dicetrace"'));

/** A tool such as jq may have made one array of a log's records, or spread each over several lines. */
export function refuseLogAsArray(first: readonly Line[], file: string | undefined): void {
  const opening = first.map(({ text }) => text.slice(0, 1000).trim()).join("\n");
  if (!/^(?:\[\s*\{|\{\n)/.test(opening) || !/"format"\s*:\s*"dicetrace"/.test(opening)) return;
  throw new InputError(
    "a log is JSON Lines: one record on each line, with no array around them. Undo that with jq -c '.[]', or jq -c . where there is no array.",
    { file },
  );
}

function parsed(text: string): LogRecord | undefined {
  try {
    const value: unknown = JSON.parse(text.trim());
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Reads a log line by line. Damage is thrown when it is reached, so the moves before it can be used. */
export class LogReader implements LogSource {
  readonly header: Header;
  readonly sealed: boolean;
  /** Can be gone through once. Leaving a loop over it early keeps the rest for a later loop. Do not change them: they share parts. */
  readonly moves: Iterable<Move> = { [Symbol.iterator]: () => ({ next: () => this.#next() }) };
  readonly place: { file: string | undefined; line: number };
  /** The number of a torn last line, once the moves have been read. */
  torn: number | undefined;
  /** The sum that the next line must follow. */
  lastSum = "";

  readonly #lines: Iterator<Line>;
  readonly #ignoreSums: boolean;
  readonly #migrate: Migration;
  readonly #repeats: Repeats;
  #seq = 0;

  constructor(source: Iterable<Line>, { file, ignoreSums = false, screen, repeats }: ReaderOptions = {}) {
    const { first, lines } = peek(source, 2);
    const [line, second] = first;
    if (!line) throw new InputError("this file is empty, so it is not a log.", { file });
    this.place = { file, line: line.number };
    refuseLogAsArray(looksLikeLog(first) ? first : peek(lines, 300).first, file);
    if (!looksLikeLog(first)) {
      throw new InputError('this is not a log: a log starts with {"format":"dicetrace",…}.', this.place);
    }
    this.#lines = lines[Symbol.iterator]();
    this.#lines.next();
    this.#ignoreSums = ignoreSums;

    const record = this.#record(line);
    if (!record) throw new InputError("this log stops inside its header, so it holds no game.", this.place);
    if ("seq" in record && !("format" in record))
      throw this.#damage("the header is missing: this line is a move.");
    refuseNewerFormat(record.version, this.place);
    screen?.(record, this.place);
    this.sealed = "sum" in record || (second !== undefined && "sum" in (parsed(second.text) ?? {}));
    const { sum: _sum, ...header } = record;
    this.#checkSum(record, line.text);
    const problem = headerProblem(header);
    if (problem) throw this.#damage(`in the header, ${problem}`);
    this.#migrate = migrationFrom(header.version as number);
    // In another version the same text may mean another move.
    this.#repeats = repeats && header.version === VERSION ? repeats : new Repeats();
    this.header = this.#migrate(header) as unknown as Header;
  }

  #next(): IteratorResult<Move> {
    for (let next = this.#lines.next(); !next.done; next = this.#lines.next()) {
      if (isBlank(next.value)) continue;
      this.place.line = next.value.number;
      this.#seq++;
      const move = this.#asWritten(next.value) ?? this.#move(next.value);
      if (move) return { done: false, value: move };
      this.torn = next.value.number;
    }
    return { done: true, value: undefined };
  }

  /** A line's record, or `undefined` if the line is torn. */
  #record({ text, ended }: Line): LogRecord | undefined {
    checkNesting(text, this.place);
    const record = parsed(text);
    if (!record && ended) throw this.#damage("this line is not a JSON object: it was changed or cut.");
    return record;
  }

  /** The quick way, for a line that stands byte for byte as a writer sealed it, with the right number. */
  #asWritten(line: Line): Move | undefined {
    const { text } = line;
    const start = `{"seq":${this.#seq},`;
    if (!this.sealed || this.#seq > MOST_MOVES || !text.startsWith(start)) return undefined;
    const sum = sumAsWritten(this.lastSum, text);
    if (sum === undefined) return undefined;
    const middle = text.slice(start.length, -SUM_AT_END);
    const repeated = this.#repeats.recall(middle, this.#seq);
    const move = repeated ?? this.#move(line, sum);
    if (move && !repeated) this.#repeats.remember(middle, move);
    if (move) this.lastSum = sum;
    return move;
  }

  /** The move on a line, or `undefined` if the line is torn. `checked` is its sum, if that is known to be right. */
  #move(line: Line, checked?: string): Move | undefined {
    const record = this.#record(line);
    if (!record) return undefined;
    if (this.#seq > MOST_MOVES) throw tooManyMoves(this.place);
    if ("format" in record)
      throw this.#damage("this line is a second header: a line is repeated, or two logs were joined.");
    if (typeof record.seq === "number" && record.seq !== this.#seq) {
      const cause = record.seq > this.#seq ? "missing" : "repeated";
      throw this.#damage(
        `move ${this.#seq} should be here, but this is move ${record.seq}: a line is ${cause}, changed or out of order.`,
      );
    }
    if (checked === undefined) this.#checkSum(record, line.text);
    const current = this.#migrate(record);
    const problem = moveProblem(current);
    if (problem) throw this.#damage(`this is not a move: ${problem}`);
    const { seq, command, faces, events } = current as unknown as Move;
    return { seq, command, faces, events };
  }

  #checkSum(record: LogRecord, text: string): void {
    const previous = this.lastSum;
    const { sum } = record;
    this.lastSum = typeof sum === "string" ? sum : "";
    if (this.#ignoreSums) return;
    const advice = "If you edited it on purpose, pass --ignore-sums.";
    if ((sum !== undefined) !== this.sealed) {
      throw this.#damage(
        `this line has ${this.sealed ? "no sum, though others do" : "a sum, though others do not"}. ${advice}`,
      );
    }
    if (!this.sealed || sumAsWritten(previous, text) !== undefined) return;
    if (sum !== checksum(previous, canonical({ ...record, sum: undefined }))) {
      throw this.#damage(`this line does not match its sum: it was changed. ${advice}`);
    }
  }

  #damage(reason: string): LogDamage {
    return new LogDamage(reason, this.place, this.#seq);
  }
}

export interface ReadLog extends Log {
  /** Whether the lines carry sums. */
  sealed: boolean;
  /** The number of a last line that was cut short and left out, or `null`. */
  torn: number | null;
}

export const isLogText = (value: unknown): value is string | Uint8Array =>
  typeof value === "string" || ArrayBuffer.isView(value);

/** Reads a whole log. Throws an error that names the line if it is damaged. */
export function readLog(content: string | Uint8Array, options: ReadOptions = {}): ReadLog {
  if (!isLogText(content))
    throw new InputError(`readLog takes a log's text or bytes, not ${quote(content)}.`);
  checkOptions("readLog", options, ["file", "ignoreSums"]);
  const reader = new LogReader(linesOf(content, options.file), options);
  const moves = Array.from(reader.moves, copyOf);
  return { header: reader.header, moves, sealed: reader.sealed, torn: reader.torn ?? null };
}

/** A log, or the text or bytes of one, which are then read as they are needed. */
export type LogInput = Log | string | Uint8Array;

export function sourceOf(log: LogInput): LogSource {
  if (isLogText(log)) return new LogReader(linesOf(log));
  assertLog(log);
  return log;
}
