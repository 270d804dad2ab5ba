// What programs leave out, add and put in another order. " / " is a line break.
import { linesOf } from "@dicetrace/log";
import { expect, test } from "vitest";
import { snakesAndLadders } from "../../index.ts";
import { readBoard } from "../boards.ts";
import { transcripts } from "../parts.ts";
import { snakesChecker } from "./check.ts";

const board = readBoard("size 40\nladders 3-22, 5-36\nsnakes 30-7");
const nameOf = (control) => `--${control}`;

function check(text, { rules, end = "\n", ...options } = {}) {
  const checker = snakesChecker({ game: snakesAndLadders, sources: { board, rules }, nameOf, ...options });
  return checker(linesOf(text.replaceAll(" / ", "\n") + end), "t.txt");
}

const verdictOf = (text, options) => check(text, options).verdict(nameOf);

test.each([
  [
    "Mia rolls 2 and moves to 2. Press Enter when ready. / Tom rolls 4 and moves to 4 / Watch out! Snake at 30",
    2,
  ],
  ["Mia rolled a 5 and moved from 0 to 36 / Tom rolled a 2 and moved from 0 to 2 / Mia wins the game", 3],
  [
    "Player 1, hit Enter to throw...You rolled a 2. / Player 1 is now on 2. / Player 2, hit Enter to throw...You rolled a 4. / Player 2 is now on 4.",
    2,
  ],
  [
    "You rolled a 2. You are now on square 2. / Oh, bad news. You rolled a 2 and landed on square 4.",
    2,
    { solo: "true" },
  ],
  [
    "You rolled a 5. You are now on square 36. / You rolled a 6. You have to land exactly on 40.",
    2,
    { solo: "true" },
  ],
  [
    "Mia rolled a 3 and moved from 0 to 3 / Mia found a ladder! / Tom rolled a 1 and moved from 0 to 1 / Mia rolled a 2 and moved from 22 to 24",
    3,
  ],
  ["Mia rolled a 2 and moved from 0 to 2 / Tom rolled a 1 and moved", 1],
  ["Mia moved from 0 to 4 / Tom moved from 0 to 22", 2],
  ["You moved from 0 to 4 / You moved from 4 to 6", 2, { solo: "true" }],
  ["You got: 4 / Mia moved from 0 to 4", 1],
  [
    "Mia is at position 0 and rolled: 3 / Hit a ladder @ 3 going from 3 -> 22 / Tom is at position 0 and rolled: 2",
    2,
  ],
  ["Player : 1 rolled a 4 / Player 1 is at position : 4 / Player 2 is at position : 0", 1],
  ["Mia rolled a 4 / roll 1 or 6 to get on the board", 1, { entry: "1,6" }],
  [
    "Mia rolled a 4 / You need a 6 to start! / Tom rolled a 2 / Sorry, only a six lets you in",
    2,
    { entry: "6" },
  ],
  [
    "Mia rolled a 4. Roll a 6 to begin. / Tom rolled a 2. You must throw a 6 before you can move",
    2,
    { entry: "6" },
  ],
  [
    "Mia rolled a 4 / Get 1 or 6 to unlock your token / Tom rolled a 2 / Tom has to roll 1 or 6 first",
    2,
    { entry: "1,6" },
  ],
  ["Dice: 3 / ladder from 3 to 22 / Mia moved to 22", 1],
  ["Player 1 rolled a 4. Player 1 is now on 4. / Player 2 rolled a 3. Player 2 climbs to 22.", 2],
  [
    "Mia rolled a 4 and moved from 0 to 4 / Tom rolled a 4 and moved from 0 to 4, sending Mia back to 0",
    2,
    { capture: "true" },
  ],
  [
    "Mia rolled a 4 and moved from 0 to 4 / Tom rolled a 4 and moved from 0 to 4 / Tom knocks out Mia! Mia moved from 4 to 0 / Mia rolled a 1 and moved from 0 to 1",
    3,
    { capture: "true" },
  ],
  [
    "Nice one! You rolled a 2 and are now on 2. / Yikes, you rolled a 2 and are now on 4.",
    2,
    { solo: "true" },
  ],
  ["Brilliant: you rolled a 2 and are now on 2. / Hmm you rolled a 2 and are now on 4.", 2, { solo: "true" }],
  [
    "You rolled a 5 and are now on 36. / You rolled a 6. That is too much, you must get exactly 4.",
    2,
    { solo: "true" },
  ],
  [
    "You rolled a 5 and are now on 36. / You rolled a 6. You would go past 40, so you wait.",
    2,
    { solo: "true" },
  ],
  [
    "You rolled a 5 and are now on 36. / You rolled a 6 / You can't move, you need a 4 or less.",
    2,
    { solo: "true" },
  ],
  [
    "You rolled a 5 and are now on 36. / You rolled a 6 / Position 42 is out of the board",
    2,
    { solo: "true" },
  ],
  [
    "You rolled a 5 and are now on 36. / You rolled a 6 / Move exceeds 100. Try again next turn",
    2,
    { solo: "true" },
  ],
  ["You rolled a 5 and are now on 36. / You rolled a 6. You must land on 40 to win.", 2, { solo: "true" }],
  ["You rolled a 5 and are now on 36. / You rolled a 6. Roll 4 to win.", 2, { solo: "true" }],
  ["You rolled a 5 and are now on 36. / You rolled a 6 / Roll a 4 to win!", 2, { solo: "true" }],
  ["You rolled a 5 and are now on 36. / You win!", 2, { solo: "true" }],
  [
    "You rolled a 2 / You are at 2 / Computer rolled a 4 / Computer is at 4 / You rolled a 2 / Your position is 4 / Computer rolled a 2 / Computer's position is 6",
    4,
  ],
  ["Your turn! Press enter. You rolled 2, you are now on 2 / My turn. I rolled 4, I am now on 4", 2],
  [
    "Enter number of snakes: Enter head and tail of each snake: Name of player 1: Name of player 2: Mia rolls a 4 and moves from 0 to 4 / Tom rolls a 4 and moves from 0 to 4",
    2,
  ],
  [
    "Rules: / 1. Each player rolls a dice. / 2. If you roll a 6 you move 6 squares / The first player to reach 100 wins / Land on 3 and you climb to 22 / Mia rolled a 2 and moved from 0 to 2 / Tom rolled a 2 and moved from 0 to 2",
    2,
  ],
  [
    "Snake at 30 moves you to 7 / Ladder climbs from 3 to 22 / Mia rolled a 2 and moved from 0 to 2 / Tom rolled a 2 and moved from 0 to 2",
    2,
  ],
  [
    "Mia rolled a 2 and moved from 0 to 2 / | 1 | M | 3 | 4 | 5 | / Snakes: {30: 7} / Ladders: 3->22, 5->36 / Tom rolled a 2 and moved from 0 to 2",
    2,
  ],
  [
    "Mia rolled a 2 and moved from 0 to 2 / Mia is 38 squares away from the finish / Tom rolled a 2 and moved from 0 to 2 / Tom is 38 away from 40",
    2,
  ],
  ["Mia rolled a 2 and moved from 0 to 2 / Next ladder is at 3 / Tom rolled a 2 and moved from 0 to 2", 2],
  [
    'Mia rolled a 2 and moved from 0 to 2 / Tom rolled a 2 and moved from 0 to 2 / Exception in thread "main" java.lang.NullPointerException / at Game.move(Game.java:42) / at Game.roll(Game.java:12)',
    2,
  ],
  [
    'Mia rolled a 2 and moved from 0 to 2 / Tom rolled a 2 and moved from 0 to 2 / Traceback (most recent call last): / File "game.py", line 12, in move / roll = int(input("Press 1")) / EOFError: EOF when reading a line',
    2,
  ],
  [
    "1. Roll 2. Quit / Mia rolled a 2 and moved from 0 to 2 / 1. Roll the dice / 2. Quit / 1) Roll 2) Quit / Tom rolled a 2 and moved from 0 to 2",
    2,
  ],
  [
    "Mia rolled a 2 and moved from 0 to 2 / Rolls so far: 1 / Moves: 1 / Tom rolled a 2 and moved from 0 to 2 / Number of turns: 2 / Dice was rolled 2 times",
    2,
  ],
  [
    "Mia rolled a 6 and moved from 0 to 6 / Mia got a 6, so plays again! / Mia rolled a 1 and moved from 6 to 7",
    2,
    { six: "again" },
  ],
  [
    "Mia's turn / You rolled a 6 / You are at 6 / You get another turn / You rolled a 1 / You are at 7",
    2,
    { six: "again" },
  ],
  ["Mia rolled 3 and 4 / Mia moved from 0 to 7", 1, { dice: "2" }],
  ["Dice 1: 3, Dice 2: 4 / Mia moved from 0 to 7", 1, { dice: "2" }],
  ["Mia rolled (3, 4) and moved from 0 to 7", 1, { dice: "2" }],
  [
    "You rolled a 5 and are now on 36. / You rolled a 6 and bounced back from 40 to 38",
    2,
    { solo: "true", finish: "bounce" },
  ],
  ["P1 rolled 2, now at 2 / P2 rolled 4, now at 4 / P1: 2 P2: 4", 2],
  ["1 rolled a 2 and moved from 0 to 2 / 2 rolled a 1 and moved from 0 to 1", 2],
  ["Mia rolled a 2 and moved from 0 to 2 / Tom rolled a 3 and moved from 0 to 3 / Tom zooms up to 22", 2],
  ["Mia rolled a 2 and moved from 0 to 2 / Tom rolled a 3 and moved from 0 to 3 / Tom takes a shortcut!", 2],
  ["Mia got a two and moved to 2 / Tom got a four and moved to 4", 2],
  ["Mia's roll: 2 / Mia's new position: 2 / Tom's roll: 4 / Tom's new position: 4", 2],
  ["Will rolled a 2 and moved from 0 to 2 / Go rolled a 4 and moved from 0 to 4", 2],
  ["Player Red moves 2 steps from 0 to 2 / Player Blue moves 4 steps from 0 to 4", 2],
  ["Mia, Dice=2, OldPos=0, NewPos=2 / Tom, Dice=4, OldPos=0, NewPos=4", 2],
  ["Move(player=Mia, roll=2, start=0, end=2) / Move(player=Tom, roll=4, start=0, end=4)", 2],
  ['{"player":"Mia","roll":2,"from":0,"to":2} / {"player":"Tom","roll":4,"from":0,"to":4}', 2],
  [
    "Mia rolled a 2 and moved from 0 to 2 / Lucky Tom rolled a 3 and moved from 0 to 22 / Oh no Mia rolled a 2 and moved from 2 to 4",
    3,
  ],
  [
    "Mia rolled a 2 and moved from 0 to 2 / What a roll! Tom rolled a 3 and moved from 0 to 22 / Not bad at all. Mia rolled a 2 and moved from 2 to 4",
    3,
  ],
  [
    "Mia, press enter to roll: You rolled a 2 / You are now on 2 / Tom, press enter to roll: You rolled a 3 / You found a ladder! / You are now on 22",
    2,
  ],
  ["Your go, Mia! You rolled a 2 / You are now on 2 / Your go, Tom! You rolled a 4 / You are now on 4", 2],
  ["Ready, Mia? You rolled a 2 / Mia is now on 2 / Ready, Tom? You rolled a 4 / Tom is now on 4", 2],
  ["Mia is up next. / You rolled a 2, now on 2 / Tom is up next. / You rolled a 4, now on 4", 2],
  [
    "Player 1 - type anything to continue / You rolled a 2, now on 2 / Player 2 - type anything to continue / You rolled a 4, now on 4",
    2,
  ],
  ["Mia, hit Enter...You rolled a 2, now on 2 / Tom, hit Enter...You rolled a 4, now on 4", 2],
  ["Mia, press any key / You rolled a 2, now on 2 / Tom, press any key / You rolled a 4, now on 4", 2],
  ["Over to you Mia / You rolled a 2, now on 2 / Over to you Tom / You rolled a 4, now on 4", 2],
  ["You rolled a 2, now on 2 / You rolled a 4, now on 4", 2],
  [
    "Mia rolled a 3 and moved from 0 to 3 / Up you go! / Tom rolled a 1 and moved from 0 to 1 / Mia rolled a 2 and moved from 22 to 24",
    3,
  ],
  ["Mia (on 0) throws 3 / Tom (on 0) throws 2", 2],
  ["Mia stands on square 0 and throws a 3 / Tom stands on square 0 and throws a 2", 2],
  ["Mia rolled 3 from position 0 / Tom rolled 2 while at 0", 2],
  ["Mia at 0 got 3 / Tom at 0 got 2", 2],
  ["Player #1 rolled a 4 / Player 1 is at 4 / Player-2 rolled a 2 / player2 is at 2", 2],
  ["Player : Mia rolled a 4 / Mia is at position : 4 / Player : Tom rolled a 2 / Tom is at position : 2", 2],
  ["Player no. 1 rolled a 4 / Player 1 is at 4 / Player no. 2 rolled a 2 / Player 2 is at 2", 2],
  ["The die shows 4 / Mia went from 0 to 4 / The die shows 2 / Tom went from 0 to 2", 2],
])("%s is %i good moves", (text, moves, rules) => {
  expect(verdictOf(text, { rules })).toMatchObject({ fault: null, moves });
});

test.each([
  ["Mia rolled a 2 and moved from 0 to 9 / Tom rolled a 1 and moved", 1],
  ["Mia moved from 0 to 4 / Tom moved from 0 to 9", 2],
  ["Mia moved from 0 to 4 / Tom moved from 0 to 3", 2],
  ["Mia moved from 0 to 4 / Tom moved from 1 to 4", 2],
  ["Mia moved from 0 to 4 / Tom moved from 0 to 4 / Tom moved from 4 to 6", 3],
  ["You got: 2 / Mia moved from 0 to 4", 2],
  [
    "Mia is at position 0 and rolled: 3 / Hit a ladder @ 3 going from 3 -> 22 / Tom is at position 0 and rolled: 2 / Mia is at position 3 and rolled: 1",
    4,
  ],
  ["Player : 1 rolled a 4 / Player 1 is at position : 5 / Player 2 is at position : 0", 2],
  ["Player : 1 rolled a 4 / Player 1 is at position : 4 / Player 2 is at position : 4", 3],
  ["Mia rolled a 6 / roll 1 or 6 to get on the board", 2, { entry: "1,6" }],
  [
    "You rolled a 5 and are now on 36. / You rolled a 2. You have to land exactly on 40.",
    2,
    { solo: "true" },
  ],
  ["You rolled a 5 and are now on 36. / You rolled a 6 / You win!", 3, { solo: "true" }],
  ["Mia rolled a 2 and moved from 0 to 2 / Tom rolled a 2 and moved from 0 to 2 / Mia wins the game", 3],
  ["Player Red moves 2 steps from 0 to 2 / Player Blue moves 2 steps from 0 to 4", 2],
  [
    "Mia rolled a 3 and moved from 0 to 3 / Mia found a ladder! / Tom rolled a 1 and moved from 0 to 1 / Mia rolled a 2 and moved from 3 to 5",
    4,
  ],
  ["Dice throw -> 2 / Mia moved from 0 to 4", 2],
  ["Your number is 2 / Mia moved from 0 to 4", 2],
  ["You drew a 2 / Mia moved from 0 to 4", 2],
  ["🎲 2 / Mia moved from 0 to 4", 2],
  ["Rolling... 2 / Mia moved from 0 to 4", 2],
  ["Dice score - 2 / Mia moved from 0 to 4", 2],
  ["Mia rolled a 2 and moved from 0 to 2 / Mia wins! Play again if you like.", 2],
])("%s is a fault on line %i", (text, line, rules) => {
  expect(verdictOf(text, { rules }).fault?.line).toBe(line);
});

const NEAR_THE_END = "Mia rolled a 5 and moved from 0 to 36 / Tom rolled a 2 and moved from 0 to 2";

test("a winning move that is not told is assumed, unless strict, and its roll is no evidence", () => {
  const text = `${NEAR_THE_END} / Mia wins the game`;
  expect(verdictOf(text)).toMatchObject({ ok: true, over: true, assumed: [3], winLineMissing: false });
  expect([...check(text).toldMoves()].at(-1)).toMatchObject({ move: { faces: [4] }, evidence: "untold" });
  expect(verdictOf(text, { strict: true }).fault).toMatchObject({ line: 3, seq: 3, rule: "win" });
});

test("a silent win may be by a ladder", () => {
  const sources = { board: readBoard("size 40\nladder 8 40") };
  const text = "Mia rolled a 5 and moved from 0 to 5 / Tom rolled a 1 and moved from 0 to 1 / Mia wins";
  expect(verdictOf(text, { sources })).toMatchObject({ ok: true, cases: { "win-by-ladder": 1 } });
});

test("a jump told without numbers is blamed when the next move shows that it was not taken", () => {
  const text =
    "Mia rolled a 3 and moved from 0 to 3 / A ladder! / Tom rolled a 1 and moved from 0 to 1 / Mia rolled a 1 and moved from 3 to 4";
  expect(verdictOf(text).fault).toMatchObject({
    line: 4,
    rule: "ladder",
    faces: [1],
    squares: { claimed: 3, right: 22 },
  });
});

test("a file that stops anywhere is not accused, and one that stops inside a move gets a warning", () => {
  const text = `${NEAR_THE_END} / Mia rolled a 1 and moved from 36 to 37`;
  for (let length = NEAR_THE_END.length + 3; length <= text.length; length++)
    expect(verdictOf(text.slice(0, length), { end: "" }).fault, text.slice(0, length)).toBe(null);
  expect(verdictOf(text.slice(0, -1), { end: "" }).warnings).toEqual([expect.stringMatching(/^t.txt:3: /)]);
  expect(verdictOf(text.slice(0, -1)).fault.line).toBe(3);
});

test("a move is not accused of what a line that cannot be read may have told", () => {
  const text =
    "Mia rolled a 3 and moved from 0 to 3 / Mia climbed 19 rungs of 7 / Tom rolled a 1 and moved from 0 to 1";
  expect(() => verdictOf(text)).toThrow(/^t.txt:2: .* cannot be read/);
});

test("a transcript without rolls says so", () => {
  expect(verdictOf("Mia moved from 0 to 4").notes).toEqual([expect.stringContaining("no rolls are told")]);
});

test("lines that only a pattern can describe are an error that suggests one, and are read with it", () => {
  const text = "Bad rolls so far are 0 / Mia ->[+4]-> 4 / Tom  ->[+3]-> 22 / Tom moved 9 / Mia ->[+1]-> 36";
  const patterns = ["{name} ->[+{roll}]-> {to}"];
  expect(() => verdictOf(text)).toThrow(/^t.txt:1: .* with --line/);
  expect(verdictOf(text, { patterns })).toMatchObject({ ok: true, moves: 3, skipped: 2 });
  expect(verdictOf(text.replace("22", "3"), { patterns }).fault).toMatchObject({ line: 3, rule: "ladder" });
  expect(verdictOf(`${text} / Mia wins`, { patterns }).fault).toMatchObject({ line: 6, rule: "win" });
});

test("several patterns may share a move", () => {
  const patterns = ["{name} wirft {roll}", "Feld {to}"];
  expect(verdictOf("Jörg wirft 3 / Feld 3 / Feld 22 / Ute wirft 1 / Feld 1", { patterns })).toMatchObject({
    ok: true,
    moves: 2,
  });
});

test("an echoed board is said to differ only where it does", () => {
  const notesUnder = (head) =>
    verdictOf(`Enter head for snake1: ${head} / Enter tail for snake1: 7 / ${NEAR_THE_END}`).notes.join();
  expect(notesUnder(30)).not.toContain("differs");
  expect(notesUnder(31)).toContain("differs");
});

test("without a way to name controls, a verdict names no flag", () => {
  const passing = check(`${NEAR_THE_END} / Mia rolled a 6 and moved from 36 to 40`).verdict();
  expect(passing.fault.message).toMatch(/fits the house rule finish=any\.$/);
  expect(check(`${NEAR_THE_END} / Mia wins`).verdict().notes).toEqual([
    expect.stringMatching(/is assumed\.$/),
  ]);
});

test("a variant's machine decides, unless the variant changes what a roll is", () => {
  const guards = { wins: ({ context }) => context.at >= 20 };
  const halfway = { ...snakesAndLadders, machine: snakesAndLadders.machine.provide({ guards }) };
  const text = "Mia rolled a 3 and moved from 0 to 22 / Mia wins the game";
  expect(verdictOf(text, { game: halfway })).toMatchObject({ ok: true, over: true });
  expect(verdictOf(text).fault.rule).toBe("win");
  const twoDice = { ...snakesAndLadders, dice: () => ({ count: 2, sides: 6 }) };
  expect(() => transcripts.checker(twoDice, {}, {})).toThrow("changes the commands or the dice");
});

test("dicetrace's own lines are read whatever the names are made of", () => {
  const text =
    "Great Ape rolled a 2 and moved from 0 to 2 / And rolled a 4 and moved from 0 to 4 / Rolls rolled a 1 and moved from 0 to 1";
  expect(check(text).header.setup.players).toEqual(["Great Ape", "And", "Rolls"]);
  expect(verdictOf(text)).toMatchObject({ ok: true, moves: 3 });
});
