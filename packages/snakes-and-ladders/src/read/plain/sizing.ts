import { located, quote } from "@dicetrace/engine";
import { type BoardFile, setSize } from "../board-file.ts";
import { type Entry, wrong } from "./entries.ts";

const LARGEST_SIDE = 20;
const JUMPS_BEYOND_A_SIDE = 3;

/** The size in a sentence such as "The board has 64 cells" or "8x8 board". */
function sizeInTitle(text: string): number | undefined {
  const [, rows, columns] = /\b(\d{1,3}) ?[x×] ?(\d{1,3})\b/i.exec(text) ?? [];
  if (columns) return Number(rows) * Number(columns);
  const [, before, after] =
    /\b(\d{1,6})[ -](?:squares?|cells?|tiles?)\b|\bsize\D{1,12}(\d{1,6})\b/i.exec(text) ?? [];
  return (before ?? after) === undefined ? undefined : Number(before ?? after);
}

/** Gives a plain board its size, from whichever lines speak of it. */
export class Sizing {
  /** Lines that give the rows or the columns alone. */
  readonly sides: Entry[] = [];
  /** Skipped lines that hold a number. */
  readonly titles: Entry[] = [];
  readonly #board: BoardFile;

  constructor(board: BoardFile) {
    this.#board = board;
  }

  get given(): boolean {
    return this.#board.size !== undefined || this.sides.length > 0;
  }

  /** Takes a count of squares, or rows and columns. */
  add(entry: Entry): void {
    const { numbers, answer, text, place } = entry;
    const [first = 0, second = 1] = numbers;
    if (numbers.length > 2) throw wrong(entry, `${quote(answer)} is neither a size nor rows and columns.`);
    const hasThousands = /^\d{1,3},\d00$/.test(answer);
    if (/^board \d+$/i.test(text)) this.titles.push(entry);
    else setSize(this.#board, hasThousands ? 1000 * first + second : first * second, place);
  }

  /** Call it once the board has its jumps. `quiet` leaves out the notes on skipped titles. */
  settle(quiet: boolean): void {
    const board = this.#board;
    const [rows, columns, extra] = this.sides;
    if (rows && (!columns || extra))
      throw wrong(extra ?? rows, "a board needs its rows and its columns, once each.");
    if (rows && columns) setSize(board, rows.numbers[0]! * columns.numbers[0]!, rows.place);

    for (const { text, place } of this.titles) {
      const size = board.size === undefined ? sizeInTitle(text) : undefined;
      if (size !== undefined) setSize(board, size, place);
      const reading = size === undefined ? "is skipped as a title" : `is read as a size of ${size} squares`;
      if (size !== undefined || !quiet)
        board.notes.push(located({ ...place, message: `${quote(text)} ${reading}.` }));
    }
    if (board.size !== undefined && board.size <= LARGEST_SIDE) this.#squareIfSide(board.size);
  }

  #squareIfSide(side: number): void {
    const board = this.#board;
    const beyond = board.jumps.map(({ from, to }) => Math.max(from, to)).filter((square) => square > side);
    if (beyond.length < JUMPS_BEYOND_A_SIDE || beyond.some((square) => square > side ** 2)) return;
    board.size = side ** 2;
    const message = `${side} is read as the board's side, making ${board.size} squares, because its jumps go beyond square ${side}.`;
    board.notes.push(located({ ...board.sizePlace, message }));
  }
}
