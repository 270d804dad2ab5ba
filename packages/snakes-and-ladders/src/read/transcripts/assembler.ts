import { InputError, MOST_PLAYERS, quote } from "@dicetrace/engine";
import { MOST_MOVES, tooManyMoves } from "@dicetrace/log";
import type { TextLine } from "../text.ts";
import { type Claim, Claims } from "./claims.ts";
import type { Names } from "./names.ts";
import type { Phrase } from "./phrases.ts";
import type { RollSentence, Sentence, Sequel } from "./sentences.ts";

export const unreadable = ({ text, line }: TextLine, file: string | undefined): InputError =>
  new InputError(
    `${quote(text)} seems to tell a move, but cannot be read. A move is told like "Ann rolled a 4 and moved from 0 to 4"; start any other line with #.`,
    { file, line },
  );

/** A roll that had a line to itself, and waits for the line with its squares. */
interface OpenRoll {
  roll: Claim;
  /** The jumps and wins that were told while it waited. */
  sequels: Claim[];
  /** Whether it is dropped if no squares follow. */
  optional: boolean;
}

const mayBeOne = (name: number | undefined, other: number | undefined) => (name ?? other) === (other ?? name);

function sequelsIn({ jumps, wins }: Phrase, name: number | undefined, line: number): Claim[] {
  const claims = jumps.map(
    ({ from, to, kind }): Claim => ({ kind: "jump", line, name, from, to, jumpKind: kind }),
  );
  return wins ? [...claims, { kind: "win", line, name }] : claims;
}

/** Puts sentences together into claims, since a program may spread one move over several lines. */
export class Assembler {
  readonly claims = new Claims();
  readonly rollers = new Set<number>();
  rolls = 0;
  namedRolls = 0;
  /** How many lines tell no move. */
  skipped = 0;

  readonly #file: string | undefined;
  readonly #names: Names;
  #open: OpenRoll | undefined;
  #lastRoll: Claim | undefined;
  /** Whether a line since the last roll spoke of a jump without saying where it ends. */
  #jumpUnended = false;
  /** Early lines that name no player known so far, by their numbers. */
  readonly #nameless = new Map<number, TextLine>();

  constructor(file: string | undefined, names: Names) {
    this.#file = file;
    this.#names = names;
  }

  add(sentence: Sentence, source: TextLine): void {
    if (sentence.kind === "unreadable") throw unreadable(source, this.#file);
    if (sentence.kind === "roll") this.#roll(sentence, source);
    else if (sentence.kind === "sequel") this.#sequel(sentence, source);
    else if (sentence.kind === "win") {
      this.#close();
      this.claims.push({ kind: "win", line: source.line, name: sentence.name });
    } else {
      this.skipped++;
      if (sentence.kind === "turn") this.#names.announced = sentence.name;
      if (sentence.kind === "jump") this.#jumpUnended = true;
    }
  }

  finish(): void {
    this.#close();
    this.#nameLatecomers();
  }

  #roll(
    { name = this.#names.announced, total, topFace, phrase, alone, optional }: RollSentence,
    source: TextLine,
  ): void {
    const [open, last] = [this.#open, this.#lastRoll];
    const repeats = (earlier?: Claim) => earlier?.total === total && mayBeOne(earlier.name, name);
    if (open?.sequels.length === 0 && !alone && repeats(open.roll)) this.#open = undefined;
    this.#close();
    [this.#names.announced, this.#jumpUnended] = [undefined, false];
    const roll: Claim = { kind: "roll", line: source.line, name, total, topFace };
    if (alone)
      this.#open = {
        roll,
        sequels: [],
        optional: optional === "always" || (optional === "if repeated" && repeats(last)),
      };
    else this.#addMove(roll, phrase, source);
  }

  #sequel(sequel: Sequel, source: TextLine): void {
    const { name, phrase, status } = sequel;
    if (name === undefined && this.rolls <= MOST_PLAYERS) this.#nameless.set(source.line, source);
    if (this.#open?.optional && phrase.move.to === undefined && !phrase.stays) this.#close();
    const open = this.#open;
    if (open && mayBeOne(name, open.roll.name)) this.#goOn(open, sequel, source);
    else if (!status) this.#standAlone(sequel, source);
    else if (!open && this.#isLastRoller(name))
      this.claims.push({ kind: "rest", line: source.line, name, ...phrase.move });
    else this.skipped++;
  }

  #isLastRoller(name = this.#names.announced): boolean {
    return this.#lastRoll !== undefined && mayBeOne(name, this.#lastRoll.name);
  }

  /** Adds a line that no roll waits for. */
  #standAlone({ name, phrase }: Sequel, source: TextLine): void {
    this.#close();
    const [{ line }, last] = [source, this.#lastRoll];
    // A bare "cannot move" tells nothing that can be checked. The turn is then missing, and is assumed.
    const addsNothing =
      name === undefined || phrase.move.to === undefined || (name === last?.name && last.stays);
    if (phrase.stays && addsNothing) this.skipped++;
    else if (phrase.stays) this.#addMove({ kind: "roll", line, name }, phrase, source);
    else if (phrase.jumps.length > 0) this.#addJumps(name, phrase, source);
    else if (this.#jumpUnended && this.#isLastRoller(name))
      this.#addSequels([{ kind: "rest", line, name: name ?? last?.name, ...phrase.move }]);
    else throw unreadable(source, this.#file);
  }

  /** Adds a line to the roll that waits for its squares. */
  #goOn({ roll, sequels }: OpenRoll, { name, subject, phrase }: Sequel, source: TextLine): void {
    const { line } = source;
    roll.name ??= name ?? this.#names.subject(subject, { file: this.#file, line });
    if (phrase.move.from === undefined && phrase.move.to === undefined && !phrase.stays) {
      sequels.push(...sequelsIn(phrase, name, line));
      return;
    }
    this.#open = undefined;
    this.#addMove({ ...roll, squaresLine: line }, phrase, source, sequels);
  }

  /** Gives up waiting for a roll's squares. The judge accepts that only where the roll itself tells enough. */
  #close(): void {
    const open = this.#open;
    this.#open = undefined;
    if (open?.optional && open.sequels.length === 0) this.skipped++;
    else if (open) this.#push(open.roll, open.sequels);
  }

  #addMove(roll: Claim, phrase: Phrase, source: TextLine, earlier: Claim[] = []): void {
    const { move, stays, distance = roll.total } = phrase;
    if (distance !== roll.total && !(distance === 0 && stays)) throw unreadable(source, this.#file);
    const from = move.from ?? (stays ? move.to : undefined);
    this.#push({ ...roll, from, to: move.to, stays }, [
      ...earlier,
      ...sequelsIn(phrase, roll.name, source.line),
    ]);
  }

  #addJumps(name: number | undefined, phrase: Phrase, source: TextLine): void {
    // In "landed on 4 and climbed to 14" the first square is where the jump starts.
    const { from, to } = phrase.move;
    const [first, ...later] = phrase.jumps;
    if (from !== undefined || (to !== undefined && (first!.from ?? to) !== to))
      throw unreadable(source, this.#file);
    const jumps = [{ from: to, ...first }, ...later];
    this.#addSequels(sequelsIn({ ...phrase, jumps }, name, source.line));
  }

  #push(roll: Claim, sequels: readonly Claim[]): void {
    if (++this.rolls > MOST_MOVES) throw tooManyMoves({ file: this.#file, line: roll.line });
    this.#lastRoll = roll;
    this.claims.push(roll);
    if (roll.name !== undefined) {
      this.rollers.add(roll.name);
      this.namedRolls++;
    }
    this.#addSequels(sequels);
  }

  #addSequels(sequels: readonly Claim[]): void {
    for (const claim of sequels) {
      this.claims.push(claim);
      this.#jumpUnended = claim.kind === "jump" && claim.to === undefined;
    }
  }

  /** A line may name a player before that player's first roll. */
  #nameLatecomers(): void {
    const lastLine = [...this.#nameless.keys()].at(-1) ?? 0;
    for (let index = 0; index < this.claims.length; index++) {
      const claim = this.claims.at(index)!;
      if (claim.line > lastLine && claim.kind === "roll") return;
      const source = this.#nameless.get(claim.squaresLine ?? claim.line);
      const name = source && this.#names.mentioned(source.text, { file: this.#file, line: source.line }).name;
      if (!source || name === undefined) continue;
      if (claim.kind === "roll" && claim.name !== name) throw unreadable(source, this.#file);
      this.claims.rename(index, name);
    }
  }
}
