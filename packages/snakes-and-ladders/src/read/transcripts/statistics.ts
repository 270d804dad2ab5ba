// A statistic or a rank may read like a part of a move. Its form and its rarity give it away, not its subject.
import type { Names } from "@dicetrace/transcripts";
import type { Board } from "../../types.ts";
import { type Claim, isVague, tellsSquare } from "./claims.ts";
import { hasStrangeWord } from "./phrases.ts";
import { isTally, STRANGER } from "./wins.ts";

// A wording has \0 for each name and 0 for each number or list of numbers.
/** "Longest ladder: 4 to 14" */
const LABELLED = /^\W{0,9}[\p{L}\0' ]{1,60}[:=](?:\P{L}|\b(?:from|to)\b){1,80}$/u;
const MOST_WORDINGS = 20;

function mayBeStatistic(wording: string, claim: Claim): boolean {
  const { kind } = claim;
  if (kind === "win") return claim.isUnsure === true;
  // "Ann finished at position 1" has no label.
  const hasForm = LABELLED.test(wording) || (kind === "position" && wording.includes("\0"));
  return hasForm && !/\byou/i.test(wording) && (kind === "roll" || hasStrangeWord(wording));
}

export class Statistics {
  /** By wording, what its lines claim. */
  readonly #claims = new Map<string, Claim[]>();
  /** The names that other lines speak of. A label's first word may be taken for a name too. */
  readonly #players = new Set<number>();
  #lastLineOfPlay = 0;
  #isWinAnnounced = false;

  add(text: string, claims: readonly Claim[], names: Names): void {
    const [claim, ...more] = claims.filter((each) => each.kind !== "position" || !each.guessed);
    if (!claim) return;
    const tellsOneThing =
      claim.kind !== "move" && more.every(({ kind }) => kind === "win" && claim.kind === kind);
    const wording = tellsOneThing ? names.withoutNames(text, "\0").replace(/\d+(?:, \d+)*/g, "0") : "";
    const alike = this.#claims.get(wording) ?? [];
    if ((alike.length > 0 || this.#claims.size < MOST_WORDINGS) && mayBeStatistic(wording, claim)) {
      alike.push(claim);
      this.#claims.set(wording, alike);
    } else for (const each of claims) this.#takeAsSure(each);
  }

  #takeAsSure(claim: Claim): void {
    if (claim.name !== undefined) this.#players.add(claim.name);
    if (claim.kind === "win") this.#isWinAnnounced ||= !claim.isCheer && !claim.isUnsure;
    else if (claim.kind === "roll" || tellsSquare(claim)) this.#lastLineOfPlay = claim.line;
  }

  /** The lines of each wording that may be a statistic. A roll or a square that most turns have is none. */
  doubtful(turns: number, { jumps }: Board): number[][] {
    const mayBeLeftOut = (claim: Claim, wording: string) => {
      const isOfPlayer = /^[^:=]*\0/.test(wording) && this.#players.has(claim.name!);
      if (isOfPlayer && claim.kind === "roll") return /\b(?:rolls|throws) ?[:=]/i.test(wording);
      if (isOfPlayer)
        return claim.kind === "position" && claim.square > 0 && claim.square <= this.#players.size;
      if (claim.kind !== "jump" || isVague(claim)) return true;
      return jumps.some(([from, to]) => from === claim.from && to === (claim.to ?? to));
    };
    const isDoubtful = (wording: string, claims: Claim[]) => {
      const { kind, line, name } = claims[0]!;
      const isLastWord = !this.#isWinAnnounced && line > this.#lastLineOfPlay;
      if (kind === "win") return !isLastWord || isTally(wording) || name === STRANGER;
      const tellsTheGame = kind !== "jump" && claims.length * 2 > turns;
      return !tellsTheGame && claims.every((claim) => mayBeLeftOut(claim, wording));
    };
    return [...this.#claims]
      .filter(([wording, claims]) => isDoubtful(wording, claims))
      .map(([, claims]) => claims.map(({ line }) => line));
  }
}
