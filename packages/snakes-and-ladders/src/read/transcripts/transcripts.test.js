import { InputError, Random } from "@dicetrace/engine";
import { linesOf } from "@dicetrace/log";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEFAULTS, modelRoll, modelStart } from "../../../test/model.js";
import { snakesAndLadders } from "../../game.ts";
import { readBoard } from "../boards.ts";
import { snakesChecker } from "./check.ts";

const BOARD = {
  size: 30,
  jumps: [
    [4, 14],
    [14, 9],
    [17, 24],
    [27, 6],
  ],
};
const BOARD_TEXT = "30\n2\n14 9\n27 6\n2\n4 14\n17 24\n";

const nameOf = (control) => `--${control}`;

function checked(lines, { rules, strict, ...sources } = {}) {
  const text = Array.isArray(lines) ? lines.join("\n") : lines.replaceAll(" / ", "\n");
  const check = snakesChecker({
    game: snakesAndLadders,
    sources: { board: readBoard(BOARD_TEXT), rules, ...sources },
    strict,
    nameOf,
  });
  return check(linesOf(text), "t.txt");
}

/** After a fault this searches for house rules that fit, which takes far longer than `checked(…).cause`. */
const verdictOf = (lines, options) => checked(lines, options).verdict(nameOf);

/** A game as the model plays it. */
function modelGame(seed, rules = {}, players = ["Ann", "Bo"]) {
  const setup = { players, board: BOARD, rules: { ...DEFAULTS, ...rules } };
  const random = new Random(seed);
  const moves = [];
  for (let game = modelStart(setup); !game.over && moves.length < 150; ) {
    const seat = game.turn;
    const roll = random.between(1, 6) + (rules.dice === 2 ? random.between(1, 6) : 0);
    const from = game.squares[seat];
    game = modelRoll(setup, game, roll);
    const hops = game.events
      .map((event) => event.split(" "))
      .filter(([type]) => ["Moved", "Climbed", "Bitten"].includes(type));
    moves.push({
      name: players[seat],
      roll,
      from,
      to: game.squares[seat],
      hops,
      won: game.over && players[game.ranks[0]],
    });
  }
  return moves;
}

// Numbers in braces are the ones that the rules decide.
const standard = ({ name, roll, from, to }) =>
  `${name} rolled a {${roll}} and moved from {${from}} to {${to}}`;
const jumpLine = (name, [type, , from, to]) =>
  type === "Climbed"
    ? `${name} climbed a ladder from {${from}} to {${to}}`
    : `${name} was bitten by a snake, down to {${to}}`;

const WORDINGS = {
  standard,
  "without a": ({ name, roll, from, to }) => `${name} rolled {${roll}} from {${from}} to {${to}}.`,
  "in the present": ({ name, roll, from, to }) =>
    `${name} rolls a {${roll}} and moves from position {${from}} to position {${to}}`,
  "with arrows": ({ name, roll, from, to }) => `🎲 ${name} threw {${roll}}: {${from}} -> {${to}}`,
  "staying put": (move) =>
    move.hops.length > 0
      ? standard(move)
      : `${move.name} rolled a {${move.roll}} and remains at same position`,
  "under a logger": (move, seq) =>
    `\u001b[32m2024-03-01 12:00:${10 + (seq % 50)},123 [INFO] Turn ${seq + 1}: ${standard(move)}\u001b[0m`,
  "after a prompt": (move) => `Now, press 'Enter' to roll: ${standard(move)}`,
  "between prompts": (move) => [`${move.name}'s turn to roll`, "-----", standard(move)],
  "roll last": ({ name, roll, from, to }) =>
    `${name} moved from {${from}} to {${to}} after rolling a {${roll}}`,
  "on two lines": ({ name, roll, from, to }) => [
    `${name} rolled a ${roll}`,
    `${name} moved from {${from}} to {${to}}`,
  ],
  "to the player whose turn it is": ({ name, roll, to }) => [
    `${name}'s turn`,
    `You rolled a ${roll}`,
    `You are now at {${to}}`,
  ],
  "with the dice on a line of their own": ({ name, roll, from, to }) => [
    "Rolling dice...",
    `It's a ${roll}`,
    `${name} moved from {${from}} to {${to}}`,
  ],
  "with jumps before the move's line": ({ name, roll, from, to, hops }) => [
    `${name} rolled a ${roll}`,
    ...hops.slice(1).map(([type, , at]) => `${type === "Bitten" ? "Snake" : "Ladder"} found at {${at}}`),
    ...(hops.length > 0 ? [`${name} moved from {${from}} to {${to}}`] : []),
  ],
  "with jumps in signs": (move) => [
    standard({ ...move, to: move.hops[0]?.[3] ?? move.to }),
    ...move.hops
      .slice(1)
      .map(([type, , from, to]) => `${type === "Bitten" ? "🐍" : "🪜"} ${move.name} {${from}} → {${to}}`),
  ],
  "with a status line": (move) => [
    standard({ ...move, to: move.hops[0]?.[3] ?? move.to }),
    ...(move.hops.length > 1 ? ["Oh, a snake or a ladder!"] : []),
    `${move.name} is now at {${move.to}}`,
  ],
  "in columns": ({ name, roll, from, to }) => `${name} | Dice: {${roll}} | Position: {${from}} -> {${to}}`,
  "as keys and values": ({ name, roll, from, to }) =>
    `player=${name} roll={${roll}} from={${from}} to={${to}}`,
  "jumps on their own lines": (move) => [
    standard({ ...move, to: move.hops[0]?.[3] ?? move.to }),
    ...move.hops.slice(1).map((hop) => jumpLine(move.name, hop)),
  ],
};

const tell = (moves, wording = standard) =>
  moves.flatMap((move, seq) => [wording(move, seq), move.won ? `${move.won} Won the Game!` : []].flat());
const bare = (lines) => lines.map((line) => line.replace(/[{}]/g, ""));

describe.each(Object.entries(WORDINGS))("a game told %s", (_, wording) => {
  const names = fc.constantFrom(
    ["Ann", "Bo"],
    ["Player 1", "Player 2", "Player 10"],
    ["Mary Ann", "Ann"],
    ["Зоя", "李雷"],
    ["Dr. Who", "R2-D2"],
    ["A", "B"],
  );

  test("is faultless, and with one number changed is faulted on exactly that line", () => {
    const holds = (seed, players, pick) => {
      const moves = modelGame(seed, {}, players);
      const lines = tell(moves, wording);
      expect(verdictOf(bare(lines))).toMatchObject({
        ok: true,
        moves: moves.length,
        over: moves.at(-1).won !== false,
        assumed: [],
      });

      const numbers = lines.flatMap((line, index) =>
        [...line.matchAll(/\{(\d+)\}/g)].map((match) => ({ index, match })),
      );
      const { index, match } = numbers[pick % numbers.length];
      const changed = `${lines[index].slice(0, match.index)}${Number(match[1]) + 31}${lines[index].slice(match.index + match[0].length)}`;
      expect(checked(bare(lines.with(index, changed))).cause?.line).toBe(index + 1);
    };
    fc.assert(fc.property(fc.nat(), names, fc.nat(), holds), { seed: 9, numRuns: 12, endOnFailure: true });
  });
});

test.each([
  ["Ann rolled a 3 and moved from 0 to 2", 1, "move", /should end on 3, but the line says 2/],
  ["Ann rolled a 3 and moved from 1 to 4", 1, "start", /stands on 0, but the line moves from 1/],
  ["Ann rolled a 4 and moved from 0 to 4", 1, "ladder", /climbed a ladder from 4 to 14/],
  ["Ann rolled a 4 and moved from 0 to 14", 1, "chain", /should end on 9/],
  [
    "Ann rolled a 4 and moved from 0 to 4 / Ann climbed a ladder from 4 to 14 / Bo rolled a 1 and moved from 0 to 1",
    2,
    "chain",
    /should end on 9/,
  ],
  [
    "Ann rolled a 4 and moved from 0 to 4 / Bo climbed a ladder from 4 to 9 / Bo rolled a 1 and moved from 0 to 1",
    2,
    "ladder",
    /tells of a ladder from 4 to 9, taken by Bo/,
  ],
  ["Ann rolled a 3 and moved from 0 to 3 / Ann climbed a ladder from 3 to 9", 2, "ladder", /from 3 to 9/],
  ["Player 1 rolled a 3 and moved from 0 to 3 / Player: 1 wins", 2, "win", /stands on 3/],
  ["Ann rolled a 7 and moved from 0 to 7", 1, "die", /a roll is from 1 to 6/],
  [
    "Ann rolled a 1 and moved from 0 to 1 / Bo rolled a 1 and moved from 0 to 1 / Bo rolled a 1 and moved from 1 to 2",
    3,
    "turn-order",
    /Bo rolls, but it is Ann's turn/,
  ],
  ["Ann rolled a 1 and moved from 0 to 1 / Congratulations, Ann! You win!", 2, "win", /Ann stands on 1/],
])("%s is a fault", (text, line, rule, message) => {
  expect(verdictOf(text).fault).toMatchObject({ line, rule, message: expect.stringMatching(message) });
});

test.each([
  "Snake rolled a 1 and moved from 0 to 1 / Ladder rolled a 4 and moved from 0 to 4 / Ladder climbed a ladder from 4 to 14 / Ladder was bitten by a snake, down to 9",
  "A rolled a 1 and moved from 0 to 1 / B rolled a 4 and moved from 0 to 4 / B climbed a ladder from 4 to 14 / A snake bit B, down to 9",
  "Ann rolled a 1 and moved from 0 to 1 / Bo rolled a 4 and moved from 0 to 4 / Ladder at 4 / Bo moved from 4 to 14 / Snake! / Bo moved to 9",
  "Dice rolled: 1 / Ann rolled a 1 and moved from 0 to 1 / Dice: 1 / Bo rolled a 6 and moved from 0 to 6 / Rolled a 6! Roll again.",
  "Each player rolls a 6-sided die / Ann, press 1 to roll / Ann rolled a 1 and moved from 0 to 1 / Bo rolled a 2 and moved from 0 to 2",
  "Ann rolled a 1 and moved from 0 to 1 / Bo rolled a 2 and moved from 0 to 2 / Total moves: 2 / Ann rolled 1 times / Average roll: 1.5 / Bo: 0 wins",
  "Waiting for Ann's turn / You rolled a 1 and moved from 0 to 1 / Now it's Bo's turn! / You rolled a 2 and moved from 0 to 2 / Bo is now in position 1 of 2 / Ann's turn",
])("%s is two good moves", (text) => {
  expect(verdictOf(text)).toMatchObject({ ok: true, moves: 2, assumed: [] });
});

test("a die is held to its sides where a line gives each one", () => {
  const fault = (faces) =>
    verdictOf(`Ann rolled ${faces} and moved from 0 to 8`, { rules: { dice: 2 } }).fault;
  expect([fault("6 and 2"), fault("7 and 1")]).toMatchObject([null, { line: 1, rule: "die" }]);
});

describe("near the finish", () => {
  const near = (text, options) =>
    verdictOf(text, { positions: [28, 20], players: ["Ann", "Bo"], ...options });
  const bo = "Bo rolled a 1 and moved from 20 to 21";
  const win = "Ann rolled a 2 and moved from 28 to 30";

  test("passing the end does not win", () => {
    expect(near("Ann rolled a 5 and moved from 28 to 30")).toMatchObject({
      fault: { rule: "exact-finish", squares: { claimed: 30, right: 28 } },
      fits: [["finish=any"]],
    });
  });

  test("a silent overshoot is assumed, unless strict", () => {
    const text = `Cannot move! / ${bo} / ${win}`;
    expect(near(text)).toMatchObject({
      ok: true,
      moves: 3,
      over: true,
      assumed: [2],
      skipped: 1,
      cases: { overshoot: 1 },
    });
    expect(near(text).notes.join()).toMatch(/a turn is missing before line 2.*no line says so/);
    expect(near(text, { strict: true }).fault).toMatchObject({ line: 2, seq: 1, rule: "turn-order" });
  });

  test("an overshoot without a name is the next player's", () => {
    for (const nameless of [
      "rolled a 6 but needs exactly 2",
      "You rolled a 5 and cannot move",
      "Too far! Rolled 3, staying at 28",
    ]) {
      expect(near(`${nameless} / ${bo}`)).toMatchObject({ ok: true, moves: 2, assumed: [] });
    }
    expect(near(`Ann cannot move / ${bo} / ${win}`)).toMatchObject({ ok: true, moves: 3, assumed: [2] });
  });

  test("a roll with no squares is enough for an overshoot, or for a win that is told", () => {
    const text = `Ann rolled a 5 / Too high! / ${bo} / Ann rolled a 2 / Ann wins the game`;
    expect(near(text, { strict: true })).toMatchObject({ ok: true, moves: 3, over: true });
    expect(() => near(`Ann rolled a 1 / ${bo}`)).toThrow(/^t.txt:1: .*no line says where the token went/);
  });

  test("a name may be a sign that elsewhere means a jump", () => {
    const text = `${win.replace("Ann", "🐍")} / 🐍 wins the game`;
    expect(near(text, { players: ["🐍", "🪜"] })).toMatchObject({ ok: true, over: true, notes: [] });
  });

  test("a name may lose its title in the win line", () => {
    const text = `Player ${win} / Ann wins the game`;
    expect(near(text, { players: undefined })).toMatchObject({ ok: true, over: true });
  });

  test("nothing follows the win, and only the winner wins", () => {
    expect(near(`${win} / ${bo}`)).toMatchObject({
      moves: 1,
      over: true,
      fault: { line: 2, seq: 2, rule: "win" },
    });
    for (const loser of ["Bo", "Cy"])
      expect(near(`${win} / ${loser} wins the game`).fault).toMatchObject({ line: 2, rule: "win" });
  });
});

test.each([
  [{ finish: "bounce" }, ["finish=bounce"]],
  [{ chain: false }, ["chain=false"]],
  [{ start: 1 }, ["start=1"]],
  [{ capture: true }, ["capture=true"]],
  [{ dice: 2 }, ["dice=2"]],
  [{ entry: [1, 6] }, ["entry=1,6"]],
  [{ start: 1, six: "again" }, ["six=again", "start=1"]],
])("a game under %j suggests %j", (rules, set) => {
  const games = [1, 2, 3, 4, 5, 6].map((seed) => bare(tell(modelGame(seed, rules))));
  expect(games.every((lines) => verdictOf(lines, { rules }).ok)).toBe(true);
  const suggestsSet = (lines) => verdictOf(lines).fits.some((fit) => fit.join() === set.join());
  const verdict = verdictOf(games.find(suggestsSet));
  expect(verdict.fault.message).toContain(set.map((rule) => `--rule ${rule}`).join(" "));
});

test("a board above the game is used, and none is ever assumed", () => {
  const game = bare(tell(modelGame(1))).join("\n");
  for (const echo of [
    `Welcome!\n${BOARD_TEXT}2\nAnn\nBo\nLet's go`,
    `${JSON.stringify(BOARD)}\nGame started`,
  ]) {
    expect(verdictOf([echo, game], { board: undefined })).toMatchObject({ ok: true, over: true });
  }
  const logged = `${BOARD_TEXT}${game}`.split("\n").map((line) => `10:15:30 [main] INFO Game - ${line}`);
  expect(verdictOf(logged, { board: undefined })).toMatchObject({ ok: true, over: true });
  expect(() => verdictOf([game], { board: undefined })).toThrow(/^t.txt: no board .* --board/);
});

test("the given players set the order, if the transcript uses their names", () => {
  const lines = bare(tell(modelGame(1)));
  expect(verdictOf(lines, { players: ["Bo", "Ann"] }).fault).toMatchObject({ line: 1, rule: "turn-order" });
  expect(verdictOf(lines, { players: ["Cy", "Di"] })).toMatchObject({
    ok: true,
    notes: [expect.stringContaining("taken from the transcript")],
  });
  expect(verdictOf(lines, { players: 3 }).notes.join()).toContain("2 take turns in it, not the 3 given");
});

test.each([
  "Ann rolled a 3 and moved from 0",
  "Ann rolled a 3 and moved from NaN to 3",
  "Ann rolled a 3 and moved from 0 to 3x",
  "Ann rolled a 3 and moved from 0 to 3.5",
  "Ann rolled a 3 and flew off",
  "Ann rolled a 3",
  "Ann moved 3",
  "Ann rolled a 3 and moved from 0 to 3 with 2 friends",
  "Roll 3 please",
])("%s is an error with its line, never skipped", (line) => {
  expect(() =>
    verdictOf(["Bo rolled a 1 and moved from 0 to 1", line, "Bo rolled a 1 and moved from 1 to 2"]),
  ).toThrow(/^t.txt:2: .* cannot be read/);
});

test("a file with no moves is an error", () => {
  expect(() => verdictOf("Welcome / Goodbye")).toThrow("tells no move");
});

test("whatever is done to a transcript, it gives a verdict or a clear error", { tags: "slow" }, () => {
  const texts = Object.values(WORDINGS).map((wording) =>
    bare(tell(modelGame(2).slice(0, 4), wording)).join("\n"),
  );
  const edit = fc.tuple(
    fc.nat(200),
    fc.nat(12),
    fc.constantFrom(
      "",
      "\n",
      " ",
      "-",
      "9",
      "99999999999",
      ":",
      " wins ",
      " ladder ",
      " stays ",
      " rolled ",
      "__proto__",
    ),
  );
  const sound = (text, edits) => {
    try {
      const { ok, fault } = verdictOf([
        edits.reduce((all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut), text),
      ]);
      return ok || !/undefined|NaN/.test(fault.message);
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 3 }), sound), {
    seed: 10,
    numRuns: 500,
  });
});

// A reader that took quadratic time would need minutes for one of these, and never finish the test.
test.each([
  " ",
  "rolled ",
  "rolled a ",
  "1",
  "1:",
  "1 ",
  "moved ",
  "wins ",
  "Ann ",
  "[",
  "\u001b[",
  "turn 1 ",
  "🎲",
  ".",
  "got 1 ",
  "dice 1 ",
  "now at ",
  "it's ",
  "🐍",
  "total moves ",
])("a very long line of %j is read to a verdict", (unit) => {
  const long = unit.repeat(300_000 / unit.length);
  for (const lines of [
    [`${long} Ann rolled a 1 and moved`],
    ["Ann rolled a 1 and moved from 0 to 1", long, "Bo moved 1"],
  ]) {
    // A false win is a fault, which the line after it does not hide.
    if (unit === "wins " && lines.length > 1) expect(verdictOf(lines).fault.line).toBe(2);
    else expect(() => verdictOf(lines)).toThrow(InputError);
  }
});
