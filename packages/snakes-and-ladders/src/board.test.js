import { resolveSetup } from "@dicetrace/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULTS, hasLoop } from "../test/model.js";
import { boardProblems } from "./board.ts";
import { snakesAndLadders as game } from "./game.ts";

test("the validator accepts exactly the legal boards", () => {
  const pairs = fc.array(fc.tuple(fc.integer({ min: 0, max: 8 }), fc.integer({ min: -1, max: 9 })), {
    maxLength: 2,
  });
  const verdicts = { true: 0, false: 0 };
  const agrees = (size, start, snakes, ladders) => {
    const jumps = [...snakes, ...ladders];
    const legal =
      size >= 2 &&
      jumps.every(([from, to]) => from >= 1 && from < size && to >= start && to <= size) &&
      new Set(jumps.map(([from]) => from)).size === jumps.length &&
      snakes.every(([head, tail]) => tail < head) &&
      ladders.every(([foot, top]) => top > foot) &&
      !hasLoop(jumps);
    const draft = [
      ...snakes.map(([from, to]) => ({ from, to, kind: "snake" })),
      ...ladders.map(([from, to]) => ({ from, to, kind: "ladder" })),
    ];
    verdicts[legal]++;
    return legal === (boardProblems({ size, jumps: draft }, start).length === 0);
  };
  fc.assert(fc.property(fc.constantFrom(1, 2, 7, 8, 8), fc.constantFrom(0, 1), pairs, pairs, agrees), {
    seed: 3,
    numRuns: 2000,
  });
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(200);
});

test("a refusal lists every problem, each with its squares and line", () => {
  const given = [
    [12, 40, "snake"],
    [50, 8, "ladder"],
    [100, 3],
    [0, 5],
    [7, 101],
    [9, 9],
    [12, 2],
    [31, 32],
    [32, 84],
    [84, 64],
    [64, 32],
    [20, 20, "snake"],
    [21, 21, "ladder"],
  ];
  const jumps = given.map(([from, to, kind], index) => ({ from, to, kind, place: { line: index + 1 } }));
  expect(boardProblems({ size: 100, jumps }, 0).map(({ line, message }) => `${line}: ${message}`)).toEqual([
    "1: the snake 12 → 40 goes up. Swap its ends, or list it as a ladder.",
    "2: the ladder 50 → 8 goes down. Swap its ends, or list it as a snake.",
    "3: the snake 100 → 3 starts on the last square, where the game is won.",
    "4: the ladder 0 → 5 must start on a square from 1 to 99.",
    "5: the ladder 7 → 101 must end on a square from 0 to 100.",
    "6: the jump 9 → 9 ends where it starts.",
    "7: the snake 12 → 2 starts on the same square as the snake 12 → 40 on line 1.",
    "12: the snake 20 → 20 ends where it starts.",
    "13: the ladder 21 → 21 ends where it starts.",
    "9: the jumps form a loop: 32 → 84 → 64 → 32.",
  ]);
});

test("a wrong size is one problem, with its place", () => {
  expect(boardProblems({ size: 1, sizePlace: { line: 4 }, jumps: [{ from: 3, to: 16 }] }, 0)).toEqual([
    { line: 4, message: "the size must be a whole number, 2 or more, not 1." },
  ]);
});

test("a chain may have 1,000 jumps, in whatever order they are listed", () => {
  const chain = (length) =>
    Array.from({ length }, (_, index) => ({ from: index + 1, to: index + 2, place: { line: 5 } }));
  expect(boardProblems({ size: 100_000, jumps: chain(1000) }, 0)).toEqual([]);
  for (const jumps of [chain(1002), chain(1002).reverse()]) {
    expect(boardProblems({ size: 2000, jumps }, 0)).toEqual([
      { line: 5, message: "the chain from 2 is past the limit of 1,000 jumps." },
    ]);
  }
});

test("a setup has the classic board unless told, and sorts its jumps", () => {
  const classic = resolveSetup(game, {});
  const jumps =
    "1-38 4-14 9-31 16-6 21-42 28-84 36-44 47-26 49-11 51-67 56-53 62-19 64-60 71-91 80-100 87-24 93-73 95-75 98-78";
  expect(classic.board.jumps.map((jump) => jump.join("-")).join(" ")).toBe(jumps);
  expect(classic).toStrictEqual({
    players: ["Player 1", "Player 2"],
    board: { size: 100, jumps: classic.board.jumps },
    rules: DEFAULTS,
  });
  const own = resolveSetup(game, {
    board: {
      size: 36,
      snakes: [[30, 4]],
      ladders: [[31, 35]],
      jumps: [
        [33, 2],
        [3, 16],
      ],
    },
    positions: [0, 35],
  });
  expect(own.board).toEqual({
    size: 36,
    jumps: [
      [3, 16],
      [30, 4],
      [31, 35],
      [33, 2],
    ],
  });
  expect(own.positions).toEqual([0, 35]);
});

test.each([
  [{ players: 1 }, "the game needs two or more players, or the house rule solo=true."],
  [{ board: "clasic" }, 'there is no built-in board "clasic". Did you mean classic?'],
  [{ board: 5 }, "a board is a name, or a size with jumps, not 5."],
  [{ board: { snake: [] } }, 'a board has no "snake". Did you mean snakes?'],
  [{ board: { jumps: [[1, "2"]] } }, 'jumps are a list of [from, to] pairs, not [[1,"2"]].'],
  [{ board: { size: 100_001 } }, "100001 squares are past the limit of 100,000."],
  [{ board: { snakes: [[3, 9]], ladders: [[8, 2]] } }, /ladder 8 → 2 goes down.*\n.*snake 3 → 9 goes up/],
  [
    {
      board: {
        jumps: [
          [3, 9],
          [3, 8],
        ],
      },
    },
    /^the ladder 3 → 8 starts on the same square as the ladder 3 → 9.$/,
  ],
  [
    {
      board: {
        jumps: [
          [3, 9],
          [9, 3],
        ],
      },
      rules: { chain: false },
    },
    "the jumps form a loop: 3 → 9 → 3.",
  ],
  [{ positions: [1] }, "the positions [1] must give one square for each of the 2 players."],
  [{ positions: "ab" }, "must give one square for each"],
  [{ positions: [100, 0], rules: { start: 1 } }, /begin on 100: choose a square from 1 to 99.\n.*begin on 0/],
  [{ rules: { dice: 11 } }, "It takes 1 or any number from 1 to 10."],
  [{ rules: { entry: "1,x" } }, "It takes any or totals such as 1,6."],
])("the setup %j is refused", (input, message) => {
  expect(() => resolveSetup(game, input)).toThrow(message);
});
