// The rules once more, as facts about a move. They share no code with rules.ts, so that a slip there shows here.
import type { ReducerGame } from "dicetrace";
import type { Ur, UrCommand } from "./rules.ts";

type Game = ReducerGame<Ur, UrCommand>;
type Cases = NonNullable<Game["cases"]>;
type Move = Parameters<Cases[string]["shows"]>[0];

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
const mine = ({ before }: Move, game = before.game) => game.pieces[before.player];
const theirs = ({ before }: Move, game = before.game) => game.pieces[1 - before.player];
const inTheMiddle = (place: number) => place > 4 && place < 13;
const onRosette = (place: number) => place === 4 || place === 8 || place === 14;

/** Where the move's piece lands. A throw lands none. */
const landing = ({ command, before }: Move) =>
  command.type === "Move" ? command.from + before.game.thrown : -1;
const captures = (move: Move) => inTheMiddle(landing(move)) && theirs(move).includes(landing(move));

function canGo(move: Move, steps: number): boolean {
  const taken = [...mine(move).filter((place) => place < 15), ...theirs(move).filter((place) => place === 8)];
  return steps > 0 && mine(move).some((from) => from + steps <= 15 && !taken.includes(from + steps));
}

export const properties: Game["properties"] = [
  {
    name: "a move takes one piece forward by the throw, and a throw takes none",
    holds(move) {
      const { command, before, after } = move;
      const expected = [...mine(move)];
      if (command.type === "Move") expected[expected.indexOf(command.from)] += before.game.thrown;
      return String(mine(move, after.game)) === String(expected.sort((a, b) => a - b));
    },
  },
  {
    name: "no piece passes 15, and no two stand on one square",
    holds({ after }) {
      const squares = after.game.pieces.flatMap((places, seat) =>
        places
          .filter((place) => place % 15 > 0)
          .map((place) => (inTheMiddle(place) ? place : `${place} of ${seat}`)),
      );
      return new Set(squares).size === squares.length && Math.max(...after.game.pieces.flat()) <= 15;
    },
  },
  {
    name: "an opponent's piece goes back to 0 just when it is landed on, and never from 8",
    holds(move) {
      const lost = sum(theirs(move)) - sum(theirs(move, move.after.game));
      return lost === (captures(move) ? landing(move) : 0) && lost !== 8;
    },
  },
  {
    name: "a throw must be moved if it can be, and otherwise passes the turn",
    holds(move) {
      const { command, faces, before, after } = move;
      if (command.type !== "Throw") return after.game.thrown === 0;
      const mustMove = canGo(move, sum(faces));
      return (
        after.game.thrown === (mustMove ? sum(faces) : 0) && (after.player === before.player) === mustMove
      );
    },
  },
  {
    name: "a rosette, and nothing else, earns another throw",
    holds: (move) =>
      move.command.type === "Throw" ||
      move.after.over ||
      (move.after.player === move.before.player) === onRosette(landing(move)),
  },
  {
    name: "the first to bear off every piece wins",
    holds: (move) =>
      String(move.after.winners) ===
      (Math.min(...mine(move, move.after.game)) === 15 ? `${move.before.player}` : ""),
  },
];

export const cases: Cases = {
  zero: {
    sentence: "All four dice show 0.",
    shows: ({ command, faces }) => command.type === "Throw" && sum(faces) === 0,
  },
  blocked: {
    sentence: "No piece can go by a throw of 1 or more.",
    shows: (move) => sum(move.faces) > 0 && !canGo(move, sum(move.faces)),
  },
  rosette: { sentence: "A piece lands on a rosette.", shows: (move) => onRosette(landing(move)) },
  capture: { sentence: "A piece sends an opponent's back to the start.", shows: captures },
  "safe-rosette": {
    sentence: "A throw would land on an opponent's piece on the middle rosette.",
    shows: (move) =>
      sum(move.faces) > 0 && theirs(move).includes(8) && mine(move).includes(8 - sum(move.faces)),
  },
  "bear-off": { sentence: "A piece leaves the board.", shows: (move) => landing(move) === 15 },
  win: { sentence: "A player's last piece leaves the board.", shows: ({ after }) => after.over },
};
