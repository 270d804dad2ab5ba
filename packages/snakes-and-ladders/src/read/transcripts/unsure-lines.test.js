// Lines whose words alone do not show what they tell. " / " is a line break.
import { linesOf } from "@dicetrace/log";
import { expect, test } from "vitest";
import { snakesAndLadders } from "../../game.ts";
import { readBoard } from "../boards.ts";
import { snakesChecker } from "./check.ts";

const checker = snakesChecker({
  game: snakesAndLadders,
  sources: { board: readBoard("size 40\nladders 3-22, 5-36\nsnakes 30-7") },
  nameOf: (control) => `--${control}`,
});

const check = (text) => checker(linesOf(`${text.replaceAll(" / ", "\n")}\n`), "t.txt");

const WON =
  "Mia rolled a 5 and moved from 0 to 36 / Tom rolled a 2 and moved from 0 to 2 / Mia rolled a 4 and moved from 36 to 40";

// {right|wrong} is a square.
test.each([
  ["Mia rolled 2 / Your score is 2 / Tom rolled 4 / Your score is {4|19}", 4],
  ["Mia rolled 2 / Your score is 2 / Tom rolled 4 / Your score is {4|9} / Mia rolled 2 / Your score is 4", 4],
  ["Mia rolled 2 / Mia -> 2 / Tom rolled 4 / Tom -> 4 / Mia rolled 4 / Mia -> {6|9}", 6],
  ["Mia rolled 2 / Positions: Mia={2|9}, Tom=0 / Tom rolled 4 / Positions: Mia=2, Tom=4", 2],
  ["Mia rolled 2 / Mia: {2|9} | Tom: 0 / Tom rolled 4 / Mia: 2 | Tom: 4", 2],
  ["Mia rolled 2 / Mia: 2 | Tom: 0 / Tom rolled 4 / Mia: {2|9} | Tom: 4", 4],
  ["Mia rolled 2 and moved to 2 / Mia: 2 | Tom: 0 / Tom rolled 2 and moved to 2 / Mia: {2|0} | Tom: 2", 4],
  ["Mia rolled 2 and moved to 2 / Positions: Mia=2, Tom={0|1} / Tom rolled 2 and moved to 2", 2],
  [
    "You rolled 2 / Your position: {2|3}, Computer position: 0 / Computer rolled 4 / Your position: 2, Computer position: 4",
    2,
  ],
  [
    "You rolled 2 / Your position: 2, Computer position: 0 / Computer rolled 4 / Your position: 2, Computer position: {4|6}",
    4,
  ],
  ["Mia rolled 3 / Your score is {22|3} / Tom rolled 4 / Your score is 4", 2],
  ["Mia rolled 3 / Mia's marker: 22 / Tom rolled 4 / Tom's marker: {4|9}", 4],
])("%s passes with the right square, and is a fault on line %i with the wrong one", (text, line) => {
  const withSquare = (choice) => check(text.replace(/\{(\d+)\|(\d+)\}/, choice));
  expect(withSquare("$1").verdict()).toMatchObject({ ok: true, warnings: [] });
  expect(withSquare("$2").cause?.line).toBe(line);
});

test.each([
  ["Mia rolled 2 / Your score is 20 / Tom rolled 4 / Your score is 40", 2],
  ["Mia rolled 2 / Steps taken 2 / Tom rolled 4 / Steps taken 4 / Mia rolled 4 / Steps taken 4", 6],
])("%s may tell no square, so line %i is refused", (text, line) => {
  expect(() => check(text).verdict()).toThrow(new RegExp(`^t.txt:${line}: .*--line`));
});

test.each([
  "Mia rolled 2 and moved to 2 / Your score is 2 / Tom rolled 3 and moved to 22 / Your score is 3",
  "Mia rolled 2 and moved to 2 / Mia: 2 / Tom rolled 3 and moved to 22 / Tom: 3",
  "Mia rolled 2 and moved to 2 / Mia: 0 | Tom: 0 / Tom rolled 3 and moved to 22 / Mia: 0 | Tom: 1",
  `${WON} / Mia wins / Final positions: Mia=1, Tom=2`,
])("%s has numbers that are no squares, and passes", (text) => {
  expect(check(text).verdict().fault).toBe(null);
});

test("no house rule fits by keeping tokens at the start and skipping their scores", () => {
  expect(check("Mia rolled 2 / Your score is 2 / Tom rolled 4 / Your score is 19").verdict().fits).toEqual(
    [],
  );
});

test.each([
  "NAME is the champion!",
  "Champion: NAME",
  "NAME is victorious",
  "Congratulations NAME!",
  "Well done, NAME.",
  "NAME has reached the finish!",
  "NAME finished first",
  "🏆 NAME 🏆",
  "Game over. NAME won in 2 turns.",
])("%s must name the winner", (wording) => {
  const naming = (name) => check(`${WON} / ${wording.replace("NAME", name)}`).verdict();
  expect(naming("Mia")).toMatchObject({ ok: true, winLineMissing: false });
  expect(naming("Tom").fault).toMatchObject({
    line: 4,
    rule: "win",
    message: expect.stringMatching(/says that Tom wins, but Mia has won/),
  });
});

test.each([
  "Mia rolled 3 and moved to 3 / Congratulations Mia! / Mia climbed to 22 / Tom rolled 1 and moved to 1",
  "Mia rolled 5 and moved to 36 / Tom rolled 3 and moved to 22 / Well done Mia!",
])("%s tells no win", (text) => {
  expect(check(text).verdict()).toMatchObject({ ok: true, moves: 2, over: false });
});

test("the loser may be cheered after the winner", () => {
  expect(check(`${WON} / Mia wins / Well done, Tom!`).verdict().fault).toBe(null);
});

test.each(["Dice shows 2", "The die landed on 2", "Dice: 2", "It's a 2!", "Your number is 2", "2"])(
  "%s after a prompt is a roll",
  (roll) => {
    for (const prompt of ["Mia, press enter to roll:", "Mia's turn / Press Enter to roll the dice:"]) {
      expect(check(`${prompt} ${roll} / Mia is now at square 2`).verdict()).toMatchObject({ moves: 1 });
      expect(check(`${prompt} ${roll} / Mia is now at square 4`).cause).toMatchObject({ total: 2 });
    }
  },
);

test("a number after a prompt is never taken for a square", () => {
  const text = "Mia rolled 2 and moved to 2 / Tom, press enter to roll: Lucky 4 / Tom is now at square 4";
  expect(() => check(text).verdict()).toThrow(/^t.txt:2: .*--line/);
});

test.each([1, 12])("the first turn is read after the unanswered prompts for %i ladders", (ladders) => {
  const prompts = `How many ladders? ${"Ladder 1 (start end): ".repeat(ladders)}Name of player 1: Name of player 2: `;
  const game = "Mia's turn / Dice value: 3 / Your score is 22 / Tom's turn / Dice value: 4 / Your score is 4";
  expect(check(prompts + game).header.setup.players).toEqual(["Mia", "Tom"]);
  expect(check(prompts + game).verdict()).toMatchObject({ ok: true, moves: 2 });
});

test("an old position before a second roll in one turn belongs to that roll", () => {
  const sources = { size: 40, jumps: [], rules: { six: "again" } };
  const again = snakesChecker({ game: snakesAndLadders, sources, nameOf: String });
  const roll = (from, face) =>
    `Mia's turn\nOld position: ${from}\nRolled ${face}\nNew position: ${from + face}\n`;
  expect(again(linesOf(roll(0, 6) + roll(6, 1)), "t.txt").verdict()).toMatchObject({ ok: true, moves: 2 });
  expect(again(linesOf(roll(0, 6) + roll(5, 1)), "t.txt").verdict().fault.line).toBe(6);
});

test("a claimed win on the last square is explained where a variant wins otherwise", () => {
  const machine = snakesAndLadders.machine.provide({ guards: { wins: () => false } });
  const endless = snakesChecker({
    game: { ...snakesAndLadders, machine },
    sources: { size: 6, jumps: [] },
    nameOf: String,
  });
  const { fault } = endless(linesOf("Mia rolled a 6 and moved from 0 to 6\nMia wins\n"), "t.txt").verdict();
  expect(fault.message).toContain("Mia stands on 6, which does not win under these rules");
});
