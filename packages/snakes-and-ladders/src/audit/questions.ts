// What an audit asks of a program that reads its board, and when each question has had its answer.
import type { JumpKind } from "../board.ts";
import { CASES } from "../cases.ts";
import { isJump } from "../events.ts";
import { passesEnd, sixOf } from "../landing.ts";
import type { Board, SnakesMove, SnakesRules } from "../types.ts";
import { Boards } from "./boards.ts";
import { movesMet } from "./diagnosis.ts";
import { hiddenRerollFinding, mayRerollUnseen } from "./dice.ts";
import { type AnyRun, type GameRun, isCutOff, isRead } from "./runs.ts";

export interface Question {
  about:
    | "ladders"
    | "snakes"
    | "square 0"
    | "chains"
    | "the end"
    | "order"
    | "size"
    | "dice"
    | "its own board";
  board(attempt: number): Board;
  /** How many games it gets at least, and at most. */
  games: [least: number, most: number];
  /** By its own games so far, and by all. Without this, the least number of games answers it. */
  isAnswered?(own: readonly GameRun[], all: readonly AnyRun[]): boolean;
}

const CHAINS: JumpKind[][] = [
  ["ladder", "snake"],
  ["ladder", "ladder"],
  ["snake", "ladder"],
  ["ladder", "snake", "ladder"],
  ["ladder", "snake", "snake"],
  ["ladder", "ladder", "ladder"],
  ["ladder", "ladder", "snake", "ladder", "snake"],
];

/** Squares, for programs that draw a grid. None is above 100, which many have as an array's length. */
const OTHER_SIZES = [64, 49, 81];

const someMove = (isWanted: (move: SnakesMove) => boolean) => (games: readonly GameRun[]) =>
  games.some((game) => movesMet(game).some(isWanted));

const someCase = (name: string) => someMove((move) => CASES[name]!.shows(move, undefined));

/** A win after which a program that finished the round would have to print another move. */
function winsMidRound({ before, after, events, setup }: SnakesMove): boolean {
  const next = before.positions[before.player + 1];
  return (
    after.over && !events.some(isJump) && next !== undefined && !passesEnd(setup, next, sixOf(setup.rules))
  );
}

interface Scope {
  size: number;
  rules: SnakesRules;
  falseAlarm: number;
}

export function questionsFor({ size, rules, falseAlarm }: Scope): Question[] {
  const boards = new Boards(size, rules);
  const rerollsAreSettled: Question["isAnswered"] = (_own, all) =>
    !mayRerollUnseen(all) || hiddenRerollFinding(all, falseAlarm) !== undefined;
  const otherSize = (attempt: number) => new Boards(OTHER_SIZES[attempt % OTHER_SIZES.length]!, rules);
  const chain = (attempt: number) => boards.chain(CHAINS[attempt % CHAINS.length]!, attempt);
  const fromLastButOne = (end: number): Question => ({
    about: "the end",
    board: (attempt) => boards.lastSquares(attempt, end),
    games: [1, 12],
    isAnswered: (own) =>
      own.every(({ setup }) => !setup.board.jumps.some(([from, to]) => from === size - 1 && to === end)) ||
      someMove(({ events }) => events.some((event) => isJump(event) && event.from === size - 1))(own),
  });
  const toStart: Question = {
    about: "square 0",
    board: () => boards.snakesToStart(),
    games: [1, 6],
    isAnswered: (own) => own.length === 0 || someCase("snake")(own),
  };
  return [
    { about: "ladders", board: (attempt) => boards.ladders(attempt), games: [2, 2] },
    {
      about: "snakes",
      board: (attempt) => boards.snakes(attempt),
      games: [2, 6],
      isAnswered: someCase("snake"),
    },
    { about: "chains", board: chain, games: [CHAINS.length, CHAINS.length] },
    { about: "order", board: (attempt) => boards.plain(attempt), games: [3, 3] },
    fromLastButOne(size - 6),
    fromLastButOne(size),
    {
      about: "the end",
      board: (attempt) => boards.ladderToLast(attempt),
      games: [1, 16],
      isAnswered: someCase("win-by-ladder"),
    },
    {
      about: "the end",
      board: (attempt) => boards.plain(attempt),
      games: [0, 16],
      isAnswered: (_own, all) => someMove(winsMidRound)(all.filter(isRead)),
    },
    ...(rules.start === 0 ? [toStart] : []),
    { about: "size", board: (attempt) => otherSize(attempt).plain(attempt), games: [3, 3] },
    {
      about: "dice",
      board: (attempt) => boards.long(attempt),
      games: [1, 3],
      isAnswered: (own) => own.some(isCutOff),
    },
    {
      about: "the end",
      board: (attempt) => (attempt % 3 === 2 ? boards.plain(attempt) : boards.ladders(attempt + 3)),
      games: [0, 36],
      isAnswered: rerollsAreSettled,
    },
  ];
}

/** All that can be done with a board that the program has built in. */
export const ownBoardQuestion = (board: Board): Question => ({
  about: "its own board",
  board: () => board,
  games: [40, 40],
});
