import {
  InputError,
  isRecord,
  listOf,
  type Problem,
  quote,
  refuseAll,
  type Setup,
  suggest,
  wholeNumber,
} from "@dicetrace/engine";
import {
  boardFrom,
  boardProblems,
  DEFAULT_SIZE,
  type DraftBoard,
  type DraftJump,
  draftFrom,
  type JumpKind,
} from "./board.ts";
import { builtInBoard } from "./built-in-boards.ts";
import type { SnakesRules, SnakesSetup, SnakesSetupInput } from "./types.ts";

const BOARD_KEYS = ["size", "jumps", "ladders", "snakes"];
const isPair = listOf((square) => typeof square === "number", 2, 2);

function jumpsIn(pairs: unknown, kind?: JumpKind): DraftJump[] {
  if (pairs === undefined) return [];
  if (!listOf(isPair)(pairs))
    throw new InputError(`jumps are a list of [from, to] pairs, not ${quote(pairs)}.`);
  return (pairs as [number, number][]).map(([from, to]) => ({ from, to, kind }));
}

function draftOf(board: unknown, rules: SnakesRules, seed: number): DraftBoard {
  if (typeof board === "string") return draftFrom(builtInBoard(board, rules, seed));
  if (!isRecord(board)) throw new InputError(`a board is a name, or a size with jumps, not ${quote(board)}.`);
  const unknown = Object.keys(board).find((key) => !BOARD_KEYS.includes(key));
  if (unknown) throw new InputError(`a board has no ${quote(unknown)}. ${suggest(unknown, BOARD_KEYS)}`);
  return {
    size: (board.size ?? DEFAULT_SIZE) as number,
    jumps: [...jumpsIn(board.jumps), ...jumpsIn(board.ladders, "ladder"), ...jumpsIn(board.snakes, "snake")],
  };
}

export function tooFewPlayers(players: number, rules: SnakesRules): Problem[] {
  if (players > 1 || rules.solo) return [];
  return [{ message: "the game needs two or more players, or the house rule solo=true." }];
}

function positionProblems(positions: unknown, players: number, start: number, size: number): Problem[] {
  if (positions === undefined) return [];
  if (!Array.isArray(positions) || positions.length !== players) {
    return [
      {
        message: `the positions ${quote(positions)} must give one square for each of the ${players} players.`,
      },
    ];
  }
  return positions
    .filter((square) => !wholeNumber(start, size - 1)(square))
    .map((square) => ({
      message: `a token cannot begin on ${quote(square)}: choose a square from ${start} to ${size - 1}.`,
    }));
}

export function completeSetup(common: Setup, input: SnakesSetupInput, seed: number): SnakesSetup {
  const { players } = common;
  const { board = "classic", positions } = input;
  const rules = common.rules as SnakesRules;
  const draft = draftOf(board, rules, seed);
  refuseAll([
    ...boardProblems(draft, rules.start),
    ...tooFewPlayers(players.length, rules),
    ...positionProblems(positions, players.length, rules.start, draft.size),
  ]);
  return { players, board: boardFrom(draft), ...(positions && { positions: [...positions] }), rules };
}
