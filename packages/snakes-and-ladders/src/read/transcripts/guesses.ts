// A line that is not understood may still say where a token is. The game shows which wordings do.
import { sum } from "@dicetrace/engine";
import type { Names } from "@dicetrace/transcripts";
import type { SnakesMove } from "../../types.ts";
import type { Claim, Guess, PositionClaim } from "./claims.ts";
import * as cues from "./cues.ts";
import { originOf, restOf, squaresOf } from "./journey.ts";

const LONGEST_WORDING = 400;

const hashOf = (text: string) =>
  [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.codePointAt(0)!) & 0x3fffffff, 0);

function formOf(words: string, numbers: number, claims: readonly Claim[]): Guess["form"] {
  if (numbers !== claims.length) return "other";
  if (claims.length > 1 && cues.LIST_OF_SQUARES.test(words)) return "list of squares";
  if (claims.length > 1) return cues.SCOREBOARD.test(words) ? "scoreboard" : "other";
  if (words === "" && claims[0]!.name !== undefined) return "name and number";
  return cues.SCORE.test(words) ? "score" : "other";
}

/** How a line with these claims is worded, whoever and whatever numbers it has. */
export function guessFor(text: string, claims: readonly Claim[], names: Names): Guess {
  const rest = names.withoutNames(text.slice(0, LONGEST_WORDING)).replace(cues.COUNTERS, " ").toLowerCase();
  const words = (rest.match(/\p{L}+/gu) ?? []).join(" ");
  const form = formOf(words, rest.match(/\d+/g)?.length ?? 0, claims);
  return { form, wording: hashOf(`${form} ${words}`) };
}

/** What one game has shown of its wordings. One that is trusted counts against a move, like any other square. */
export class Wordings {
  readonly #trusted = new Set<number>();
  readonly #haveAgreed = new Set<number>();
  readonly #haveDiffered = new Set<number>();

  get trustsAny(): boolean {
    return this.#trusted.size > 0;
  }

  trusts({ form, wording }: Guess): boolean {
    return form === "list of squares" || this.#trusted.has(wording);
  }

  /** Whether such a line is too like a square to be skipped where nothing else tells one. */
  mayTellSquare({ form, wording }: Guess): boolean {
    return form !== "other" || this.#haveAgreed.has(wording);
  }

  /** Gives whether a wording has come to be trusted. `toldElsewhere`: lines that are understood place the token. */
  learnFrom(move: SnakesMove, guesses: readonly PositionClaim[], toldElsewhere: boolean): boolean {
    const known = this.#trusted.size;
    for (const claim of guesses) {
      const { wording } = claim.guess!;
      const agrees = claim.square === restOf(move);
      (agrees ? this.#haveAgreed : this.#haveDiffered).add(wording);
      if (this.#earnsTrust(claim, move, toldElsewhere)) this.#trusted.add(wording);
    }
    return this.#trusted.size > known;
  }

  #earnsTrust({ square, guess }: PositionClaim, move: SnakesMove, toldElsewhere: boolean): boolean {
    const followsToken = square === restOf(move) && square !== originOf(move);
    const isOnItsWay = square !== originOf(move) && squaresOf(move).includes(square);
    // From the start, a line that repeats the roll gives the square too.
    const mayBeRoll = square === sum(move.faces);
    switch (guess!.form) {
      case "list of squares":
        return true;
      case "scoreboard":
        return followsToken || !toldElsewhere;
      case "name and number":
        return toldElsewhere ? followsToken && !mayBeRoll : isOnItsWay;
      case "score":
        return isOnItsWay && !toldElsewhere;
      case "other":
        return followsToken && !toldElsewhere && !mayBeRoll && !this.#haveDiffered.has(guess!.wording);
    }
  }
}
