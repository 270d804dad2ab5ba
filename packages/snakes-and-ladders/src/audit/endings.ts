// What is wrong with the way a run ended, in a game that has no fault.
import { counted, grouped, outlookOf } from "@dicetrace/engine";
import { DEFAULT_SIZE } from "../board.ts";
import { sixOf } from "../landing.ts";
import { diceEvidence } from "../read/dice-evidence.ts";
import type { RunFinding } from "./findings.ts";
import { type GameRun, isCutOff, type UnreadRun } from "./runs.ts";

/** Some programs give up on a game after a few hundred turns. */
const FAIR_TURN_LIMIT = 200;
/** No game with fair dice lasts this long on the boards that are made for an audit. */
const ENDLESS_MOVES_PER_SQUARE = 50;
/** As many as a program prints that draws the board after each move. */
const LINES_PER_MOVE = 30;
/** Bugs that can keep a game from ending, or take a token off the board. */
const CAUSES = ["dice", "never-ends", "ladder-does-not-win", "last-square", "overshoot"];

/** Errors that differ only in their numbers are one bug. */
const crashOf = (how: string) => `crash: ${how.replace(/\d+/g, "")}`;

export function unreadFinding(game: UnreadRun): RunFinding {
  const { ending, why, lines } = game;
  const common = { rule: null, game };
  if (ending.kind === "not started") {
    return { bug: "not-started", kind: "unreadable", rule: null, headline: `The program ${ending.how}.` };
  }
  if (ending.kind === "crash") {
    const headline = `Before any move that can be read, the program ${ending.how}.`;
    return { ...common, bug: crashOf(ending.how), kind: "crash", headline };
  }
  if (ending.kind !== "exit") {
    const headline = `The program ${ending.how}, and has printed no game that can be read.`;
    return { ...common, bug: "hang", kind: "hang", headline, explainedBy: CAUSES };
  }
  const headline =
    lines.length === 0
      ? "The program prints nothing on standard output."
      : `Its output cannot be read: ${why}`;
  return { ...common, bug: "unreadable", kind: "unreadable", headline };
}

function crashFinding(game: GameRun, how: string): RunFinding {
  const { state, setup, moves } = game;
  const mayPassEnd = state.positions[state.player]! + sixOf(setup.rules) > setup.board.size;
  const when = state.over ? "After the win" : `After move ${moves.length}`;
  const rule = state.over ? "win" : mayPassEnd ? "exact-finish" : null;
  return {
    bug: crashOf(how),
    kind: "crash",
    rule,
    headline: `${when}, the program ${how}.`,
    game,
  };
}

/** Whether a token could win with its next roll. */
const mayWin = ({ state, setup }: GameRun) =>
  state.positions.some((_, player) => diceEvidence({ ...state, player }, setup) === "biased");

function hangFinding(game: GameRun, how: string, mayBeLong: boolean): RunFinding | undefined {
  const { state, setup, moves, lines, ending, checked } = game;
  const hang = { bug: "hang", kind: "hang", game, explainedBy: CAUSES } as const;
  if (state.over)
    return { ...hang, rule: "win", headline: `The program doesn't stop after the win: it ${how}.` };
  const isOnlySlow = ending.kind === "timeout" && ending.wasMoving;
  if (isOnlySlow || outlookOf(checked.game, setup).stuck(state)) return undefined;

  const isStillMoving = (moves.at(-1)?.line ?? 0) > 0.9 * lines.length - LINES_PER_MOVE;
  const mayYetEnd =
    isStillMoving &&
    (mayBeLong || moves.length < ENDLESS_MOVES_PER_SQUARE * Math.max(setup.board.size, DEFAULT_SIZE));
  const when = `the program ${how}, at move ${grouped(moves.length)}`;
  if (mayYetEnd && ending.kind === "endless output") return undefined;
  return { ...hang, rule: mayWin(game) ? "win" : null, headline: `The game never ends: ${when}.` };
}

/** `mayBeLong`: the board is the program's own, on which a game may be of any length. */
export function endingFinding(game: GameRun, mayBeLong: boolean): RunFinding | undefined {
  const { ending, state, moves, setup, checked } = game;
  if (game.fault) return undefined;
  if (ending.kind !== "exit") {
    return isCutOff(game) ? hangFinding(game, ending.how, mayBeLong) : crashFinding(game, ending.how);
  }
  // Some programs print nothing for the winning move, or for the overshoots before it.
  const mayHaveEndedUnseen = diceEvidence(state, setup) === "biased";
  const isExcused =
    mayHaveEndedUnseen || moves.length >= FAIR_TURN_LIMIT || outlookOf(checked.game, setup).stuck(state);
  if (state.over || isExcused) return undefined;
  const headline = `The game stops after ${counted(moves.length, "move")}, before anyone has won.`;
  return { bug: "stops", kind: "rule", rule: "win", headline, game };
}
