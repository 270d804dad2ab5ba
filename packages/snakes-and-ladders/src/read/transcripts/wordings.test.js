import { InputError, Random } from "@dicetrace/engine";
import { linesOf } from "@dicetrace/log";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WORDINGS } from "../../../test/wordings.js";
import { snakesAndLadders } from "../../game.ts";
import { snakesChecker } from "./check.ts";

const SIZE = 40;
const JUMPS = new Map([
  [4, 14],
  [14, 9],
  [17, 26],
  [23, 40],
  [31, 12],
  [12, 20],
  [38, 29],
]);
const NAMES = ["Mia", "Tom"];

const check = snakesChecker({
  game: snakesAndLadders,
  sources: { size: SIZE, jumps: Array.from(JUMPS, ([from, to]) => ({ from, to })) },
  nameOf: (control) => `--${control}`,
});

/** A program of its own, which shares nothing with the game. `mostJumps` and `passingWins` are its bugs. */
function play(seed, { mostJumps = Infinity, passingWins = false } = {}) {
  const random = new Random(seed);
  const squares = [0, 0];
  const turns = [];
  for (let seat = 0; !squares.includes(SIZE); seat = 1 - seat) {
    const from = squares[seat];
    const roll = random.between(1, 6);
    const stays = from + roll > SIZE && !passingWins;
    const land = stays ? from : Math.min(from + roll, SIZE);
    const jumps = [];
    let to = land;
    for (; !stays && JUMPS.has(to) && jumps.length < mostJumps; to = JUMPS.get(to))
      jumps.push([to, JUMPS.get(to)]);
    squares[seat] = to;
    const isWrong = (!stays && JUMPS.has(to)) || (passingWins && from + roll > SIZE);
    turns.push({ seat, from, roll, stays, land, jumps, to, isWrong, at1: squares[0], at2: squares[1] });
  }
  return turns;
}

function linesOfTurn(wording, turn, index) {
  const { seat, from, roll, stays, jumps, to } = turn;
  const once = (condition) => (condition ? [jumps[0] ?? []] : []);
  const occasions = {
    moves: once(!stays),
    stays: once(stays),
    plain: once(!stays && jumps.length === 0),
    jumps: once(jumps.length > 0),
    wins: once(to === SIZE),
    "goes on": once(!stays && to !== SIZE),
    round: once(seat === 1),
  };
  const [first, second] = NAMES;
  const counted = from + roll;
  const fields = {
    ...turn,
    name: NAMES[seat],
    n: seat + 1,
    seq: index + 1,
    first,
    second,
    size: SIZE,
    counted,
    over: counted - SIZE,
    left: SIZE - to,
  };
  const filled = (line, [a, b] = []) => {
    const values = { ...fields, a, b, length: Math.abs(a - b), kind: a < b ? "ladder" : "snake" };
    return line
      .replace(/\[(moves|stays)\]([^[]*)/g, (_, when, words) => (occasions[when].length > 0 ? words : ""))
      .replace(/\{(\w+)\}/g, (_, field) => values[field]);
  };
  const lines = [];
  let perJump = [];
  // The lines for jumps stand together, and are printed jump by jump.
  function flush() {
    for (const jump of jumps) {
      const kinds = ["jump", jump[0] < jump[1] ? "ladder" : "snake"];
      lines.push(...perJump.filter(({ when }) => kinds.includes(when)).map(({ line }) => filled(line, jump)));
    }
    perJump = [];
  }
  for (const part of wording.split(" / ")) {
    const [, when, line] = /^(?:\[([a-z ]+)\] )?(.*)$/.exec(part);
    if (["jump", "ladder", "snake"].includes(when)) perJump.push({ when, line });
    else {
      flush();
      lines.push(...(occasions[when] ?? [[]]).map((jump) => filled(line, jump)));
    }
  }
  flush();
  return lines;
}

function textOf(wording, turns) {
  const lines = turns.flatMap((turn, index) => linesOfTurn(wording, turn, index));
  return ["Welcome to Snakes and Ladders!", ...lines, ""].join("\n");
}

function verdictOf(wording, turns) {
  const text = textOf(wording, turns);
  return { text, ...check(linesOf(text), "t.txt").verdict() };
}

/** The first game that shows something. */
function gameWith(shows, bugs) {
  for (let seed = 0; ; seed++) if (shows(play(seed, bugs))) return play(seed, bugs);
}

/** It asks for no verdict, which would search for house rules that fit. */
const faultLine = (text) => check(linesOf(text), "t.txt").cause?.line;

const RIGHT_GAMES = [
  gameWith((turns) => turns.at(-1).jumps.length > 0 && turns.some(({ jumps }) => jumps.length > 1)),
  gameWith((turns) => turns.at(-2).stays && turns.some(({ jumps }) => jumps[0]?.[0] === 31)),
];
const showsEarly = (turns) => turns.slice(0, -4).some(({ isWrong }) => isWrong);

describe.each(WORDINGS)("%s", (wording) => {
  test("passes a right program", () => {
    for (const turns of RIGHT_GAMES) {
      const { text, fault, over, moves } = verdictOf(wording, turns);
      expect(fault, `${text}${fault?.line}: ${fault?.message}`).toBe(null);
      expect(over, text).toBe(true);
      // A round in which nobody moves leaves no trace in some wordings.
      if (!turns.some((turn, index) => turn.stays && turns[index + 1].stays))
        expect(moves, text).toBe(turns.length);
    }
  });

  test("faults one that takes no jump, or no second one, no earlier than its first wrong move", () => {
    for (const turns of [0, 1].map((mostJumps) => gameWith(showsEarly, { mostJumps }))) {
      const text = textOf(wording, turns);
      const right = turns.slice(
        0,
        turns.findIndex(({ isWrong }) => isWrong),
      );
      expect(faultLine(text), text).toBeGreaterThanOrEqual(textOf(wording, right).split("\n").length);
    }
  });
});

const tellsWinningRoll = (wording) => wording.includes("{roll}") && !wording.includes("[goes on]");

test.each(WORDINGS.filter(tellsWinningRoll))(
  "%s faults a program that wins by passing the end",
  (wording) => {
    const turns = gameWith((each) => each.at(-1).isWrong, { passingWins: true });
    const text = textOf(wording, turns);
    expect(faultLine(text), text).toBeGreaterThanOrEqual(
      textOf(wording, turns.slice(0, -1)).split("\n").length,
    );
  },
);

const STATISTICS = [
  "Number of turns: 3",
  "Dice rolled: 12",
  "Highest roll: 5",
  "Snakes hit: 2",
  "Games won: Mia 1",
  "Longest ladder: 4 to 14",
  "Best position so far: 12",
  "Mia finished at position 1",
];
const SHORT_GAME = gameWith((turns) => turns.length > 9 && turns.length < 16 && turns[2].jumps.length > 0);
const withStatistic = [fc.constantFrom(...WORDINGS), fc.constantFrom(...STATISTICS), fc.nat()];

function checkedWith(turns, wording, statistic, at) {
  const lines = turns.map((turn, index) => linesOfTurn(wording, turn, index));
  lines.splice(2 + (at % (turns.length - 1)), 0, [statistic]);
  return check([...linesOf(`${lines.flat().join("\n")}\n`)], "t.txt");
}

/** "refused" stands for an error that asks for --line. */
function outcomeOf(...game) {
  try {
    return checkedWith(...game).cause ? "fault" : "ok";
  } catch (error) {
    if (error instanceof InputError) return "refused";
    throw error;
  }
}

test("in any wording, a statistic among the turns accuses no right program and excuses no wrong one", () => {
  const wrong = gameWith(showsEarly, { mostJumps: 0 });
  const holds = (...noise) => {
    expect(outcomeOf(SHORT_GAME, ...noise)).not.toBe("fault");
    expect(outcomeOf(wrong, ...noise)).not.toBe("ok");
  };
  fc.assert(fc.property(...withStatistic, holds), { seed: 25, numRuns: 60 });
});
