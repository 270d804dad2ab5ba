// A quoted cell of CSV may hold line breaks, separators and # (RFC 4180).
import { InputError } from "@dicetrace/engine";
import { withoutComment } from "./cleaning.ts";

/** A quote opens a cell only at the cell's start. Inside it, two quotes are one. */
const QUOTED_CELL = /(?<=(?:^|[,;\t]) {0,8})"[^"]*(?:""[^"]*){0,1000}("?)/g;
const MOST_LINES_IN_A_CELL = 100;

/** A row with its quoted cells blanked out, so that what is left is the row's own punctuation. */
export const withQuotedCellsMasked = (row: string): string =>
  row.includes('"') ? row.replace(QUOTED_CELL, (cell) => "_".repeat(cell.length)) : row;

export const withoutRowComment = (row: string): string =>
  row.slice(0, withoutComment(withQuotedCellsMasked(row)).length);

function endsInsideCell(row: string): boolean {
  return row.includes('"') && [...withoutRowComment(row).matchAll(QUOTED_CELL)].at(-1)?.[1] === "";
}

/** The lines, with those of one row joined by a space under the number of the first. */
export function* wholeRows<L extends { text: string }>(
  lines: Iterable<L>,
  placeOf: (line: L) => { file: string | undefined; line: number },
): Generator<L> {
  let open: L | undefined;
  let joined = 0;
  for (const line of lines) {
    const row = open ? { ...open, text: `${open.text} ${line.text}` } : line;
    open = endsInsideCell(row.text) ? row : undefined;
    joined = open ? joined + 1 : 0;
    if (!open) yield row;
    else if (joined === MOST_LINES_IN_A_CELL) break;
  }
  if (open) throw new InputError("a quoted cell begins on this line, and no quote closes it.", placeOf(open));
}
