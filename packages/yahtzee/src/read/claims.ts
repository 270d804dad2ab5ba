// What one line of a transcript says. These are the lines that dicetrace itself prints, and the usual words for who won.
import { bareName, NO_NUMBER } from "@dicetrace/transcripts";
import { DICE, type Sheet, YAHTZEE_BONUS } from "../scoring.ts";
import type { Bonuses, Box } from "../types.ts";
import { boxNameAtStart } from "./box-names.ts";

/** `subject` is the words before the verb, or those that name the winners. */
export type Claim = { subject: string } & (
  | { kind: "roll"; dice: number[] }
  | { kind: "reroll"; kept: number[]; faces: number[]; dice: number[] }
  | { kind: "score"; points: number; box: Box | undefined; words: string }
  | { kind: "bonus"; bonus: keyof Bonuses; points: number }
  /** Brief ones, "Ann wins", may name those who tie one by one. */
  | { kind: "win"; total: number | undefined; isBrief: boolean }
  | { kind: "tie" }
);

const LONGEST_ENDING = 200;
const FACES = String.raw`:? ?([[(]?\d[\d ,[\]()-]{0,40}?)`;
/** A remark may follow, if it has no number. */
const END = String.raw`\D{0,60}$`;
const form = (source: string) => new RegExp(`${source}${END}`, "iu");

const REROLL = form(
  String.raw`\b(?:kept|keeps)(?: nothing| none| \[\]|${FACES}),? and (?:re-?)?roll(?:ed|s)${FACES},? making${FACES}`,
);
const ROLL = form(String.raw`\broll(?:ed|s)${FACES}`);
const SCORE = form(String.raw`\bscore[ds] (-?\d{1,9})(?: points?| pts)? (?:in|for|on) (\S.{0,60})`);
const BONUS = form(
  String.raw`\bearn(?:ed|s) (?:the|an?) (upper|yahtzee)(?: section)? bonus of (\d{1,9})(?: points)?`,
);
const WIN = form(String.raw`,? you won with a total score of (\d{1,9})(?: points)?`);
const TOTAL = String.raw`(?:(?:,? with (?:a (?:total )?score of )?| \(|! (?:final )?score: )(\d{1,9})(?: points| pts)?)?\W{0,9}$`;
const BRIEF_WIN = new RegExp(` (?:(?:wins|won)(?: the game)?|is the winner)${TOTAL}`, "i");
const WINNER_IS = new RegExp(
  String.raw`^\W{0,9}(?:and )?(?:the )?winners?(?: is:?| are:?|:) (.{1,200}?)${TOTAL}`,
  "i",
);
const TIE = /^\W{0,9}(?:it['’]?s|it is|the game is) a (?:tie|draw)\W{0,9}$/i;
const FIVE_FACES = /(?<!\d[ ,]{0,2})[1-6](?:[ ,]{1,2}[1-6]){4}(?![ ,]{0,2}\d)/;
const SEEMS_A_MOVE =
  /\b(?:rolled|kept|scored)\b[^a-z]{0,9}(?:an? )?\d|\bkept nothing\b|\bbonus of \d|\byou won with\b/i;
const A_STATISTIC =
  /\brolled \d{1,9} (?:times|yahtzees)\b|\bscored \d{1,9}(?: points)? (?:in total|in all|overall)\b/i;
const LACKS_A_NUMBER = new RegExp(String.raw`\b(?:rolled|scored|(?:bonus|score) of)\W{1,3}${NO_NUMBER}`, "i");

export const inOrder = (faces: readonly number[]): string => faces.toSorted((a, b) => a - b).join(" ");

/** `35512` is five faces, but in `3 5 12` the last is one that no die has. */
function facesIn(text = ""): number[] {
  const numbers = text.match(/\d+/g) ?? [];
  return (numbers.length === 1 ? [...numbers[0]] : numbers).map(Number);
}

const winOf = (subject: string, total: string | undefined, isBrief: boolean): Claim => ({
  kind: "win",
  subject,
  total: total ? Number(total) : undefined,
  isBrief,
});

function formIn(text: string): Claim | undefined {
  const start = Math.max(0, text.length - LONGEST_ENDING);
  const ending = text.slice(start);
  /** The words before a form, and then its groups. */
  function partsBy(form: RegExp): [subject: string, ...groups: string[]] | undefined {
    const match = form.exec(ending);
    return match ? [text.slice(0, start + match.index), ...match.slice(1)] : undefined;
  }

  const reroll = partsBy(REROLL);
  if (reroll) {
    const [subject, kept, faces, dice] = reroll;
    return { kind: "reroll", subject, kept: facesIn(kept), faces: facesIn(faces), dice: facesIn(dice) };
  }
  const roll = /\bkept\b.{0,60} and /i.test(ending) ? undefined : partsBy(ROLL);
  if (roll && !/\b(?:total|of|left|remaining) $/i.test(roll[0].slice(-12)))
    return { kind: "roll", subject: roll[0], dice: facesIn(roll[1]) };
  const score = partsBy(SCORE);
  const name = score && boxNameAtStart(score[2]!);
  if (name)
    return { kind: "score", subject: score[0], points: Number(score[1]), box: name.box, words: name.words };
  const bonus = partsBy(BONUS);
  if (bonus) {
    const [subject, kind, points] = bonus;
    return { kind: "bonus", subject, bonus: kind!.toLowerCase() as keyof Bonuses, points: Number(points) };
  }
  const win = partsBy(WIN);
  if (win) return winOf(win[0].replace(/^.{0,300}?\bcongratulations,?/i, ""), win[1], false);
  const [, winners, theirTotal] = WINNER_IS.exec(text) ?? [];
  if (winners) return winOf(winners, theirTotal, true);
  const [words, total] = partsBy(BRIEF_WIN) ?? [];
  if (words !== undefined) return winOf(bareName(words), total, true);
  return TIE.test(text) ? { kind: "tie", subject: "" } : undefined;
}

/** The dice of a line that may tell a roll in other words. A prompt's "1 2 3 4 5" are places. */
export function facesOfOtherRoll(text: string): number[] | undefined {
  const faces = /roll|thr[eo]w/i.test(text) ? facesIn(FIVE_FACES.exec(text)?.[0]) : [];
  return faces.length === DICE && faces.join("") !== "12345" ? faces : undefined;
}

export function claimIn(text: string): Claim | "unreadable" | undefined {
  const claim = formIn(text);
  // Too few dice are a fault only where nothing else stands in their place.
  const hasWordForADie =
    claim && "dice" in claim && claim.dice.length < DICE && /\p{L}\P{N}{0,60}$/u.test(text.slice(-70));
  if (claim && !hasWordForADie) return claim;
  if (A_STATISTIC.test(text)) return undefined;
  return SEEMS_A_MOVE.test(text) || LACKS_A_NUMBER.test(text) ? "unreadable" : undefined;
}

/** Whether a line that lacks its line end may have had more on it. */
export function mayGoOn(sheet: Sheet, claim: Claim, text: string): boolean {
  if (claim.kind === "score" || claim.kind === "tie") return false;
  if (claim.kind === "bonus")
    return [sheet.upperBonus, YAHTZEE_BONUS].some(
      (whole) => whole !== claim.points && `${whole}`.startsWith(`${claim.points}`),
    );
  return claim.kind === "win" ? /\d$/.test(text) : claim.dice.length < DICE;
}
