import { InputError } from "@dicetrace/engine";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readBoard } from "./boards.ts";
import { setupFrom, typedJumps } from "./setup-sources.ts";

const JUMPS = [
  [3, 22],
  [8, 30],
  [47, 12],
  [61, 19],
];
const read = (content) => setupFrom({ board: readBoard(content, "b.txt") }, 0);
const lined = (text) => text.replaceAll(" / ", "\n");

/** Each form, with the size and the players that it gives. */
const FORMS = [
  ["2 / 47 12 / 61 19 / 2 / 3 22 / 8 30 / 2 / Ann / Bo", 100, ["Ann", "Bo"]],
  ["200 / 2 / 47 12 / 61 19 / 2 / 3 22 / 8 30 / 3", 200, 3],
  ["8 10 / 2 / 47 12 / 61 19 / 2 / 3 22 / 8 30 / Ann / Player 2", 80, ["Ann", "Player 2"]],
  ["8 / 2 / 47 12 / 61 19 / 2 / 3 22 / 8 30", 64],
  ["2 / 3,22 / 8-30 / 2 / 47 -> 12 / (61, 19)", 100],
  ["Snakes 2 / 47 12 / 61 19 / Ladders 2 / 3 22 / 8 30 / Players 2 / Snake / R2D2", 100, ["Snake", "R2D2"]],
  ["Players: Ann and Bo / Size: 70 / Ladders: / 3 22 / 8 30 / Snakes: 47-12, 61-19", 70, ["Ann", "Bo"]],
  ["Players 2 / Ann / Bo / Snakes 2 / 47 12 / 61 19 / Ladders 2 / 3 22 / 8 30", 100, ["Ann", "Bo"]],
  [
    "Enter the number of snakes: 2 / Enter snake 1: 47 12 / Enter snake 2: 61 19 / How many ladders? / 2 / 3 22 / 8 30 / Enter name of player 1 / Ann / Enter name of player 2 / Bo",
    100,
    ["Ann", "Bo"],
  ],
  [
    "Board size: 9x9 / Snake head: 47 / Snake tail: 12 / Snake from 61 to 19 / Ladder top: 22 / Ladder bottom: 3 / Ladder 8 30",
    81,
  ],
  ["The board has 64 cells / 2 / 47 12 / 61 19 / 2 / 3 22 / 8 30", 64],
  ["70 / 3 / y / 3 / 22 / yes / 8 / 30 / n / y / 47 / 12 / y / 61 / 19 / no", 70, 3],
  [
    '{"size": 70, "ladders": [[3,22],[8,30]], "snakes": {"47": 12, "61": 19}, "players": ["Ann","Bo #2"]}',
    70,
    ["Ann", "Bo #2"],
  ],
  [
    '{ / "ladders": [{"bottom": 3, "top": 22}, {"head": 8, "tail": 30}], / "snakes": [{"bottom": 12, "top": 47}, {"start": 61, "end": 19}] / }',
    100,
  ],
  [
    '{"jumps": [{"from": 3, "to": 22}, [8, 30], {"type": "snake", "from": 47, "to": 12}, "61-19"], "players": 4}',
    100,
    4,
  ],
  [
    "size: 70 / snakes: /   47: 12 /   61: 19 / ladders: /   - [3, 22] /   - from: 8 /     to: 30 / players: [Ann, 007]",
    70,
    ["Ann", "007"],
  ],
  ["Snakes: {47=12, 61=19} / Ladders: {3=22, 8=30}", 100],
  [
    "Snake(start=47, end=12) / Snake 2: head=61, tail=19 / Ladder{top=22, bottom=3} / Ladder start: 8, end: 30",
    100,
  ],
  ["Size: 70, Snakes: 2 / 47 12 / 61 19 / Ladders: 2 / 3 22 / 8 30", 70],
  ["snakes = {47: 12, 61: 19} / ladders=3:22,8:30", 100],
  ["Snakes: [(47, 12), (61, 19)] / Ladders: [(3, 22), (8, 30)]", 100],
  ["3,22 / 47,12 / 8,30 / 61,19", 100],
  ["snake;47;12 / ladder;3;22 / L;8;30 / S;61;19", 100],
  ['"To","From","Notes" / "22","3","long, steep" / 30,8, / 12,47, / 19,61, / ,,', 100],
  ["type\tfrom\tto / ladder\t3\t22 / ladder\t8.0\t30.0 / snake\t47\t12 / snake\t61\t19", 100],
];

const SAVED = {
  "as it is": (text) => text,
  "with CRLF and a BOM": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`,
  "in a Markdown fence": (text) => `\`\`\`text\n${text}\n\`\`\`\n`,
  "in UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "with empty lines and trailing spaces": (text) => `\n${text.replaceAll("\n", " \t\n\n")}`,
  "with a title and comments": (text) =>
    `My Snakes and Ladders board\n# made on 2 May\n${text.replaceAll("\n", " # 1 note\n")}`,
};

describe.each(Object.entries(SAVED))("a board saved %s", (_, save) => {
  test.each(FORMS)("%s", (text, size, players = undefined) => {
    const { board, players: given } = read(save(lined(text)));
    expect(board).toEqual({ size, jumps: JUMPS });
    expect(given).toEqual(players);
  });
});

test.each(FORMS)("letter case does not matter in %s", (text, size) => {
  expect(read(lined(text).toUpperCase()).board).toEqual({ size, jumps: JUMPS });
});

test("a board file sets house rules, and flags override it and add to it", () => {
  for (const text of [
    '{"snakes": [[47, 12]], "rules": {"finish": "bounce", "entry": [1, 6]}}',
    "finish = bounce / entry: 1,6 / 1 / 47 12 / 0",
  ]) {
    const sources = {
      board: readBoard(lined(text)),
      size: 50,
      jumps: typedJumps("3-22", "ladder", "--ladders"),
      rules: { entry: "any" },
      players: 3,
    };
    expect(setupFrom(sources, 0)).toEqual({
      board: {
        size: 50,
        jumps: [
          [3, 22],
          [47, 12],
        ],
      },
      rules: { finish: "bounce", entry: "any" },
      players: 3,
    });
  }
});

test("an accent is the same however it is encoded", () => {
  expect(read("0\n0\n2\nZoe\u0308\nBo").players).toEqual(["Zoë", "Bo"]);
});

test("a doubtful reading is noted", () => {
  expect(readBoard(lined(FORMS[3][0]), "b.txt").notes).toEqual([
    expect.stringMatching(/^b.txt:1: 8 is read as the board's side, making 64 squares/),
  ]);
  expect(readBoard(lined("Level 3 / 1 / 47 12 / 0")).notes).toEqual([
    'line 1: "Level 3" is skipped as a title.',
  ]);
});

test.each([
  ["3 / 47 12 / 61 19 / 1 / 3 22", /^b.txt:1: the count of jumps is 3, but 2 pairs follow/],
  ["1 / 47 12 / 2", /^b.txt:3: the count of jumps is 2, but 0 pairs follow/],
  ["1 / 47 12 / 1 / 3 22 / 3 / Ann / Bo", /^b.txt:5: the count of players is 3, but 2 names follow/],
  ["3 / 47 12 / 12 40 / 61 19 / 0", /^b.txt:3: the snake 12 → 40 goes up/],
  ["Ladders 1 / 47 12", /^b.txt:2: the ladder 47 → 12 goes down/],
  ["1 / 12 47 / 1 / 3 22", /^b.txt:3: .*not clear which are snakes/],
  ["2 / 47 12 / 61 nineteen / 0", /^b.txt:3: "61 nineteen" is neither/],
  ["4T,12 / 61,19", /^b.txt:1: "4T,12" is neither/],
  ["2 1 / 47 12 / 61 19 / 3 22", /^b.txt:1: 2 and 1 could be a jump, or the two counts/],
  ["Snake head: 47 / Snake head: 61", /^b.txt:1: .* gives only one end/],
  ["Snake head: 47 / Ladder top: 22", /^b.txt:1: .* gives only one end/],
  ['{"boardSize": 36}', /Did you mean size/],
  ["47 12 9", /^b.txt:1: .* has 3 numbers/],
  ["Sise: 70 / 1 / 47 12", /^b.txt:1: "Sise" .* Did you mean size/],
  ["10 / 2 / 47 12 / 61 19 / 0", /^b.txt:3: the snake 47 → 12 must start on a square from 1 to 9/],
  ['{"size": 10, "snakes": [[47,12],[61,19],[70,2]]}', /must start on a square from 1 to 9/],
  ['{"snakes": {"47": 12, / "47": 9}}', /^b.txt:2: the key "47" is given twice: first on line 1/],
  ['{"size": 36, / "laders": []}', /^b.txt:2: "laders" .* Did you mean ladders/],
  ['{"size": 36, / "rules": {"finish": "bounse"}}', /^b.txt:2: the house rule finish cannot be "bounse"/],
  ['{"snakes": [[47, 12]', /^b.txt:1: this is not valid JSON/],
  ["from,to / #N/A,12", /^b.txt:2: "#N\/A" is not the number of a square/],
  ["type,from,to / snake,12,47", /^b.txt:2: the snake 12 → 47 goes up/],
  ["70 / 2 / y / 3 / n", /^b.txt:5: the wizard's next answer is where the ladder ends/],
  [
    "1 / 100 12 / 1 / 3 122 / 2 / Ann / Ann",
    /^b.txt:2: .*\nb.txt:4: .*\nb.txt:7: two players are named "Ann"/,
  ],
  ["{}", /this board is empty/],
  ["Dear Bo, thanks for the game.", /gives no size, snake or ladder/],
  ["[".repeat(65), /limit of 64 levels/],
])("%s is refused", (text, message) => {
  expect(() => read(lined(text))).toThrow(message);
});

test("a board file may have 10 MB", () => {
  expect(() => readBoard(new Uint8Array(10 * 1024 * 1024 + 1).fill(10))).toThrow("limit of 10 MB");
});

test("whatever is done to a board file, it gives a legal board or a clear error", () => {
  const edit = fc.tuple(
    fc.nat(120),
    fc.nat(6),
    fc.constantFrom("", "\n", " ", "-", "0", "99", ":", ",", "[", "{", '"', "#", "y", "snake", "*", "&a "),
  );
  let accepted = 0;
  const sound = ([text], edits) => {
    try {
      const { size, jumps } = read(
        edits.reduce((all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut), lined(text)),
      ).board;
      accepted++;
      return jumps.every(
        ([from, to]) => from >= 1 && from < size && to >= 0 && to <= size && Number.isInteger(from + to),
      );
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(fc.constantFrom(...FORMS), fc.array(edit, { minLength: 1, maxLength: 3 }), sound), {
    seed: 8,
    numRuns: 4000,
  });
  expect(accepted).toBeGreaterThan(200);
});

// A reader that took quadratic time would need minutes for one of these, and never finish the test.
test.each([" ", ",", "1", "1 ", "a", "a:", "- ", '"', "#", "snake ", "1-", "(", "\t,", "a=1, ", "=1", "[ "])(
  "a very long line of %j is read to a verdict",
  (unit) => {
    for (const above of ["", "1\n", "from,to\n", "Snakes 1\n47 12\n0\n"]) {
      expect(() => read(`${above}x${unit.repeat(200_000 / unit.length)}x\n1 2 3`)).toThrow(InputError);
    }
  },
);
