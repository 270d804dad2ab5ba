import { InputError } from "@dicetrace/engine";
import { LONGEST_LINE } from "./format.ts";

/** A file's content: whole, or as chunks that may share one buffer. */
export type Content = string | Uint8Array | Iterable<Uint8Array>;

export interface Line {
  text: string;
  /** From 1. */
  number: number;
  /** False for a last line that has no line end. */
  ended: boolean;
}

const LF = 10;
const CR = 13;
const CHUNK = 64 * 1024;

function* slices(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK) yield bytes.subarray(at, at + CHUNK);
}

const split = (text: string) => text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");

export const isTooLong = (line: string): boolean =>
  line.length * 3 > LONGEST_LINE &&
  (line.length > LONGEST_LINE || new TextEncoder().encode(line).length > LONGEST_LINE);

const tooLong = (file: string | undefined, line: number) =>
  new InputError("this line is past the limit of 16 MB.", { file, line });

function* linesOfText(whole: string, file: string | undefined): Generator<Line> {
  const texts = split(whole);
  for (let number = 1; number <= texts.length; number++) {
    const text = texts[number - 1]!;
    const ended = number < texts.length;
    if (isTooLong(text)) throw tooLong(file, number);
    if (ended || text !== "") yield { text, number, ended };
  }
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0]!;
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Tells UTF-16 from a file's first four bytes, with or without a byte order mark. */
export function utf16Encoding([a, b, c, d]: Uint8Array): string | undefined {
  if ((a === 0xff && b === 0xfe) || (a && c && b === 0 && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (b && d && a === 0 && c === 0)) return "utf-16be";
  return undefined;
}

function* withoutUtf16(chunks: Iterable<Uint8Array>): Generator<Uint8Array> {
  let opening: Uint8Array | undefined = new Uint8Array();
  let decoder: TextDecoder | undefined;
  for (let chunk of chunks) {
    if (opening) {
      opening = joined([opening, chunk]);
      if (opening.length < 4) continue;
      const encoding = utf16Encoding(opening);
      decoder = encoding ? new TextDecoder(encoding) : undefined;
      chunk = opening;
      opening = undefined;
    }
    yield decoder ? new TextEncoder().encode(decoder.decode(chunk, { stream: true })) : chunk;
  }
  if (opening) yield opening;
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Text that is not UTF-8 was most likely saved by Windows in its Western code page. */
function decodeLine(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    // Without `stream`, Node 20 takes a short cut that reads Latin-1, which lacks the curly quotes and the dashes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

function decodeLines(bytes: Uint8Array): string[] {
  try {
    return split(utf8.decode(bytes));
  } catch {
    const lines: string[] = [];
    let start = 0;
    for (let at = 0; at <= bytes.length; at++) {
      if (at < bytes.length && bytes[at] !== LF && bytes[at] !== CR) continue;
      lines.push(decodeLine(bytes.subarray(start, at)));
      if (bytes[at] === CR && bytes[at + 1] === LF) at++;
      start = at + 1;
    }
    return lines;
  }
}

const isLineEnd = (byte: number): boolean => byte === LF || byte === CR;

/** A file's lines, whatever its encoding and line ends, holding no more than a chunk and a line at a time. */
export function linesOf(content: Content, file?: string): Iterable<Line> {
  if (typeof content === "string") return linesOfText(content, file);
  return linesOfChunks(content instanceof Uint8Array ? slices(content) : content, file);
}

function* linesOfChunks(chunks: Iterable<Uint8Array>, file: string | undefined): Generator<Line> {
  let number = 0;
  let held: Uint8Array[] = [];
  let heldBytes = 0;
  let afterCR = false;
  for (const whole of withoutUtf16(chunks)) {
    if (whole.length === 0) continue;
    const chunk: Uint8Array = afterCR && whole[0] === LF ? whole.subarray(1) : whole;
    afterCR = whole.at(-1) === CR;
    const firstEnd = chunk.findIndex(isLineEnd);
    if (heldBytes + (firstEnd < 0 ? chunk.length : firstEnd) > LONGEST_LINE) {
      throw tooLong(file, number + 1);
    }
    const rest = chunk.findLastIndex(isLineEnd) + 1;
    if (rest > 0) {
      const texts = decodeLines(joined([...held, chunk.subarray(0, rest)]));
      texts.pop();
      held = [];
      heldBytes = 0;
      for (const text of texts) yield { text, number: ++number, ended: true };
    }
    held.push(new Uint8Array(chunk.subarray(rest)));
    heldBytes += chunk.length - rest;
  }
  if (heldBytes > 0) yield { text: decodeLine(joined(held)), number: number + 1, ended: false };
}

export const isBlank = ({ text }: Line): boolean => !/\S/.test(text);

/** Looks at the first lines that are not blank, and gives all lines back unread. */
export function peek(lines: Iterable<Line>, count: number): { first: Line[]; lines: Iterable<Line> } {
  const rest = lines[Symbol.iterator]();
  const first: Line[] = [];
  while (first.length < count) {
    const next = rest.next();
    if (next.done) break;
    if (!isBlank(next.value)) first.push(next.value);
  }
  let given = 0;
  const next = () => (given < first.length ? { done: false as const, value: first[given++]! } : rest.next());
  return { first, lines: { [Symbol.iterator]: () => ({ next, return: rest.return?.bind(rest) }) } };
}

/** Lines as plain text again, with their numbers and a torn end as they were. */
export const textOf = (lines: Iterable<Line>): string =>
  Array.from(lines, ({ text, ended }) => (ended ? `${text}\n` : text)).join("");
