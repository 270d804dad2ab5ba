// The three claims that rest on chance. Each has a third of the audit's chance of a false alarm.
import { facesFor, grouped, sum } from "@dicetrace/engine";
import { DiceTally } from "@dicetrace/transcripts";
import { passesEnd } from "../landing.ts";
import { diceEvidence } from "../read/dice-evidence.ts";
import { originOf } from "../read/transcripts/journey.ts";
import type { SnakesMove, SnakesRules } from "../types.ts";
import { misplaced } from "./diagnosis.ts";
import type { RunFinding } from "./findings.ts";
import { type AnyRun, type GameRun, isRead } from "./runs.ts";

const CLAIMS = 3;

/** Of games with one seed only the first is tested, so give those that are made to be long first. */
export function tallyOf(games: readonly GameRun[]): DiceTally {
  const tally = new DiceTally();
  for (const { moves, cause, setup, state } of games) {
    const { dice, sides } = setup.rules;
    tally.startGame();
    for (const { move, evidence } of moves) tally.add({ faces: move.faces, sides, evidence });
    // Without the roll that led to a fault, the rolls that lead to faults would seem rare.
    const isRolled = cause?.about === "square" || cause?.about === "jump";
    if (isRolled && cause.total !== undefined) {
      tally.add({ faces: facesFor(cause.total, dice), sides, evidence: diceEvidence(state, setup) });
    }
  }
  return tally;
}

export function diceFindings(tally: DiceTally, falseAlarm: number): RunFinding[] {
  return tally.report(falseAlarm / CLAIMS).warnings.map((warning) => ({
    bug: "dice",
    kind: "dice",
    rule: "die",
    headline: warning[0]!.toUpperCase() + warning.slice(1),
    explainedBy: ["die"],
  }));
}

/** In how many turns on end, from a game's start, a player rolls what the one before rolled in that round. */
function sharedRolls({ moves }: GameRun): number {
  let count = 0;
  for (const [index, { move, evidence }] of moves.entries()) {
    const before = moves[index - 1];
    if (!before || before.move.before.player >= move.before.player) continue;
    if (evidence !== "total" || before.evidence === "untold") continue;
    if (sum(move.faces) !== sum(before.move.faces)) break;
    count++;
  }
  return count;
}

/** Whatever came before, fair dice match a roll with a chance of at most one in `sides`. */
export function sharedRollFinding(games: readonly GameRun[], falseAlarm: number): RunFinding | undefined {
  const isTooLucky = (game: GameRun) =>
    games.length * game.setup.rules.sides ** -sharedRolls(game) <= falseAlarm / CLAIMS;
  const [game] = games.filter(isTooLucky).toSorted((a, b) => a.moves.length - b.moves.length);
  if (!game) return undefined;
  const headline = "All players get the same roll in a round.";
  return { bug: "shared-roll", kind: "dice", rule: "die", headline, explainedBy: ["dice"], game };
}

const isOvershoot = (move: SnakesMove) => passesEnd(move.setup, originOf(move), sum(move.faces));

/** A game that breaks off near the end, or cannot be read, may have done so at an overshoot. */
function mayHaveOvershot(game: AnyRun): boolean {
  if (!isRead(game)) return game.lines.length > 0;
  const { moves, state, setup } = game;
  if (moves.some(({ move }) => isOvershoot(move))) return true;
  const wrong = misplaced(game);
  if (wrong) return isOvershoot(wrong.move);
  return !state.over && state.positions.some((square) => passesEnd(setup, square, setup.rules.sides));
}

/** An overshoot that prints nothing shows as a lost turn, provided that some other player's turn is sure to be printed. */
function wouldShowOvershoot({ before, setup }: SnakesMove): boolean {
  const isSureToShow = (square: number) =>
    !passesEnd(setup, square, setup.rules.sides) &&
    (setup.rules.entry === "any" || square !== setup.rules.start);
  return before.positions.some((square, seat) => seat !== before.player && isSureToShow(square));
}

/**
 * The chance that a right program plays all these games without one overshoot, and on how many turns it had the chance.
 * Games that have had the same rolls may share a seed, so their next roll counts once.
 */
function chanceOfNoOvershoot(games: readonly GameRun[]): { chance: number; turns: number } {
  const histories = new Map<string, number>();
  const chances = new Map<number, number>();
  for (const { moves, setup } of games) {
    let history = 0;
    for (const { move, evidence } of moves) {
      const fits = (setup.board.size - originOf(move)) / setup.rules.sides;
      if (fits < 1 && !wouldShowOvershoot(move)) break;
      if (fits < 1) chances.set(history, Math.min(fits, chances.get(history) ?? 1));
      if (evidence === "untold") break;
      const longer = `${history} ${move.faces}`;
      if (!histories.has(longer)) histories.set(longer, histories.size + 1);
      history = histories.get(longer)!;
    }
  }
  return { chance: [...chances.values()].reduce((product, each) => product * each, 1), turns: chances.size };
}

/** Under other rules an overshoot loses no turn, or its chance is not that of one die. */
const canTestOvershoots = ({ finish, six, dice }: SnakesRules): boolean =>
  finish === "exact" && six === "plain" && dice === 1;

/** Whether the games so far leave open that an overshoot is rolled again. */
export function mayRerollUnseen(games: readonly AnyRun[]): boolean {
  const first = games.find(isRead);
  return first !== undefined && canTestOvershoots(first.setup.rules) && !games.some(mayHaveOvershot);
}

/** A program that rolls again until the roll fits prints only lawful moves. Its luck gives it away. */
export function hiddenRerollFinding(all: readonly AnyRun[], falseAlarm: number): RunFinding | undefined {
  if (!mayRerollUnseen(all)) return undefined;
  const games = all.filter(isRead);
  const { chance, turns } = chanceOfNoOvershoot(games);
  if (chance > falseAlarm / CLAIMS) return undefined;

  const hidesWinningRoll = games.some(({ moves, state }) => state.over && moves.at(-1)!.assumption);
  const nearEnd = games.filter(({ state }) => state.over).toSorted((a, b) => a.moves.length - b.moves.length);
  return {
    bug: "hidden-reroll",
    kind: "dice",
    rule: "exact-finish",
    headline: hidesWinningRoll
      ? "Passing the last square wins, or else an overshoot is silently rolled again: the winning roll is not printed."
      : "An overshoot is silently rolled again, where it should lose the turn.",
    detail: `In ${turns} turns near the last square no roll passed it, which a right program does less than once in ${grouped(Math.floor(CLAIMS / falseAlarm))} audits.`,
    explainedBy: ["dice", "die", "overshoot"],
    game: nearEnd[0],
  };
}
