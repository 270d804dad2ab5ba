import { linesOf } from "@dicetrace/log";
import { expect, test } from "vitest";
import { assign } from "xstate";
import { yahtzee } from "../index.ts";
import { YAHTZEE } from "../sheets.ts";
import { transcriptsOf } from "./parts.ts";

const check = (text, game = yahtzee) =>
  transcriptsOf(YAHTZEE).checker(
    game,
    { common: {}, fields: {}, seed: 0 },
    {},
  )(linesOf(text.replaceAll(" / ", "\n")), "t.csv");

/** Dice, a box in words, and what the rules give. */
const ROWS = [
  [[1, 1, 2, 1, 3], "ones", 3],
  [[3, 3, 3, 4, 5], "three of a kind", 18],
  [[1, 4, 4, 4, 4], "full house", 0],
  [[1, 2, 3, 4, 5], "large straight", 40],
  [[6, 6, 6, 6, 6], "yahtzee", 50],
];
const camel = (box) => box.replace(/ ./g, (start) => start[1].toUpperCase());
const constant = (box) => box.toUpperCase().replaceAll(" ", "_");

const FORMS = {
  CSV: (dice, box, points) => `${dice},${box},${points}`,
  "CSV with the box first": (dice, box, points) => `${box},${dice},${points}`,
  "CSV with the points before the dice": (dice, box, points) => `${box},${points},${dice}`,
  "CSV with the box last": (dice, box, points) => `${points},${dice},${camel(box)}`,
  "CSV with a remark": (dice, box, points) => `"not 2 pairs, / # nor chance","${dice}",${box},${points}`,
  "a spreadsheet's": (dice, box, points) => `${dice.join(";")};${box};${points},00;;`,
  tabs: (dice, box, points) => [...dice, constant(box), `${points}.0`].join("\t"),
  "a list and a sign": (dice, box, points) => `${camel(box)} [${dice.join(", ")}] = ${points}`,
  "a call": (dice, box, points) => `Yahtzee.${camel(`score ${box}`)}(${dice}) -> ${points}`,
  Markdown: (dice, box, points) => `| **${box}** | \`${dice.join("")}\` | ${points} |`,
  "plain words": (dice, box, points) => `${dice.join(" ")} scores ${points} points in ${box}.`,
  dashes: (dice, box, points) => `${box}: ${dice.join("-")}: ${points}`,
  "a test's output": (dice, box, points) =>
    `12:00:01 INFO Test 7: dice=(${dice}) Category.${constant(box)} score=${points}`,
  "JSON lines": (dice, box, points) => JSON.stringify({ dice, category: camel(box), expected: points }),
};

test.each(Object.entries(FORMS))("a table as %s is right, and one wrong row is its fault", (_, form) => {
  const table = (rows) =>
    ["Yahtzee scores, 2024", "d1,d2,d3,d4,d5,box,points", ...rows.map((row) => form(...row))].join("\n");
  expect(check(table(ROWS))).toMatchObject({ kind: "table", fault: null, rows: 5, skipped: 2 });
  const { fault } = check(table(ROWS.with(1, [[3, 3, 3, 4, 5], "three of a kind", 9])));
  expect(fault).toMatchObject({
    rule: "of-a-kind",
    message: "3 3 3 4 5 scores 18 in three-of-a-kind, but the row says 9.",
  });
  expect(fault.line).toBe(form(...ROWS[0]).includes(" / ") ? 5 : 4);
});

test.each([
  ["ones", "Aces, 1s, 1's, One, ONES"],
  ["sixes", "Sixes, 6s, six"],
  [
    "three-of-a-kind",
    "3 of a Kind, ThreeOfAKind, THREE_OF_A_KIND, 3-of-a-kind, threeKind, 3OAK, 3ofakind, three_of_kind",
  ],
  ["four-of-a-kind", "4 of a kind, FourOfAKind, fourofakind, 4kind"],
  ["full-house", "FullHouse, full_house, fullhouse, FH"],
  ["small-straight", "Sm. Straight, smallStraight, SM_STRAIGHT, short straight"],
  ["large-straight", "Lg Straight, LargeStraight, big straight, long_straight"],
  ["yahtzee", "YAHTZEE!, Yatzy, five of a kind, 5 of a kind"],
  ["chance", "Chance, choice"],
])("%s goes by %s", (box, names) => {
  for (const name of names.split(", ")) {
    for (const row of [`2,2,3,3,3,${name},99`, `2 2 3 3 3 ${name} 99`])
      expect(check(row).report.json.boxes[box], row).toEqual({ rows: 1, wrong: 1, hands: 1 });
  }
});

test("wrong rows and hands are counted for each box, and other games' boxes are named", () => {
  const table = check(
    "1,2,3,3,4,small straight,0 / 4,3,3,2,1,small straight,0 / 2,3,4,5,5,small straight,30 / 3,3,5,5,1,two pairs,16 / 3,3,5,5,1,One Pair,10 / 3,3,5,5,2,two pairs,16 / 3 3 5 5 2 pair 10 / 1,2,3,4,6,rainbow,9",
  );
  expect(table.fault).toMatchObject({ line: 1, rule: "straight" });
  expect(table.report.json.boxes["small-straight"]).toEqual({ rows: 3, wrong: 2, hands: 2 });
  expect(table.report.json.skippedBoxes).toEqual({ "two pairs": 2, "One Pair": 1, pair: 1, rainbow: 1 });
  expect(table.report.lines).toContainEqual(expect.stringMatching(/^small-straight +3 +2 +2 of 252$/));
  expect(table.notes.join()).toContain('skipped 5 rows for boxes that Yahtzee lacks: "two pairs" ×2');
});

test("the order is told from all the rows, not from the first", () => {
  // Read with its points last, the first row would be right.
  expect(check("ones,2,1,3,4,5,1 / chance,20,2,3,4,5,6").fault).toBe(null);
  expect(check("ones,2,1,3,4,5,1 / chance,2,3,4,5,6,20").fault).toBe(null);
  expect(check("ones,3,1,3,4,5,1 / chance,20,2,3,4,5,6").fault).toMatchObject({ line: 1 });
  expect(check("ones,1,1,3,4,5,2").notes.join()).toMatch(/every number could be a face/);
});

test.each([
  ["1,2,3,4,chance,10", /has 5 numbers/],
  ["| chance | 1234 | 10 |", /has 5 numbers/],
  ["1,2,#DIV/0!,4,6,yahtzee,0", /spreadsheet's error/],
  ["1,2,3,4,7,chance,17", /cannot show 7/],
  ["1,2,3,4,5,13,15", /has 7 numbers/],
  ["1 2 3 4 5 chance or ones 15", /more than one box/],
])("%s is an error with its line, unless a fault comes first", (row, why) => {
  expect(() => check(`1,1,1,1,1,chance,5 / ${row} / 1,1,1,1,1,chance,6`)).toThrow(
    new RegExp(`^t.csv:2: .*${why.source}`),
  );
  expect(check(`1,1,1,1,1,chance,6 / ${row}`).fault.line).toBe(1);
});

test.each([
  ["1,2,3,4,5,chance,Error", "Error"],
  ["chance [1, 2, 3, 4, 5] = NaN", "NaN"],
  ["chance;#DIV/0!;1;2;3;4;5", "#DIV/0!"],
  ["chance [1, 2, 3, 4, 5] IndexError: index 5 is out of range", "Error"],
])("%s is a fault, and the other rows are judged", (row, said) => {
  const { fault, report } = check(`1,1,1,1,1,chance,5 / ${row} / 1,1,1,1,1,chance,6`);
  expect(fault).toMatchObject({
    line: 2,
    message: `1 2 3 4 5 scores 15 in chance, but the row says ${said}.`,
  });
  expect(report.json.boxes.chance).toMatchObject({ rows: 3, wrong: 2 });
});

test.each([
  "PrimeYahtzee [2, 2, 2, 2, 2] 0",
  "2,2,2,2,2,prime yahtzee,0",
  "ONES_AND_TWOS 2 2 2 2 2 7",
  "chanceTwice 22222 20",
])("a box's name matches whole, so %s is skipped", (row) => {
  const { fault, rows, report } = check(`getChanceScore [1, 1, 1, 1, 1] 5 / ${row}`);
  expect({ fault, rows }).toEqual({ fault: null, rows: 1 });
  expect(Object.values(report.json.skippedBoxes)).toEqual([1]);
});

const JSON_FORMS = {
  "a list": (rows) => rows.map(([dice, box, points], id) => ({ id, dice, box, points })),
  "nested cases": (rows) => ({
    version: 2,
    cases: rows.map(([dice, category, expected]) => ({
      about: "not 2 pairs {",
      input: { dice, category },
      expected,
    })),
  }),
  "lists under their boxes": (rows) =>
    Object.fromEntries(rows.map(([roll, box, score]) => [camel(box), [{ roll, score }]])),
  cards: (rows) => rows.map(([dice, box, points]) => ({ dice, scores: { [camel(box)]: points }, more: {} })),
};

test.each(Object.entries(JSON_FORMS))("JSON with %s is a table, on one line or on many", (_, form) => {
  const wrong = ROWS.with(1, [[3, 3, 3, 4, 5], "three of a kind", 9]);
  for (const indent of [0, 2]) {
    expect(check(JSON.stringify(form(ROWS), null, indent))).toMatchObject({ fault: null, rows: 5 });
    const text = JSON.stringify(form(wrong), null, indent);
    const { fault } = check(text);
    expect(fault.message).toBe("3 3 3 4 5 scores 18 in three-of-a-kind, but the row says 9.");
    expect(
      text
        .split("\n")
        .slice(fault.line - 1)
        .join(""),
    ).toMatch(indent ? /^ *\{[^[]*\[ *3, *3, *3/ : /./);
  }
});

test("JSON may have a fence, a comment, a last comma and NaN", () => {
  const text =
    '```json / // by hand / [ / {"dice": [1, 1, 2, 3, 4], / "box": "ones", "points": NaN,}, / ] / ```';
  expect(check(text).fault).toMatchObject({
    line: 4,
    message: expect.stringMatching(/scores 2 .* says NaN/),
  });
});

const turn = (dice, points, box) =>
  `Your dice: [${dice}] / Pick a category: / You get ${points} points for ${box}`;
const CARD = "Ones: 3 / Twos: 0 / Small straight: 0";

test.each([
  [turn("2, 3, 3, 4, 5", 0, "Small straight"), 3],
  [
    `${CARD} / Roll 1: 6 6 6 1 2 / Keep which (1 2 3 4 5)? / ${turn("2, 3, 3, 4, 5", 0, "Small straight")} / ${CARD}`,
    8,
  ],
  [`${turn("1, 1, 1, 2, 3", 3, "Ones")} / ${turn("1, 2, 3, 4, 5", 30, "Large straight")}`, 6],
  ["Dice: 1 2 3 4 6 / Scored 40 in Large straight. Total: 40", 2],
  [
    "Ann's turn / Roll 1: [6, 2, 6, 3, 6] / Roll 2: [6, 2, 4, 3, 5] / You scored 0 points in Large straight",
    4,
  ],
  ["You rolled 6 2 6 3 6 / You rolled 6 2 4 3 5 / You scored 0 points in Large straight", 3],
])("the console game %s is a fault on line %i", (text, line) => {
  expect(check(text).fault).toMatchObject({ line, rule: "straight" });
});

test.each([
  ["a reprinted card", `Your dice: [6, 6, 5, 5, 4] / ${CARD}`],
  ["a score that is told again", "Your dice: [6, 6, 5, 5, 4] / You get 3 points for Ones"],
  ["one of two boxes", `${turn("6, 6, 5, 5, 4", 1, "Twos")} / Well done / Chance was worth 2 points`],
  [
    "a die that is told alone",
    "Your dice: [2, 3, 3, 4, 6] / Die 5 is now 5 / You get 30 points for Small straight",
  ],
  ["what may be a roll, or number the dice", "6 6 5 5 4 / 1 2 3 4 5 / You get 40 points for Large straight"],
  ["what may be a joker", turn("4, 4, 4, 4, 4", 25, "Full house")],
  [
    "dice that were rolled again unseen",
    "Your dice: [6, 6, 5, 5, 4] / You rerolled: 5 / You get 25 points for Full house",
  ],
])("a console game is not accused by %s", (_, more) => {
  const { fault, rows, notes } = check(`${turn("1, 1, 1, 2, 3", 3, "Ones")} / ${more}`);
  expect({ fault, rows }).toEqual({ fault: null, rows: 1 });
  expect(notes.join()).toMatch(/Not checked: rolls, turns, bonuses, totals, and [1-3] other line/);
});

test.each([
  "Ann rolled [2, 5, 1, 3, 1] / Ann rolled [2, 2, 1, 3, 1] / Ann scored N in Twos",
  "You rolled: 2 5 1 3 1 / You rolled: 2 2 1 3 1 / Score for Twos: N",
  "Dice: [2] [2] [1] [3] [1] / 1 2 3 4 5 / You scored N points in Twos",
  "Die 1: 2 / Die 2: 2 / Die 3: 1 / Die 4: 3 / Die 5: 1 / You scored N in Twos",
  "Your dice: [2, 2, 1, 3, 1] / Tip: a Full House is worth 25 points / You scored N points in Twos",
  "Your dice: [2, 3, 4, 5, 5] / Hint: go for a Large Straight (40 points) / Your dice: [2, 2, 4, 5, 5] / You get N points for Twos",
  "Your dice: [2, 2, 1, 3, 1] / You scored N points in Twos / Best Yahtzee score: 254",
  "Your dice: [2, 2, 1, 3, 1] / You scored N points in Twos (Yahtzee total: 22)",
  "Your dice: [2, 2, 1, 3, 1] / Twos: +N (total 22)",
  "Dice: [2, 2, 1, 3, 1] (2 rolls left) / You scored N points in Twos",
  "Dice: [2, 2, 1, 3, 1] Rolls left: 2 / You scored N points in Twos",
  "Roll 1: [2, 2, 1, 3, 1] / Twos -> N / Ones: 2 / Twos: 4",
  "[2] [2] [1] [3] [1] / 1 2 3 4 5 / You scored N in Twos",
  "| 2 | 2 | 1 | 3 | 1 | / +---+---+ / 1 2 3 4 5 / You scored N in Twos",
  "Dice: [2, 2, 1, 3, 1] / Select category: twos / You scored N points",
  "Dice: [2, 2, 1, 3, 1] / Recorded N for Twos",
  "Dice: [2, 2, 1, 3, 1] / You chose Twos. / You scored N points.",
  "Dice: [2, 2, 1, 3, 1] / Large Straight is worth 40 points / Dice: [2, 2, 4, 3, 1] / You get N points for Twos",
  "⚁ ⚁ ⚀ ⚂ ⚀ / ✅ Twos scored: N pts",
])("the console game %s passes with 4 points, and is a fault with 6", (text) => {
  expect(check(text.replace(/N\b/, 4))).toMatchObject({ fault: null, rows: 1 });
  expect(check(text.replace(/N\b/, 6)).fault.message).toContain("scores 4 in twos, but the row says 6");
});

test.each(["YAHTZEE! You scored 40 points in Yahtzee", "YAHTZEE! You scored 25 points in Sixes"])(
  "after five sixes, no joker explains %s",
  (line) => expect(check(`Your dice: [6, 6, 6, 6, 6] / ${line}`).fault).toMatchObject({ line: 2 }),
);

test.each([
  "Ann rolled [2, 5, 1, 3, 1] / Ann rolled [2, 2, 1, 3, 1] / Ann took the twos",
  "Your hand is two, two, one, three, one / You scored 4 in Twos",
  '[{"dice": [2, 2, 1, 3, 1], "box": "twos", "points": 4}, / {"dice": [2, 2, 1, 3, 1], "box": "ones"}]',
])("%s is neither passed nor blamed", (text) => {
  expect(() => check(text).verdict?.()).toThrow(/^t.csv/);
});

test("a variant's table is held to the variant's machine", () => {
  const adjust = assign({ points: ({ context }) => context.points * 2 });
  const doubled = { ...yahtzee, machine: yahtzee.machine.provide({ actions: { adjust } }) };
  expect(check("1,2,3,4,5,chance,30", doubled).fault).toBe(null);
  expect(check("1,2,3,4,5,chance,15", doubled).fault.message).toMatch(/scores 30/);
});
