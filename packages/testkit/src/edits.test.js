import { expect, test } from "vitest";
import { race, setupsOf } from "../test/small-games.js";
import { everyEdit, fewerMoves, halvings, lowerDice, simplerSetups } from "./edits.ts";

const PASSED = { type: "TurnPassed" };
const move = (type, faces, ...events) => ({
  command: { type },
  faces,
  events,
  dice: () => ({ count: faces.length, sides: 6 }),
});
const told = (edits) =>
  [...edits].map(({ script }) =>
    script()
      .map(({ command, faces }) => command.type + faces.join(""))
      .join(" "),
  );
const TWO = { players: ["Ann", "Bo"] };

test("halvings go from the whole down to 1", () => {
  expect([...halvings(11)]).toEqual([11, 5, 2, 1]);
  expect([...halvings(0)]).toEqual([]);
});

test("whole rounds are taken out first, then turns, then moves, and the last turn stays", () => {
  const moves = [..."abcdefg"].map((type) =>
    move(type, [], { type: "Other" }, ...("ag".includes(type) ? [] : [PASSED])),
  );
  expect(told(fewerMoves(TWO, moves)).map((script) => script.replaceAll(" ", ""))).toEqual([
    ...["defg", "abcfg"],
    ...["cdefg", "abdefg", "abcefg", "abcdfg", "abcdeg"],
    ...["bcdefg", "acdefg", "abdefg", "abcefg", "abcdfg", "abcdeg", "abcdef"],
  ]);
});

test("a roll and a roll of some of its dice again become one roll", () => {
  const shown = (...dice) => ({ type: "Rolled", dice });
  const moves = [
    move("roll", [1, 2], shown(1, 2)),
    move("again", [6], { type: "Other" }, shown(1, 6)),
    move("last", [5], shown(5, 6)),
  ];
  expect(told(fewerMoves(TWO, moves))).toEqual([
    "again6 last5",
    "roll12 last5",
    "roll16 last5",
    "roll12 again6",
  ]);
});

test("dice are lowered to ones, or by one, and never left as they are", () => {
  const moves = [move("a", [1, 1]), move("b", [1, 4]), move("c", [])];
  expect(told(lowerDice(TWO, moves))).toEqual(["a11 b11 c", "a11 b13 c"]);
});

test("other dice are lowered to faces that they can show, and a six that rolled on no longer does", () => {
  const sixRollsOn = { count: 1, sides: 6, next: (faces) => (faces.at(-1) === 6 ? sixRollsOn : undefined) };
  const moves = [
    { ...move("a", [9, 5]), dice: () => ({ count: 2, sides: 3, values: [5, 0, 9] }) },
    { ...move("b", [6, 1]), dice: () => sixRollsOn },
  ];
  expect(told(lowerDice(TWO, moves))).toEqual(["a00 b61", "a50 b61", "a95 b1", "a95 b5"]);
});

test("each player is left out in turn, then each house rule, unless they are pinned", () => {
  const setup = { players: ["Ann", "Bo"], rules: { fast: true } };
  const moves = [0, 1].map((player) => ({ ...move("ab"[player], [2]), player }));
  const edits = [...simplerSetups(setupsOf(race()), setup, moves)];
  expect(told(edits)).toEqual(["b2", "a2", "a2 b2"]);
  expect(edits.map((edit) => edit.setup)).toEqual([
    { ...setup, players: ["Ann"] },
    { ...setup, players: ["Ann"] },
    { ...setup, rules: { fast: false } },
  ]);
  expect([...simplerSetups(setupsOf(race(), setup), setup, moves)]).toEqual([]);
  expect(told(everyEdit(setupsOf(race()), setup, moves.slice(0, 1)))).toEqual([
    "",
    "a2",
    "a2",
    "",
    "a1",
    "a1",
  ]);
});
