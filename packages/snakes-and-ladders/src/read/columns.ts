// Boards in CSV with a header. Without one, the rows are read as the lines of any plain board.
import { InputError, quote } from "@dicetrace/engine";
import {
  type TextLine,
  trimmed,
  wholeRows,
  withoutComment,
  withoutRowComment,
  withQuotedCellsMasked,
} from "@dicetrace/transcripts";
import { addJump, type BoardFile, emptyBoardFile, FIELDS, type Field, unknownKey } from "./board-file.ts";

const IGNORED_COLUMNS = [
  "",
  "id",
  "no",
  "index",
  "name",
  "note",
  "notes",
  "comment",
  "comments",
  "remark",
  "remarks",
  "description",
];

function cellsOf(text: string, separator: string): string[] {
  if (separator === " ") return text.trim().split(/\s+/);
  let start = 0;
  return withQuotedCellsMasked(text)
    .split(separator)
    .map(({ length }) => {
      start += length + 1;
      return trimmed(text.slice(start - length - 1, start - 1), " \t'\"");
    });
}

const headingOf = (cell: string) => cell.toLowerCase().replace(/[ _-]?(square|position|pos|cell)$/, "");

function headerIn(line: TextLine): { separator: string; headings: string[] } | undefined {
  const text = withoutComment(line.text);
  if (text.length > 1000) return undefined;
  const separator = [";", "\t", ","].find((each) => text.trim().includes(each)) ?? " ";
  const headings = cellsOf(text, separator).map(headingOf);
  const known = headings.filter((heading) => FIELDS.has(heading)).length;
  const isHeader =
    separator === " "
      ? known === headings.length && known > 1
      : known > 0 && headings.filter(Boolean).length > 1;
  return isHeader && !/\d/.test(text) ? { separator, headings } : undefined;
}

/** The board in a table, or `undefined` if no header stands above the first row of numbers. */
export function readColumns(lines: readonly TextLine[], file: string | undefined): BoardFile | undefined {
  const at = lines.findIndex(
    (line) => headerIn(line) || /^[\s"]{0,80}\d+[\s\d,;"]*$/.test(withoutComment(line.text)),
  );
  const header = lines[at] && headerIn(lines[at]);
  if (!header) return undefined;
  const { separator, headings } = header;
  const fields = headings.map((heading) => FIELDS.get(heading));
  for (const [column, heading] of headings.entries()) {
    const place = { file, line: lines[at]!.line };
    if (!fields[column] && !IGNORED_COLUMNS.includes(heading))
      throw unknownKey(heading, FIELDS.keys(), place);
    if (fields[column] && fields.indexOf(fields[column]) < column)
      throw new InputError(`the column ${quote(heading)} is given twice.`, place);
  }

  const board = emptyBoardFile();
  for (const { text: whole, line } of wholeRows(lines.slice(at + 1), ({ line }) => ({ file, line }))) {
    const text = withoutRowComment(whole);
    if (!/[^\s,;"]/.test(text)) continue;
    const cells = cellsOf(text, separator);
    if (cells.map(headingOf).join() === headings.join()) continue;
    if (cells.slice(headings.length).some(Boolean) || cells.length <= fields.findLastIndex(Boolean)) {
      throw new InputError(`the row ${quote(text)} does not have the header's ${headings.length} columns.`, {
        file,
        line,
      });
    }
    const row = new Map<Field, unknown>();
    for (const [column, field] of fields.entries()) if (field) row.set(field, cells[column]);
    addJump(board, row, undefined, { file, line });
  }
  if (board.jumps.length === 0)
    throw new InputError("no jump stands under this header.", { file, line: lines[at]!.line });
  return board;
}
