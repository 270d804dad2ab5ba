// Puts sentences together, since a program may name a player on one line and tell the roll on another, or twice.
// Each roll is held back, with all that is said after it, until the next roll comes. It then goes one of three ways:
//
//   the next roll tells it again, in full   →  the two are one roll
//   it only echoes a roll told before       →  it is skipped
//   otherwise                               →  it is kept, and if it has no name, gets that of the token that moved
import { MOST_MOVES, tooManyMoves } from "@dicetrace/log";
import type { Names } from "@dicetrace/transcripts";
import { ClaimList } from "./claim-list.ts";
import { type Claim, isVague, type RollClaim, tellsSquare } from "./claims.ts";
import type { Sentence } from "./sentences.ts";

interface HeldRoll {
  roll: RollClaim;
  /** What has been said after it. */
  since: Claim[];
  mayRepeat: Sentence["mayRepeat"];
}

/** A scoreboard has a claim for each player, and no roll has more than this to wait for. */
const MOST_CLAIMS_HELD = 1000;

const isFirm = (claim: Claim) => claim.kind === "roll" || claim.kind === "win" || !isVague(claim);

export class ClaimBuilder {
  readonly claims = new ClaimList();
  /** How many lines tell no move. */
  skipped = 0;

  readonly #file: string | undefined;
  readonly #names: Names;
  readonly #counts = { roll: 0, move: 0 };
  /** What the transcript has shown of its program. Each becomes true once, and stays so. */
  readonly #habits = {
    /** A roll has been told in full, so a bare "Dice: 4" may be an echo. */
    tellsFullRolls: false,
    /** A move came before any roll, so each roll follows its squares. */
    tellsRollsLast: false,
    /** "Moved 4 squares" came before any roll, so it stands for one. */
    tellsDistances: false,
  };
  #held: HeldRoll | undefined;
  #lastKept: RollClaim | undefined;

  constructor(file: string | undefined, names: Names) {
    this.#file = file;
    this.#names = names;
  }

  /** Whether a sentence moves a token by another distance than its roll. */
  contradictsItsRoll({ claims: [first], distance }: Sentence): boolean {
    if (!distance) return false;
    if (first?.kind === "roll") return distance !== first.total;
    const held = this.#held;
    return held !== undefined && !held.since.some(tellsSquare) && distance !== held.roll.total;
  }

  /** Adds one line. */
  add(sentences: readonly Sentence[]): void {
    if (!sentences.some(({ claims }) => claims.some(isFirm))) this.skipped++;
    for (const sentence of sentences) {
      const { claims, mayRepeat } = this.#withDistanceAsRoll(sentence);
      for (const claim of claims) {
        if (claim.kind === "roll")
          this.#hold({ roll: claim, since: [], mayRepeat }, claims.some(tellsSquare));
        else this.#addDetail(claim);
      }
    }
  }

  /** Lets go of the roll that is held. Call it after the last line too. */
  release(): void {
    const held = this.#held;
    if (!held) return;
    this.#held = undefined;
    if (this.#isEcho(held)) this.skipped++;
    else {
      this.#lastKept = { ...held.roll, name: held.roll.name ?? this.#moverAfter(held) };
      this.#count("roll", held.roll);
      this.claims.push(this.#lastKept);
    }
    for (const claim of held.since) this.claims.push(claim);
  }

  get #isBeforeAnyRoll(): boolean {
    return !this.#held && !this.#lastKept;
  }

  #withDistanceAsRoll(sentence: Sentence): Sentence {
    const { claims, distance } = sentence;
    const [move] = claims;
    if (!distance || move?.kind !== "move" || move.to === undefined) return sentence;
    this.#habits.tellsDistances ||= this.#isBeforeAnyRoll;
    const roll: RollClaim = { kind: "roll", line: move.line, name: move.name, total: distance };
    return this.#habits.tellsDistances ? { claims: [roll, ...claims] } : sentence;
  }

  #hold(next: HeldRoll, hasSquares: boolean): void {
    const held = this.#held;
    this.#habits.tellsFullRolls ||= next.mayRepeat !== "any";
    if (!held || !this.#isToldAgain(held, next.roll, hasSquares)) this.release();
    else if (!this.#names.isPronoun(held.roll.name)) next.roll.name ??= held.roll.name;
    this.#held = next;
  }

  #addDetail(claim: Exclude<Claim, RollClaim>): void {
    if (claim.kind === "move" && claim.to !== undefined && !this.#held && !this.#lastKept) {
      this.#habits.tellsRollsLast = true;
      this.#count("move", claim);
    }
    if (this.#held?.since.length === MOST_CLAIMS_HELD) this.release();
    (this.#held?.since ?? this.claims).push(claim);
  }

  /** "Dice: 4", and then "Ann rolled a 4" with its squares, or with the name that was missing. */
  #isToldAgain({ roll, since }: HeldRoll, next: RollClaim, hasSquares: boolean): boolean {
    if (roll.total !== next.total || since.some(isFirm)) return false;
    if (!hasSquares) return roll.name === undefined && next.name !== undefined;
    return (
      roll.name === undefined || this.#names.isPronoun(roll.name) || (next.name ?? roll.name) === roll.name
    );
  }

  #isEcho({ roll, since, mayRepeat }: HeldRoll): boolean {
    const isOfRoller = (claim: Claim) => (claim.name ?? roll.name) === (roll.name ?? claim.name);
    if (since.some((claim) => tellsSquare(claim) && isOfRoller(claim))) return false;
    if (mayRepeat === "any") return this.#habits.tellsFullRolls && !this.#habits.tellsRollsLast;
    const last = this.#lastKept;
    return mayRepeat === "the last" && last?.total === roll.total && (roll.name ?? last.name) === last.name;
  }

  /** A position may be anyone's, so only a move or a jump shows whose roll it was. */
  #moverAfter({ since }: HeldRoll): number | undefined {
    const isMove = (claim: Claim) =>
      claim.name !== undefined && claim.kind !== "position" && tellsSquare(claim);
    return this.#habits.tellsRollsLast ? undefined : since.find(isMove)?.name;
  }

  #count(kind: "roll" | "move", { line }: Claim): void {
    if (++this.#counts[kind] > MOST_MOVES) throw tooManyMoves({ file: this.#file, line });
  }
}
