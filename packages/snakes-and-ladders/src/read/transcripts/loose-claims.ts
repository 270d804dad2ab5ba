// Tells what a claim is for, where it is no part of the move before it.
import type { SnakesMove, SnakesState } from "../../types.ts";
import { type Detail, destinationOf } from "./claims.ts";
import { hasFinished, type Script } from "./script.ts";

export type Purpose =
  /** It says nothing that can be checked. */
  | "none"
  /** It says where a token is already. */
  | "confirms"
  /** It belongs to a roll that is told later. */
  | "early"
  /** It tells a move of its own. */
  | "move"
  /** It tells a move without its roll, in a transcript that gives the others. */
  | "lacks its roll";

export class LooseClaims {
  readonly #script: Script;
  /** The claims before this index are known to lead to a roll, which keeps the search for it linear. */
  #nextRoll = 0;

  constructor(script: Script) {
    this.#script = script;
  }

  purposeOf(claim: Detail, index: number, state: SnakesState, last: SnakesMove | undefined): Purpose {
    const script = this.#script;
    if (this.#confirms(claim, state, last)) return "confirms";
    if (script.isTooVague(claim) || this.#isOfNoToken(claim, state)) return "none";
    if (!script.transcript.tellsRolls) return "move";
    if (claim.kind === "jump") return "early";
    // Where rolls are told, only a stay or a last move may go without one.
    const needsNoRoll =
      destinationOf(claim) === script.setup.board.size || (claim.kind === "move" && claim.stays);
    if (claim.kind === "position" && !needsNoRoll) return "early";
    if (this.#leadsToRoll(claim, index)) return "early";
    if (needsNoRoll && claim.name !== undefined) return "move";
    return claim.kind === "move" ? "lacks its roll" : "none";
  }

  #confirms(claim: Detail, { positions, player }: SnakesState, last: SnakesMove | undefined): boolean {
    if (claim.kind === "jump") return false;
    const seat = claim.name === undefined ? player : this.#script.seatOf(claim);
    const square = claim.kind === "move" ? (claim.to ?? claim.from) : claim.square;
    if (seat === undefined || square !== positions[seat]) return false;
    if (claim.kind === "position" || (claim.to === undefined && !claim.stays)) return true;
    return last?.events.some((event) => event.type === "Captured" && event.player === seat) ?? false;
  }

  /** The "position" of one who has finished, or of anyone after the game, may be a rank. */
  #isOfNoToken(claim: Detail, state: SnakesState): boolean {
    if (claim.kind !== "position" || this.#script.isFalseFinish(claim, state)) return false;
    if (claim.name === undefined) return state.over;
    const seat = this.#script.seatOf(claim);
    return state.over || seat === undefined || hasFinished(state, seat);
  }

  #leadsToRoll({ name }: Detail, index: number): boolean {
    if (index < this.#nextRoll) return true;
    for (let at = index + 1; ; at++) {
      const later = this.#script.claimAt(at);
      if (!later || (later.name ?? name) !== (name ?? later.name)) return false;
      if (later.kind !== "roll") continue;
      this.#nextRoll = at;
      return true;
    }
  }
}
