// The three games are told in the same words, so only a file's scores and boxes tell them apart.
import type { Sheet } from "../scoring.ts";
import { YAHTZEE } from "../sheets.ts";
import type { Box } from "../types.ts";
import { boxOn } from "./box-names.ts";
import type { Claim } from "./claims.ts";

export function isWorth(sheet: Sheet, named: Box | undefined, dice: number[], points: number): boolean {
  const box = boxOn(sheet, named);
  return box !== undefined && sheet.pointsFor(box, dice) === points;
}

/** How many of a transcript's scores are not what the dice before them are worth. */
export function wrongScores(sheet: Sheet, claims: readonly Claim[]): number {
  return claims.filter((claim, index) => {
    const roll = claims[index - 1];
    return (
      claim.kind === "score" && roll && "dice" in roll && !isWorth(sheet, claim.box, roll.dice, claim.points)
    );
  }).length;
}

/** Whether a score names a box that is this game's alone. Yahtzee's own box goes by all the games' names. */
export function namesOwnBox(sheet: Sheet, claims: readonly Claim[]): boolean {
  const own = sheet.boxes.filter((box) => !YAHTZEE.boxes.includes(box) && box !== sheet.fiveAlikeBox);
  const named = claims.flatMap((claim) => (claim.kind === "score" ? claim.words : []));
  return named.some((words) => own.includes(words.toLowerCase().replace(/[ _]/, "-") as Box));
}

export const fitsNote = ({ id, title }: Sheet): string =>
  `it fits ${title}: if that is its game, say so (--game ${id}, or Game in the viewer's Paste).`;
