// The plain counted form and its relatives: labelled, prompted, with or without counts, and CSV without a header.
// This file decides what each line is. `Sizing`, `Sections` and `Roster` keep and check what the lines say.
import { quote } from "@dicetrace/engine";
import type { JumpKind } from "../../board.ts";
import { HOUSE_RULES } from "../../rules.ts";
import { type BoardFile, emptyBoardFile, unknownKey } from "../board-file.ts";
import { type Entry, isDamagedData, isPrompt, ruleNamed, wrong } from "./entries.ts";
import { Roster } from "./roster.ts";
import { Sections } from "./sections.ts";
import { Sizing } from "./sizing.ts";

const LABELS = ["size", "snakes", "ladders", "players", ...Object.keys(HOUSE_RULES)];
const END_WORD = /\b(head|mouth|start|starting|from|tail|end|ending|foot|bottom|top)\b/i;
const LAST_END = { snake: /\b(tail|end|ending|bottom)\b/i, ladder: /\b(tail|end|ending|top)\b/i };

const kindIn = (entry?: Entry): JumpKind | undefined =>
  entry?.topic === "snake" || entry?.topic === "ladder" ? entry.topic : undefined;

/** One end of a jump on a line of its own: `Snake head: 62`. */
const isHalf = (entry?: Entry) =>
  entry?.numbers.length === 1 && END_WORD.test(entry.label) && !/number of|many|count/i.test(entry.label);

const isJumpLine = (entry?: Entry) =>
  entry !== undefined && entry.topic !== "size" && (entry.numbers.length > 1 || isHalf(entry));

class CountedReader {
  readonly #board = emptyBoardFile();
  readonly #sizing = new Sizing(this.#board);
  readonly #sections = new Sections();
  readonly #roster: Roster;
  readonly #entries: readonly Entry[];
  /** Above a transcript, a program's banners stand among the lines of its board. */
  readonly #echoed: boolean;
  #at = 0;

  constructor(entries: readonly Entry[], echoed: boolean) {
    this.#entries = entries;
    this.#echoed = echoed;
    this.#roster = new Roster(echoed);
  }

  read(bothLists: boolean): BoardFile | undefined {
    for (let entry = this.#entries[0]; entry; entry = this.#entries[++this.#at]) this.#take(entry);
    this.#board.jumps = this.#sections.settle();
    this.#sizing.settle(this.#echoed);
    const players = this.#roster.settle();
    if (bothLists && !this.#sections.bothOpened) return undefined;
    return this.#sizing.given || this.#sections.found ? { ...this.#board, ...players } : undefined;
  }

  /** A name or a house rule may look like anything, so those come first. The rest is told apart by its numbers. */
  #take(entry: Entry): void {
    const { topic, numbers, answer, label, place } = entry;
    // "start: 1" is a house rule above the jumps, and one end of a jump among them.
    const isRule = topic === "rule" && answer !== "" && !(isHalf(entry) && this.#sections.last);
    if (this.#isName(entry)) this.#roster.add(entry);
    else if (isRule) this.#board.rules.push({ name: ruleNamed(label)!, value: answer, place });
    else if (answer === "") this.#heading(entry);
    else if (numbers.length === 0) this.#banner(entry);
    else this.#takeNumbers(entry);
  }

  /** A label says what its numbers are. Without one, a lone number is a count and two are a jump, but for a size on top. */
  #takeNumbers(entry: Entry): void {
    const { topic, numbers, label } = entry;
    const isStray = label !== "" && !topic && !isPrompt(entry) && !isHalf(entry);
    if (isStray) this.#strayLabel(entry);
    else if (topic === "side") this.#sizing.sides.push(entry);
    else if (isHalf(entry)) this.#halves(entry);
    else if (topic === "size" || this.#isUnlabelledSize(entry)) this.#sizing.add(entry);
    else if (numbers.length === 1) this.#count(entry);
    else this.#pairs(entry);
  }

  get #begun(): boolean {
    return this.#sections.last !== undefined || this.#sizing.given || this.#roster.open;
  }

  /** The next line that holds an answer. */
  get #ahead(): Entry | undefined {
    let at = this.#at + 1;
    while (this.#entries[at]?.answer === "") at++;
    return this.#entries[at];
  }

  #isName({ topic, numbers, label, answer, text }: Entry): boolean {
    const isCounted = this.#roster.count !== undefined;
    if (topic === "players") return answer !== "" && (numbers.length === 0 || isCounted);
    // After all the jumps, even "Snake" or "7" is somebody.
    if (label !== "") return this.#sections.bothFull && /^(snake|ladder)s?$/i.test(text);
    if (numbers.length > 0) return this.#sections.bothFull && numbers.length === 1 && isCounted;
    if (!/[\p{L}\p{So}]/u.test(text)) return false;
    const mayBeAPair = /^\d+\W|\W\d+\W+\d/.test(text);
    return this.#roster.open || (this.#sections.mayEnd && !mayBeAPair && !this.#ahead?.numbers.length);
  }

  /** A first line is the size, or rows and columns, if a count or a label of jumps comes next. */
  #isUnlabelledSize({ topic, numbers, answer }: Entry): boolean {
    if (this.#begun || topic || numbers.length > 2 || numbers[0] === 0) return false;
    const [next, afterNext] = this.#entries.slice(this.#at + 1, this.#at + 3);
    const ahead = this.#ahead;
    if (numbers.length === 1) {
      const countFollows = ahead !== undefined && ahead.numbers.length > 0 && !isJumpLine(ahead);
      return countFollows || (ahead !== undefined && kindIn(next) !== undefined && !isPrompt(next!));
    }
    const countFollows = next?.numbers.length === 1 && (next.numbers[0] === 0 || isJumpLine(afterNext));
    return (
      countFollows ||
      /\d ?[x×*] ?\d/i.test(answer) ||
      (kindIn(next) !== undefined && next!.numbers.length < 2)
    );
  }

  #heading(entry: Entry): void {
    const kind = kindIn(entry);
    if (kind) this.#sections.turnTo(entry.place, kind);
    if (kind || entry.topic === "players") this.#roster.open = !kind;
  }

  /** Words that are no name are a title or a banner, if they can be. */
  #banner(entry: Entry): void {
    const { topic, label, answer, text } = entry;
    if (!/[\p{L}\d]/u.test(text)) return;
    const mustBeData = this.#echoed ? this.#begun && /^\d/.test(text) : this.#begun || isDamagedData(text);
    if (mustBeData) throw wrong(entry, `${quote(text)} is neither a count nor a pair of squares.`);
    if (topic === "size" && /size/i.test(label) && !this.#echoed)
      throw wrong(entry, `the size must be a number, not ${quote(answer)}.`);
    if (/\d/.test(text)) this.#sizing.titles.push(entry);
  }

  /** A title may hold numbers, but one word with one number is a key, and a misspelt key must not pass as a title. */
  #strayLabel(entry: Entry): void {
    const isKey = entry.numbers.length === 1 && /^\w+$/.test(entry.label);
    if (!this.#echoed && (this.#begun || isKey)) throw unknownKey(entry.label, LABELS, entry.place);
    this.#sizing.titles.push(entry);
  }

  #count(entry: Entry): void {
    const count = entry.numbers[0]!;
    if (!Number.isInteger(count) || count < 0)
      throw wrong(entry, `the count ${quote(entry.answer)} must be a whole number.`);
    if (entry.topic === "players" || (!kindIn(entry) && this.#countsPlayers(entry))) {
      this.#roster.setCount(entry);
      return;
    }
    this.#sections.openCounted(entry.place, count, kindIn(entry));
    this.#roster.open = false;
  }

  /** Whether a count with no label is that of the players, and not of jumps. */
  #countsPlayers(entry: Entry): boolean {
    const next = this.#ahead;
    const namesFollow = next?.numbers.length === 0;
    if (this.#sections.haveNoCounts && !namesFollow)
      throw wrong(entry, `${quote(entry.text)} is one number, but a jump needs two.`);
    if (!this.#sections.bothOpened) return namesFollow && entry.numbers[0] !== 0;
    if (isJumpLine(next))
      throw wrong(entry, "this count starts a third list of jumps, or a pair lacks a number.");
    return true;
  }

  #pairs(entry: Entry): void {
    const { numbers, label, answer, text } = entry;
    const mayBeSeveral = numbers.length % 2 === 0 && (label !== "" || /[->→(]/.test(answer));
    if (numbers.length > 2 && !mayBeSeveral)
      throw wrong(entry, `${quote(text)} has ${numbers.length} numbers, but a jump has two.`);
    if (/^\d{1,3},0\d\d$/.test(answer))
      throw wrong(entry, `${quote(answer)} could be one number or a pair. Write it without the comma.`);
    if (this.#roster.open && this.#roster.names.length > 0 && !kindIn(entry))
      throw wrong(entry, `the pair ${quote(text)} stands among the players' names.`);
    for (let at = 0; at < numbers.length; at += 2) this.#addJump(entry, numbers[at]!, numbers[at + 1]!);
  }

  #halves(first: Entry): void {
    const second = this.#entries[++this.#at];
    const kind = kindIn(first) ?? this.#sections.last?.kind ?? "ladder";
    const isLast = ({ label }: Entry) => LAST_END[kind].test(label);
    if (!second || !isHalf(second) || isLast(first) === isLast(second) || (kindIn(second) ?? kind) !== kind)
      throw wrong(first, `${quote(first.text)} gives only one end of a jump.`);
    const [from, to] = isLast(first) ? [second, first] : [first, second];
    this.#addJump(first, from.numbers[0]!, to.numbers[0]!);
  }

  #addJump(entry: Entry, from: number, to: number): void {
    this.#sections.turnTo(entry.place, kindIn(entry)).jumps.push({ from, to, place: entry.place });
    this.#roster.open = false;
  }
}

/** The board in these lines, or `undefined` if they give neither a size nor any jumps, or lack one of `bothLists`. */
export function readCounted(
  entries: readonly Entry[],
  { echoed = false, bothLists = false },
): BoardFile | undefined {
  return new CountedReader(entries, echoed).read(bothLists);
}
