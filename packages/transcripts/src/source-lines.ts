import { InputError } from "@dicetrace/engine";
import type { Line } from "@dicetrace/log";
import { asShown, cleaned, type TextLine } from "./cleaning.ts";

/** A line of a program's output. Its `text` is cleaned, and is empty for a comment. */
export interface SourceLine extends TextLine {
  /** As it looked, with any timestamp and comment. */
  shown: string;
  /** False for a last line that has no line end. */
  ended: boolean;
  /** It tells no move, whatever its words: it is part of a stack trace, say. */
  isNoise: boolean;
}

/** A crash prints the names of the program's functions, with the numbers of their lines. Python adds the line itself. */
const STACK_FRAME =
  /^at [\w.$<>/ ]{1,200}\(.{0,300}\)$|^at \S{1,300}:\d|^(?:Exception in thread|[\w.]{0,200}(?:Error|Exception):)/;
const PYTHON_FRAME = /^File ".{1,300}", line \d/;
/** Any other line that starts with # is a comment. */
const MOVE_OF_A_NUMBER = /^#\d+ (?:rolled|wins)\b/;

/** The lines that have something on them. One that starts with one of `names` is taken as it stands. */
export function* sourceLines(lines: Iterable<Line>, names: readonly string[] = []): Generator<SourceLine> {
  const oddNames = names.map((name) => `${name} `).filter((name) => cleaned(`${name}x`) !== `${name}x`);
  let followsPythonFrame = false;
  for (const { text: raw, number, ended } of lines) {
    const shown = asShown(raw);
    if (shown === "") continue;
    const startsWithName = MOVE_OF_A_NUMBER.test(shown) || oddNames.some((name) => shown.startsWith(name));
    const text = startsWithName ? shown : cleaned(shown);
    const isNoise: boolean = followsPythonFrame || PYTHON_FRAME.test(text) || STACK_FRAME.test(text);
    followsPythonFrame = PYTHON_FRAME.test(text);
    yield { text, shown, line: number, ended, isNoise };
  }
}

/** Where reading stopped. */
export interface Ending {
  last: SourceLine | undefined;
  /** What is wrong with that line. It is an error only if the lines before it have no fault. */
  unread?: InputError;
  /** The unread line is the file's last, and stops in mid-sentence. That is worth only a warning. */
  isCut?: boolean;
}

export const CUT_SHORT = "the file stops in the middle of a move, which is left out.";

/** Reads lines until `read` throws an `InputError` for one. */
export function readUntilRefused(
  sources: Iterable<SourceLine>,
  file: string | undefined,
  read: (source: SourceLine) => void,
  looksCut: (source: SourceLine) => boolean,
): Ending {
  let last: SourceLine | undefined;
  let unread: InputError | undefined;
  for (const source of sources) {
    if (unread) return { last, unread };
    last = source;
    try {
      read(source);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unread = error.line === undefined ? new InputError(error.reason, { file, line: source.line }) : error;
    }
  }
  return { last, unread, isCut: unread && looksCut(last!) };
}
