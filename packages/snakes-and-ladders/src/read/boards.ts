import { InputError } from "@dicetrace/engine";
import { type Content, linesOf, looksLikeLog, peek } from "@dicetrace/log";
import { type TextLine, withoutCodes, withoutComment } from "@dicetrace/transcripts";
import type { BoardFile } from "./board-file.ts";
import { readColumns } from "./columns.ts";
import { entriesOf, withAnswersJoined } from "./plain/entries.ts";
import { readPlain } from "./plain/lone-numbers.ts";
import { readWizardAnswers } from "./plain/wizard-answers.ts";
import { readStructured, structuredPart } from "./structured.ts";

export const LARGEST_BOARD_FILE = 10 * 1024 * 1024;

function withoutClosingBanner(lines: readonly TextLine[]): readonly TextLine[] {
  const isData = ({ text }: TextLine) => /^([\d\]}[{"]|- |\w{1,40}: ?[^!.]{0,9999}$)/.test(text);
  return lines.slice(0, lines.findLastIndex(isData) + 1);
}

/** The board in some lines, in whichever form. `echoed` lines stand above a transcript, among a program's banners. */
export function boardIn(
  lines: readonly TextLine[],
  file: string | undefined,
  echoed: boolean,
): BoardFile | undefined {
  const bare = lines
    .map(({ text, line }) => ({ text: withoutComment(text), line }))
    .filter(({ text }) => /[^\s,;"]/.test(text));
  // In JSON and YAML a # may stand inside a name, and the parser knows comments itself.
  const whole = lines.filter(({ text }) => withoutComment(text).trim() !== "");
  const structured = structuredPart(echoed ? withoutClosingBanner(whole) : whole);
  if (structured) return readStructured(structured, file);
  const table = readColumns(lines, file);
  if (table) return table;
  const entries = withAnswersJoined(bare.flatMap((line) => entriesOf(line, file)));
  return readWizardAnswers(entries, echoed) ?? readPlain(entries, echoed);
}

/** The size is known before any line is kept. The chunks are copied, since they may share one buffer. */
function limited(content: Content, file: string | undefined): Uint8Array[] {
  const whole = typeof content === "string" ? new TextEncoder().encode(content) : content;
  let bytes = 0;
  return Array.from(whole instanceof Uint8Array ? [whole] : whole, (chunk) => {
    bytes += chunk.length;
    if (bytes > LARGEST_BOARD_FILE)
      throw new InputError("this board file is past the limit of 10 MB.", { file });
    return new Uint8Array(chunk);
  });
}

/** Reads a board file by its content. The rules of a legal board are checked later, by `setupFrom`. */
export function readBoard(content: Content, file?: string): BoardFile {
  const all = peek(linesOf(limited(content, file), file), Infinity).first;
  if (/"(rulesVersion|seq)"/.test(all[0]?.text ?? "") && looksLikeLog(all.slice(0, 1))) {
    throw new InputError("this is a log, not a board.", { file });
  }
  const board = boardIn(
    all.map(({ text, number }) => ({ text: withoutCodes(text), line: number })),
    file,
    false,
  );
  if (board) return board;
  throw new InputError(
    `this file ${all.length === 0 ? "is empty" : "gives no size, snake or ladder"}, so it is not a board.`,
    { file },
  );
}
