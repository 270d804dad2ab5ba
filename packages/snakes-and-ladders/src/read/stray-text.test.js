import { expect, test } from "vitest";
import { readBoard } from "./boards.ts";
import { setupFrom } from "./setup-sources.ts";

const COUNTED = "1 / 30 7 / 2 / 3 22 / 5 36";
const NAMES = "2 / Mia / Tom";
const JUMPS = [
  [3, 22],
  [5, 36],
  [30, 7],
];

function read(content) {
  const file = readBoard(typeof content === "string" ? content.replaceAll(" / ", "\n") : content, "b.txt");
  return { ...setupFrom({ board: file }, 0), notes: file.notes.join("\n") };
}

test.each([
  [`${COUNTED} / ${NAMES} / 100`, 100, undefined, /^b.txt:9: "100" is read as the size/],
  [`${COUNTED} / Mia / Tom / 40`, 40, undefined, /^b.txt:8: "40" is read as the size/],
  [`${COUNTED} / ${NAMES} / 40 / 2`, 40, 2, /the size.*\n.*count of dice/],
  [
    `100 / 1 / ${COUNTED} / ${NAMES}`,
    100,
    1,
    /^b.txt:1: .* size.*\nb.txt:2: "1" is read as the count of dice/,
  ],
  [`50 / 2 / ${COUNTED} / ${NAMES}`, 50, 2, /b.txt:2: "2" is read as the count of dice/],
  [`100 / ${COUNTED} / ${NAMES} / 1`, 100, 1, /^b.txt:10: "1" is read as the count of dice/],
])("%s has its size and its dice, with a note", (text, size, dice, note) => {
  const setup = read(text);
  expect(setup.board).toEqual({ size, jumps: JUMPS });
  expect(setup.players).toEqual(["Mia", "Tom"]);
  expect(setup.rules.dice).toBe(dice);
  expect(setup.notes).toMatch(note);
});

test.each([
  [`2 / ${COUNTED} / ${NAMES}`, /^b.txt:1: "2" .* a choice from a menu.* with # to skip it.$/],
  [`1 / 100 / ${COUNTED} / ${NAMES}`, /^b.txt:1: "1" .* a choice from a menu/],
  [`100 / 2 / ${COUNTED} / Mia / Tom`, /^b.txt:2: "2" could be a count of dice or of players/],
  [`100 / 6 / ${COUNTED} / ${NAMES}`, /^b.txt:2: "6" could be a count of dice or of a die's faces/],
  [`${COUNTED} / ${NAMES} / 20`, /^b.txt:6: the count of players is 2/],
  [`100 / 2 / 2 / 3 22 / 5 36 / ${NAMES}`, /^b.txt:\d: /],
  ['from,to,note / 3,22,"never closed / 5,36,x', /^b.txt:2: a quoted cell begins on this line/],
])("%s is refused", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test.each([
  'from,to,note / 3,22,"was / 5,20,in v1" / 5,36, / 30,7,',
  'note;from;to / "no # comment; ""quoted"" /  / # nor this / 9;9";3;22 / ;5;36 # a comment with a " / a 5" snake;30;7',
  "Enter head for snake1: 30 / Enter tail for snake1: 7 / Enter start for ladder1: 3 / Enter end for ladder1: 22 / Enter start for ladder2: 5 / Enter end for ladder2: 36",
  "{ladders: [(3, 22), / (5, 36)], snakes: {30=7}}",
])("%s has three jumps", (text) => {
  expect(read(text).board.jumps).toEqual(JUMPS);
});

test("names keep their brackets and signs", () => {
  const players = ["C,(1, 2)", "[(3,4)]", "{1=2}"];
  expect(read(JSON.stringify({ jumps: JUMPS, players })).players).toEqual(players);
  expect(read("jumps: [[3, 22]] / players: / - C,(1, 2) / - Team 1=2").players).toEqual([
    "C,(1, 2)",
    "Team 1=2",
  ]);
});

test("Windows-1252 keeps its curly quotes and dashes", () => {
  const bytes = Buffer.from("1\n30 \x96 4\n0\n2\nO\x92Neil\nZo\xeb\n", "latin1");
  expect(read(bytes)).toMatchObject({ board: { jumps: [[30, 4]] }, players: ["O’Neil", "Zoë"] });
});
