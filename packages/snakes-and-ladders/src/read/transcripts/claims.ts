import type { JumpKind } from "../../board.ts";

interface Said {
  line: number;
  /** A number from `Names`. Absent where the line does not say whom it is about. */
  name?: number;
}

export interface RollClaim extends Said {
  kind: "roll";
  total: number;
  /** The highest face, where a line gives several dice one by one. */
  topFace?: number;
}

/** A token went from one square to another, or stayed. */
export interface MoveClaim extends Said {
  kind: "move";
  from?: number;
  to?: number;
  stays?: boolean;
  /** "but needs exactly 2" */
  needs?: number;
}

/** A token took a snake or a ladder. Some lines give neither of its ends. */
export interface JumpClaim extends Said {
  kind: "jump";
  jumpKind?: JumpKind;
  from?: number;
  to?: number;
  /** As in "A ladder! You are at 22": `from` may be either end. */
  eitherEnd?: boolean;
  /** Its words say that it was taken, so it can be wrong even without its ends. */
  isSure?: boolean;
}

/** How a line that was not understood is worded. */
export interface Guess {
  form: "other" | "score" | "name and number" | "scoreboard" | "list of squares";
  /** The same for lines that differ only in their names and numbers. */
  wording: number;
}

/** A token stands on a square. */
export interface PositionClaim extends Said {
  kind: "position";
  square: number;
  /** The last number on a line that was not understood. It may bear a move out, and never counts against one. */
  guessed?: boolean;
  /** It stays when its wording comes to be trusted, and the claim is no longer `guessed`. */
  guess?: Guess;
}

export interface WinClaim extends Said {
  kind: "win";
  /** "Congratulations Ann!" tells a win only once the game is over. */
  isCheer?: boolean;
  /** It has a word for winning, and may announce nothing: "Bo has won 3 games". */
  isUnsure?: boolean;
}

/** What a line may say of a roll, before or after it. */
export type Detail = MoveClaim | JumpClaim | PositionClaim;

/** One thing that a transcript says. */
export type Claim = RollClaim | Detail | WinClaim;

/** The square on which a claim leaves its token, if it names one. */
export const destinationOf = (claim: Detail): number | undefined =>
  claim.kind === "position" ? claim.square : claim.to;

/** Whether it says for sure where a token is or was, or that it stays. */
export const tellsSquare = (claim: Claim): boolean =>
  claim.kind !== "roll" &&
  claim.kind !== "win" &&
  (!isVague(claim) || (claim.kind === "move" && claim.stays === true));

/** Whether it is too vague to be wrong. */
export function isVague(claim: Detail): boolean {
  return claim.kind === "position"
    ? claim.guessed === true
    : claim.from === undefined && claim.to === undefined;
}
