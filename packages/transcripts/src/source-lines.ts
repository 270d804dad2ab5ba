import { InputError } from "@dicetrace/engine";
import type { Line } from "@dicetrace/log";
import { asShown, cleaned, type TextLine } from "./cleaning.ts";

/** A line of a program's output. Its `text` is cleaned, and is empty for a comment. */
export interface SourceLine extends TextLine {
  /** As it looked, with any timestamp and comment. */
  shown: string;
  /** False for a last line that has no line end. */
  ended: boolean;
}

/** The lines that have something on them. */
export function* sourceLines(lines: Iterable<Line>): Generator<SourceLine> {
  for (const { text, number, ended } of lines) {
    const shown = asShown(text);
    if (shown !== "") yield { text: cleaned(shown), shown, line: number, ended };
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
