// The plain counted form and its relatives: labelled, prompted, with or without counts, and CSV without a header.
import { counted, InputError, located, type Place, quote } from "@dicetrace/engine";
import type { JumpKind } from "../board.ts";
import { HOUSE_RULES } from "../rules.ts";
import { type BoardFile, emptyBoardFile, setSize, unknownKey } from "./board-file.ts";
import { type Entry, isPrompt, ruleNamed } from "./entries.ts";
import { isFull, jumpsOf, type Section } from "./sections.ts";
import { isDamagedData, sizeInTitle } from "./titles.ts";

const LARGEST_SIDE = 20;
const LABELS = ["size", "snakes", "ladders", "players", ...Object.keys(HOUSE_RULES)];
const END_WORD = /\b(head|mouth|start|starting|from|tail|end|ending|foot|bottom|top)\b/i;

const kindIn = (entry?: Entry): JumpKind | undefined =>
  entry?.topic === "snake" || entry?.topic === "ladder" ? entry.topic : undefined;

/** One end of a jump on a line of its own: `Snake head: 62`. */
const isHalf = (entry?: Entry) =>
  entry?.numbers.length === 1 && END_WORD.test(entry.label) && !/number of|many|count/i.test(entry.label);

const isJumpLine = (entry?: Entry) =>
  entry !== undefined && entry.topic !== "size" && (entry.numbers.length > 1 || isHalf(entry));

const BETWEEN_NAMES = / ?[,;] ?(?:and )?| and | & /i;

function namesOnOneLine(line: string, count: number | undefined): string[] {
  const [names, words] = [line.split(BETWEEN_NAMES), line.split(" ")];
  return names.length === 1 && words.length === count ? words : names;
}

class CountedReader {
  readonly #board = emptyBoardFile();
  readonly #sections: Section[] = [];
  readonly #names: { name: string; place: Place }[] = [];
  readonly #sides: Entry[] = [];
  /** Skipped lines that hold a number. */
  readonly #titles: Entry[] = [];
  readonly #entries: readonly Entry[];
  readonly #file: string | undefined;
  /** Above a transcript, a program's banners stand among the lines of its board. */
  readonly #echoed: boolean;
  #playerCount: Entry | undefined;
  #namesExpected = false;
  #at = 0;

  constructor(entries: readonly Entry[], file: string | undefined, echoed: boolean) {
    this.#entries = entries;
    this.#file = file;
    this.#echoed = echoed;
  }

  read(): BoardFile {
    for (let entry = this.#entries[0]; entry; entry = this.#entries[++this.#at]) this.#take(entry);
    this.#board.jumps = jumpsOf(this.#sections, this.#file);
    this.#settleSize();
    this.#settlePlayers();
    return this.#board;
  }

  #take(entry: Entry): void {
    const { topic, numbers, answer, label } = entry;
    if (this.#isName(entry)) this.#addNames(entry);
    else if (topic === "rule" && answer !== "" && !(isHalf(entry) && this.#sections.length > 0)) {
      this.#board.rules.push({ name: ruleNamed(label)!, value: answer, place: this.#place(entry) });
    } else if (numbers.length === 0) this.#words(entry);
    else if (label !== "" && !topic && !isPrompt(entry) && !isHalf(entry)) this.#strayLabel(entry);
    else if (topic === "size") this.#size(entry);
    else if (topic === "side") this.#sides.push(entry);
    else if (isHalf(entry)) this.#halves(entry);
    else if (numbers.length === 1) this.#number(entry);
    else if (this.#isRowsAndColumns(entry)) this.#size(entry);
    else this.#pairs(entry);
  }

  get #begun(): boolean {
    return (
      this.#sections.length > 0 ||
      this.#board.size !== undefined ||
      this.#sides.length > 0 ||
      this.#namesExpected
    );
  }

  /** The next line that holds an answer. */
  get #ahead(): Entry | undefined {
    let at = this.#at + 1;
    while (this.#entries[at]?.answer === "") at++;
    return this.#entries[at];
  }

  #isName({ topic, numbers, label, answer, text }: Entry): boolean {
    if (topic === "players")
      return answer !== "" && (numbers.length === 0 || this.#playerCount !== undefined);
    const jumpsDone = this.#sections.length >= 2 && this.#sections.every(isFull);
    if (label !== "") return jumpsDone && answer === "" && /^(snake|ladder)s?$/i.test(text);
    if (numbers.length > 0) return numbers.length === 1 && jumpsDone && this.#playerCount !== undefined;
    const last = this.#sections.at(-1);
    const afterJumps =
      last !== undefined && (isFull(last) || last.count === undefined) && !this.#ahead?.numbers.length;
    return (
      /[\p{L}\p{So}]/u.test(text) && (this.#namesExpected || (afterJumps && !/^\d+\W|\W\d+\W+\d/.test(text)))
    );
  }

  #addNames(entry: Entry): void {
    const names = entry.topic === "players" ? entry.answer.split(BETWEEN_NAMES) : [entry.text];
    if (!this.#playerCount && entry.label === "" && / .*(!|\.\.\.)$/.test(entry.text)) {
      if (this.#echoed) return;
      throw new InputError(
        `${quote(entry.text)} may be a name or a remark. Count the players above their names, or start it with #.`,
        this.#place(entry),
      );
    }
    for (const name of names) this.#names.push({ name, place: this.#place(entry) });
    this.#namesExpected = true;
  }

  #words(entry: Entry): void {
    const { answer, text } = entry;
    const kind = kindIn(entry);
    if (answer === "" && entry.topic === "players") this.#namesExpected = true;
    else if (answer === "" && kind) this.#sectionFor(kind, entry);
    else if (answer === "" || !/[\p{L}\d]/u.test(text)) return;
    else if (this.#echoed ? this.#begun && /^\d/.test(text) : this.#begun || isDamagedData(text)) {
      throw new InputError(`${quote(text)} is neither a count nor a pair of squares.`, this.#place(entry));
    } else if (entry.topic === "size" && /size/i.test(entry.label) && !this.#echoed) {
      throw new InputError(`the size must be a number, not ${quote(answer)}.`, this.#place(entry));
    } else if (/\d/.test(text)) this.#titles.push(entry);
  }

  /** A title may hold numbers, but one word with one number is a key, and a misspelt key must not pass as a title. */
  #strayLabel(entry: Entry): void {
    const isKey = entry.numbers.length === 1 && /^\w+$/.test(entry.label);
    if (!this.#echoed && (this.#begun || isKey)) throw unknownKey(entry.label, LABELS, this.#place(entry));
  }

  #size(entry: Entry): void {
    const [rows, columns = 1, ...more] = entry.numbers;
    if (more.length > 0)
      throw new InputError(
        `${quote(entry.answer)} is neither a size nor rows and columns.`,
        this.#place(entry),
      );
    if (/^board \d+$/i.test(entry.text)) this.#titles.push(entry);
    else if (/^\d{1,3},\d00$/.test(entry.answer))
      setSize(this.#board, 1000 * rows! + columns, this.#place(entry));
    else setSize(this.#board, rows! * columns, this.#place(entry));
  }

  #isRowsAndColumns(entry: Entry): boolean {
    if (this.#begun || entry.topic || entry.numbers.length !== 2) return false;
    const [next, afterNext] = [this.#entries[this.#at + 1], this.#entries[this.#at + 2]];
    const countFollows = next?.numbers.length === 1 && (next.numbers[0] === 0 || isJumpLine(afterNext));
    return (
      /\d ?[x×*] ?\d/i.test(entry.answer) ||
      countFollows ||
      (kindIn(next) !== undefined && next!.numbers.length < 2)
    );
  }

  #number(entry: Entry): void {
    const count = entry.numbers[0]!;
    const [kind, next] = [kindIn(entry), this.#ahead];
    const labelFollows = kindIn(this.#entries[this.#at + 1]) && !isPrompt(this.#entries[this.#at + 1]!);
    const isSize =
      !this.#begun &&
      count !== 0 &&
      next !== undefined &&
      (labelFollows || (next.numbers.length > 0 && !isJumpLine(next)));
    const jumpsMayFollow =
      this.#sections.filter((section) => section.count !== undefined || section.kind).length < 2;
    const uncounted =
      this.#sections.length > 0 && this.#sections.every((section) => section.count === undefined);
    const namesFollow = next !== undefined && next.numbers.length === 0;
    if (!Number.isInteger(count) || count < 0) {
      throw new InputError(
        `${quote(entry.answer)} is neither a size nor a count: it must be a whole number.`,
        this.#place(entry),
      );
    }
    if (kind) this.#namesExpected = false;
    if (entry.topic === "players") this.#countPlayers(entry);
    else if (kind) this.#sections.push({ line: entry.line, kind, count, jumps: [] });
    else if (isSize) setSize(this.#board, count, this.#place(entry));
    else if (uncounted && !namesFollow)
      throw new InputError(`${quote(entry.text)} is one number, but a jump needs two.`, this.#place(entry));
    else if (jumpsMayFollow && (count === 0 || !namesFollow))
      this.#sections.push({ line: entry.line, count, jumps: [] });
    else if (isJumpLine(next))
      throw new InputError(
        "this count starts a third list of jumps, or a pair lacks a number.",
        this.#place(entry),
      );
    else this.#countPlayers(entry);
  }

  #countPlayers(entry: Entry): void {
    if (this.#playerCount)
      throw new InputError(
        `the players are counted twice: first on line ${this.#playerCount.line}.`,
        this.#place(entry),
      );
    this.#playerCount = entry;
    this.#namesExpected = true;
  }

  /** The section that a label continues, or a new one. */
  #sectionFor(kind: JumpKind | undefined, { line }: Entry): Section {
    const last = this.#sections.at(-1);
    this.#namesExpected = false;
    if (last && (!kind || last.kind === kind)) return last;
    if (last && !last.kind && last.count && last.jumps.length === 0) return Object.assign(last, { kind });
    // Both counts may come before any pair.
    const waiting = this.#sections.findLast(
      (section) => section.kind === kind && section.count !== undefined && !isFull(section),
    );
    if (waiting) this.#sections.splice(this.#sections.indexOf(waiting), 1);
    this.#sections.push(waiting ?? { line, kind, jumps: [] });
    return this.#sections.at(-1)!;
  }

  #pairs(entry: Entry): void {
    const { numbers, answer, text } = entry;
    const several = entry.label !== "" || /[->→(]/.test(answer);
    if (numbers.length > 2 && (numbers.length % 2 === 1 || !several)) {
      throw new InputError(
        `${quote(text)} has ${numbers.length} numbers, but a jump has two.`,
        this.#place(entry),
      );
    }
    if (/^\d{1,3},0\d\d$/.test(answer)) {
      throw new InputError(
        `${quote(answer)} could be one number or a pair. Write it without the comma.`,
        this.#place(entry),
      );
    }
    if (this.#names.length > 0 && this.#namesExpected && !kindIn(entry)) {
      throw new InputError(`the pair ${quote(text)} stands among the players' names.`, this.#place(entry));
    }
    for (let at = 0; at < numbers.length; at += 2) this.#addJump(entry, numbers[at]!, numbers[at + 1]!);
  }

  #halves(first: Entry): void {
    const second = this.#entries[++this.#at];
    if (!second || !isHalf(second))
      throw new InputError(`${quote(first.text)} gives only one end of a jump.`, this.#place(first));
    const kind = kindIn(first) ?? this.#sections.at(-1)?.kind;
    const endFirst = new RegExp(`\\b(tail|end|ending|${kind === "snake" ? "bottom" : "top"})\\b`, "i").test(
      first.label,
    );
    const [from, to] = endFirst ? [second, first] : [first, second];
    this.#addJump(first, from.numbers[0]!, to.numbers[0]!);
  }

  #addJump(entry: Entry, from: number, to: number): void {
    this.#sectionFor(kindIn(entry), entry).jumps.push({ from, to, place: this.#place(entry) });
  }

  #settleSize(): void {
    const board = this.#board;
    const [rows, columns, extra] = this.#sides;
    if (rows && (!columns || extra))
      throw new InputError("a board needs its rows and its columns, once each.", this.#place(extra ?? rows));
    if (rows && columns) setSize(board, rows.numbers[0]! * columns.numbers[0]!, this.#place(rows));

    for (const title of this.#titles) {
      const size = board.size === undefined ? sizeInTitle(title.text) : undefined;
      if (size !== undefined) setSize(board, size, this.#place(title));
      const reading = size === undefined ? "is skipped as a title" : `is read as a size of ${size} squares`;
      if (size !== undefined || !this.#echoed)
        board.notes.push(located({ ...this.#place(title), message: `${quote(title.text)} ${reading}.` }));
    }

    const side = board.size ?? Infinity;
    const reaches = board.jumps.map(({ from, to }) => Math.max(from, to));
    if (
      side > LARGEST_SIDE ||
      reaches.filter((square) => square > side).length < 3 ||
      reaches.some((square) => square > side ** 2)
    )
      return;
    board.size = side ** 2;
    const message = `${side} is read as the board's side, making ${board.size} squares, because its jumps go beyond square ${side}.`;
    board.notes.push(located({ ...board.sizePlace, message }));
  }

  #settlePlayers(): void {
    const count = this.#playerCount?.numbers[0];
    let names = this.#echoed ? this.#names.slice(0, count) : this.#names;
    if (names.length === 1 && count !== 1)
      names = namesOnOneLine(names[0]!.name, count).map((name) => ({ ...names[0]!, name }));
    if (this.#playerCount && names.length > 0 && names.length !== count && !this.#echoed) {
      const follow = `${counted(names.length, "name")} ${names.length === 1 ? "follows" : "follow"}`;
      throw new InputError(
        `the count of players is ${count}, but ${follow}.`,
        this.#place(this.#playerCount),
      );
    }
    this.#board.players = names.length > 0 ? names.map(({ name }) => name) : count;
    this.#board.playerPlaces =
      names.length > 0
        ? names.map(({ place }) => place)
        : [{ file: this.#file, line: this.#playerCount?.line }];
  }

  #place({ line }: Entry): Place {
    return { file: this.#file, line };
  }

  get found(): boolean {
    return (
      this.#board.size !== undefined ||
      this.#sections.some(({ count, jumps }) => count !== undefined || jumps.length > 0)
    );
  }
}

/** The board in these lines, or `undefined` if they give neither a size nor any jumps. */
export function readCounted(
  entries: readonly Entry[],
  file: string | undefined,
  echoed: boolean,
): BoardFile | undefined {
  const reader = new CountedReader(entries, file, echoed);
  const board = reader.read();
  return reader.found ? board : undefined;
}
