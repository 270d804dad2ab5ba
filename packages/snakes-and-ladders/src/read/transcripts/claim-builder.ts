import { MOST_MOVES, tooManyMoves } from "@dicetrace/log";
import type { Names } from "@dicetrace/transcripts";
import { ClaimList } from "./claim-list.ts";
import { type Claim, isVague, type RollClaim } from "./claims.ts";
import type { Sentence } from "./sentences.ts";

/** A roll, and what has been said since. It is held back while later lines may still name it or repeat it. */
interface OpenRoll {
  roll: RollClaim;
  since: Claim[];
  mayRepeat: Sentence["mayRepeat"];
}

/** A scoreboard has a claim for each player, and no roll has more than this to wait for. */
const MOST_CLAIMS_HELD = 1000;

const isFirm = (claim: Claim) => claim.kind === "roll" || claim.kind === "win" || !isVague(claim);

const isSquare = (claim: Claim) =>
  claim.kind !== "roll" &&
  claim.kind !== "win" &&
  (!isVague(claim) || (claim.kind === "move" && claim.stays === true));

/** Puts sentences together, since a program may name a player on one line and tell the roll on another, or twice. */
export class ClaimBuilder {
  readonly claims = new ClaimList();
  tellsPositions = false;
  /** How many lines tell no move. */
  skipped = 0;

  readonly #file: string | undefined;
  readonly #names: Names;
  readonly #rollers = new Set<number>();
  readonly #movers = new Set<number>();
  #rolls = 0;
  #namedRolls = 0;
  #moves = 0;
  #open: OpenRoll | undefined;
  #lastRoll: RollClaim | undefined;
  /** Whether some roll has been told in full, so that a bare "Dice: 4" may be an echo. */
  #hasFullRolls = false;
  /** Whether each roll follows the line with its squares. */
  #rollsComeLast = false;
  #rollsAreDistances = false;
  #namesWinner = false;
  #endsWithCheer = false;

  constructor(file: string | undefined, names: Names) {
    this.#file = file;
    this.#names = names;
  }

  get tellsRolls(): boolean {
    return this.#rolls > 0;
  }

  get tellsWin(): boolean {
    return this.#namesWinner || this.#endsWithCheer;
  }

  get tellsMoves(): boolean {
    return this.#rolls > 0 || this.#moves > 0 || this.#movers.size > 0;
  }

  /** Who takes turns: those who roll, or where most rolls have no name, those whose tokens are spoken of. */
  get cast(): { rollers: number[]; namedTurns: number } {
    if (this.#namedRolls > 0 && this.#namedRolls * 2 >= this.#rolls)
      return { rollers: [...this.#rollers], namedTurns: this.#namedRolls };
    return {
      rollers: [...new Set([...this.#movers, ...this.#rollers])],
      namedTurns: Math.max(this.#moves, this.#rolls),
    };
  }

  /** Adds one line. Gives false, and adds nothing, if it cannot be read. */
  add(sentences: readonly Sentence[]): boolean {
    if (sentences.some((sentence) => sentence.unreadable || this.#contradictsItsRoll(sentence))) return false;
    if (!sentences.some(({ claims }) => claims.some(isFirm))) this.skipped++;
    for (const sentence of sentences) {
      const { claims, mayRepeat } = this.#withDistanceAsRoll(sentence);
      for (const claim of claims) {
        if (claim.kind === "roll")
          this.#startRoll({ roll: claim, since: [], mayRepeat }, claims.some(isSquare));
        else this.#addDetail(claim);
      }
    }
    return true;
  }

  finish(): void {
    this.#close();
  }

  /** A program that tells no rolls may still say how far each move goes. */
  #withDistanceAsRoll(sentence: Sentence): Sentence {
    const { claims, distance } = sentence;
    const [move] = claims;
    if (!distance || move?.kind !== "move" || move.to === undefined) return sentence;
    this.#rollsAreDistances ||= !this.#open && this.#rolls === 0;
    const roll: RollClaim = { kind: "roll", line: move.line, name: move.name, total: distance };
    return this.#rollsAreDistances ? { claims: [roll, ...claims] } : sentence;
  }

  #contradictsItsRoll({ claims: [first], distance }: Sentence): boolean {
    const roll = first?.kind === "roll" ? first : this.#open?.roll;
    const isAfterItsMove = roll !== first && this.#open?.since.some(isSquare);
    return (
      distance !== undefined &&
      distance !== 0 &&
      roll !== undefined &&
      !isAfterItsMove &&
      distance !== roll.total
    );
  }

  #startRoll(next: OpenRoll, hasSquares: boolean): void {
    const open = this.#open;
    this.#endsWithCheer = false;
    this.#hasFullRolls ||= next.mayRepeat !== "any";
    if (open && !open.since.some(isFirm) && open.roll.total === next.roll.total) {
      const isNameless = open.roll.name === undefined || this.#names.isPronoun(open.roll.name);
      const isToldAgain = hasSquares
        ? isNameless || (next.roll.name ?? open.roll.name) === open.roll.name
        : open.roll.name === undefined && next.roll.name !== undefined;
      if (isToldAgain) this.#open = undefined;
      if (isToldAgain && !isNameless) next.roll.name ??= open.roll.name;
    }
    this.#close();
    this.#open = next;
  }

  #addDetail(claim: Exclude<Claim, RollClaim>): void {
    if (claim.kind === "win" && claim.isCheer) this.#endsWithCheer = true;
    else this.#namesWinner ||= claim.kind === "win";
    if (claim.kind !== "win" && !isVague(claim)) {
      this.tellsPositions ||= claim.kind === "position";
      if (claim.name !== undefined) this.#movers.add(claim.name);
      if (claim.kind === "move" && claim.to !== undefined) {
        this.#rollsComeLast ||= !this.#open && this.#rolls === 0;
        if (++this.#moves > MOST_MOVES && !this.tellsRolls)
          throw tooManyMoves({ file: this.#file, line: claim.line });
      }
    }
    if (this.#open?.since.length === MOST_CLAIMS_HELD) this.#close();
    if (this.#open) this.#open.since.push(claim);
    else this.claims.push(claim);
  }

  #isEcho({ roll, since, mayRepeat }: OpenRoll): boolean {
    if (since.some((claim) => isSquare(claim) && (claim.name ?? roll.name) === (roll.name ?? claim.name)))
      return false;
    if (mayRepeat === "any") return this.#hasFullRolls && !this.#rollsComeLast;
    const last = this.#lastRoll;
    return mayRepeat === "the last" && last?.total === roll.total && (roll.name ?? last.name) === last.name;
  }

  /** A roll without a name is that of the next token to move. A position may be anyone's. */
  #ownerOf({ since }: OpenRoll): number | undefined {
    if (this.#rollsComeLast) return undefined;
    return since.find((claim) => claim.name !== undefined && claim.kind !== "position" && isSquare(claim))
      ?.name;
  }

  #close(): void {
    const open = this.#open;
    if (!open) return;
    this.#open = undefined;
    if (this.#isEcho(open)) this.skipped++;
    else this.#addRoll({ ...open.roll, name: open.roll.name ?? this.#ownerOf(open) });
    for (const claim of open.since) this.claims.push(claim);
  }

  #addRoll(roll: RollClaim): void {
    if (++this.#rolls > MOST_MOVES) throw tooManyMoves({ file: this.#file, line: roll.line });
    this.#lastRoll = roll;
    this.claims.push(roll);
    if (roll.name === undefined) return;
    this.#rollers.add(roll.name);
    this.#namedRolls++;
  }
}
