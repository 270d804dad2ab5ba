// Nobody is accused on a line that is only weakly understood, and no such line hides a fault. " / " is a line break.
import { InputError } from "@dicetrace/engine";
import { linesOf } from "@dicetrace/log";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULTS, modelRoll, modelStart } from "../../../test/model.js";
import { snakesAndLadders } from "../../game.ts";
import { snakesChecker } from "./check.ts";

const BOARD = {
  size: 20,
  jumps: [
    [3, 18],
    [9, 2],
  ],
};
const JUMPS = BOARD.jumps.map(([from, to]) => ({ from, to }));

function check(text, { patterns, ...sources } = {}) {
  const options = { game: snakesAndLadders, sources: { size: 20, jumps: JUMPS, ...sources }, patterns };
  return snakesChecker({ ...options, nameOf: String })(
    [...linesOf(`${text.replaceAll(" / ", "\n")}\n`)],
    "t.txt",
  );
}

const ANN = "Ann rolled a 3 and moved from 0 to 18";
const BO = "Bo rolled a 1 and moved from 0 to 1";
const WIN = "Ann rolled a 2 and moved from 18 to 20";
const GAME = `${ANN} / ${BO} / ${WIN}`;
const TO_THE_SNAKE = `Ann rolled a 5 and moved from 0 to 5 / ${BO} / Ann rolled a 4 and moved from 5 to 9`;
const AFTER_THE_SNAKE = "Bo rolled a 1 and moved from 1 to 2 / Ann rolled a 2 and moved from 2 to 4";

test.each([
  [`${GAME} / Ann wins the game / Number of turns:3`, "5"],
  [`${ANN} / Longest ladder: 3 to 18 / ${BO} / Longest ladder: 3 to 18`, "2 and 4"],
  [`${GAME} / Ann wins / Ann rolls: 2 / Bo rolls: 1`, "5 and 6"],
  [`${GAME} / Ann wins / Ann's rolls: [${Array(40).fill(3).join(", ")}]`, "5"],
  [`${GAME} / Ann wins / Ann rolled 0 sixes`, "5"],
  [`${GAME} / Ann wins / Ann: rolls=2, snakes=0, ladders=1`, "5"],
  [`${GAME} / Ann wins / Ann rolled 2 times, climbed 1 ladders and was bitten by 0 snakes`, "5"],
  [`Highest roll: 9 / ${GAME}`, "1"],
  [`${GAME} / Ann finished at position 1 / Bo finished at position 2`, "4 and 5"],
  [`${TO_THE_SNAKE} / Bad luck1 A snake ate Ann / ${AFTER_THE_SNAKE}`, "4"],
  [`${ANN} / ${BO}. Good luck1 / ${WIN}`, "2"],
  [`${ANN} / Bad rolls this game are 0 / ${BO} / ${WIN}`, "2"],
  [`${ANN} / Times the dice rolled so far: 1 / ${BO} / Times the dice rolled so far: 2 / ${WIN}`, "2 and 4"],
])("%s passes, and its note names line %s", (text, lines) => {
  const { fault, notes } = check(text).verdict();
  expect(fault).toBe(null);
  expect(notes).toContain(`t.txt: what is not surely understood is left out, on line ${lines}.`);
});

const MENU = "1. Ann's turn / 2. Bo's turn / 3. Quit";

test.each([
  [`${MENU} / Dice: 3 / Ann moved to 18 / ${MENU} / Dice: 1 / Bo moved to 1`, ["Ann", "Bo"]],
  ["1. Cy's turn / Dice: 3 / Moved to 18 / 2. Di's turn / Dice: 1 / Moved to 1", ["Cy", "Di"]],
  [
    "--- Ann --- / Dice value: 4 / Ann is now at 4 / --- Bo --- / Dice value: 1 / Bo is now at 1",
    ["Ann", "Bo"],
  ],
  ["1: Ann: 0 --> 3 --LADDER--> 18 / 2: Bo: 0 --> 1 / Ann is at 18", ["Ann", "Bo"]],
  [
    "FIRST PLAYER TURN / Dice value: 4 / First Player :: 4 / Second Player :: 0 / SECOND PLAYER TURN / Dice value: 1 / First Player :: 4 / Second Player :: 1",
    ["FIRST PLAYER", "SECOND PLAYER"],
  ],
  ["Ann climbs a ladder to 18 / Ann is at 18 / Bo moves to 1", ["Ann", "Bo"]],
  [
    "First player's turn / You rolled 4 / Player 1 is at 4 / Player 2 is at 0 / Second player's turn / You rolled 1 / Player 2 is at 1 / First player to reach 20 wins",
    ["First player", "Player 2"],
  ],
  [`${ANN} / Bo was 18 squares behind / ${BO} / Ann's path: 0 -> 3 -> 18`, ["Ann", "Bo"]],
  [`${ANN} / ${BO.replace("Bo", "#2")}`, ["Ann", "#2"]],
  ["Ann got: 4 / Ann moved from 0 to 4 / Max got: 2 / Max moved from 0 to 2", ["Ann", "Max"]],
  ["Ann roll: 4 / Ann moved from 0 to 4 / Minnie roll: 2 / Minnie moved from 0 to 2", ["Ann", "Minnie"]],
  [`${ANN} / Ann climbed a ladder! / Bo almost hit a snake! / ${BO}`, ["Ann", "Bo"]],
  [`Ann climbed a ladder! / ${ANN} / ${BO}`, ["Ann", "Bo"]],
])("%s is two good moves of %j", (text, players) => {
  expect(check(text).verdict()).toMatchObject({ fault: null, moves: 2 });
  expect(check(text).header.setup.players).toEqual(players);
});

test.each([
  "NAME's turn / 🎲 Rolled: ROLL / NAME is now on square TO",
  "NAME's turn / 🎲 rolled a ROLL / NAME moves from 0 to TO",
  "👉 Rolled: ROLL / NAME moved to TO",
  "NAME's turn / Press Enter: Rolled: ROLL / NAME is now on square TO",
  "NAME's turn / Choice: Rolled: ROLL / NAME is now on square TO",
  "NAME's turn / Enter your choice (1-3): Dice: ROLL / NAME position: TO",
  "NAME, choose an option [1]: Dice: ROLL / NAME position: TO",
  "NAME, press Enter to rollNAME rolled ROLL and moved from 0 to TO",
  '{"player": "NAME", "roll": ROLL, "from": 0, "to": TO}',
  'Enter a name: {"player": "NAME", "roll": ROLL, "from": 0, "to": TO}',
  "{'name': 'NAME', 'dice': ROLL, 'position': TO}",
  "NAME's turn / The number on dice is ROLL / Your position is TO",
  "NAME spins a ROLL / NAME moves to TO",
  "NAME spun ROLL and moved to TO",
  "NAME rolled ROLL / Position: TO/20",
])("in %s, what stands before the roll is no player, and the roll is checked", (wording) => {
  const turn = (name, roll, to) => wording.replaceAll("NAME", name).replace("ROLL", roll).replace("TO", to);
  const game = (to) => check(`${turn("Ann", 4, 4)} / ${turn("Bo", 2, to)}`);
  expect(game(2).header.setup.players).toEqual(["Ann", "Bo"]);
  expect(game(2).verdict()).toMatchObject({ fault: null, moves: 2 });
  expect(game(1).verdict().fault).toMatchObject({ seq: 2, rule: "move" });
});

test.each([
  "🐱 rolled a 4 and moved from 0 to 4 / 🎲 rolled a 2 and moved from 0 to 2",
  "🐱's turn / 🐱 Rolled 4 / Now at 4 / 🎲's turn / 🎲 Rolled 2 / Now at 2",
])("in %s, emoji are the players", (text) => expect(check(text).header.setup.players).toEqual(["🐱", "🎲"]));

test.each(["#Bo", "Bo #b", "Info", "12:30"])("a player who is given may be called %s", (name) => {
  const checked = check(GAME.replace("Bo", name), { players: ["Ann", name] });
  expect(checked.verdict()).toMatchObject({ fault: null, moves: 3, skipped: 0 });
});

test("a comment is a move only where that makes the game legal", () => {
  const playersOf = (text) => check(text).header.setup.players;
  expect(playersOf(`${ANN} / #${BO} / ${WIN}`)).toEqual(["Ann", "#Bo"]);
  expect(playersOf(`${ANN} / #${BO} / ${WIN} / Games won: Cy 1`)).toEqual(["Ann", "#Bo"]);
  expect(playersOf(`${ANN} / #${BO} / ${BO} / ${WIN}`)).toEqual(["Ann", "Bo"]);
  expect(check(`${GAME} / #${BO}`).verdict()).toMatchObject({ fault: null, moves: 3 });
});

test.each(["Enter the number of KIND: 1", "Number of KIND: 1"])("%s is part of an echoed board", (count) => {
  const echo = `${count.replace("KIND", "snakes")} / 9 2 / ${count.replace("KIND", "ladders")} / 3 18`;
  expect(check(`${echo} / ${GAME}`, { jumps: undefined }).verdict()).toMatchObject({ fault: null, moves: 3 });
});

test.each([
  ["Ann rolled a 2 and moved from 0 to 2 / Ann climbed a ladder!", 2, "ladder"],
  [`${ANN} / Ann got bitten by snake / ${BO}`, 2, "snake"],
  ["You rolled a 2 and moved to 2 / You found a ladder!", 2, "ladder"],
  [`${ANN} / ${BO} / Ann rolled a 6 but needs exactly 3`, 3, "exact-finish"],
  [`${ANN} / ${BO} / Ann rolled a 2 / Ann is at 19 / Ann wins`, 4, "move"],
  [`${ANN} / Bad rolls this game are 0 / Bo rolled a 1 and moved from 0 to 5`, 3, "move"],
  [`${ANN} / ${BO} / Ann rolled a 1 and moved from 18 to 20 / Number of turns:3`, 3, "move"],
  [`${GAME} / Bo rolled a 1 and moved from 1 to 2`, 4, "win"],
  [`${GAME} / Congratulations, Bo! You have reached 20`, 4, "win"],
  [`${GAME} / Bo reached 20!`, 4, "win"],
  ["Ann rolled a 2 and moved from 0 to 2 / Ann got a ladder!", 2, "ladder"],
  ["Ann rolled a 2 and moved from 0 to 2 / Ann stepped on a snake", 2, "snake"],
  [`${GAME} / None wins the game`, 4, "win"],
  [
    "Ann rolls: 3 / Ann is at 18 / Bo rolls: 1 / Bo is at 1 / Ann rolls: 2 / Ann is at 20 / Bo rolls: 1",
    7,
    "win",
  ],
  [`${GAME} / Final winner: Bo`, 4, "win"],
  [`${GAME} / Bo wins: Score 20`, 4, "win"],
  [`${ANN} / Ladder taken: 3 to 17 / ${BO} / ${WIN}`, 2, "ladder"],
  [`${ANN} / ${BO} / Ann is at position 1 / ${WIN}`, 3, "move"],
])("%s is a fault on line %i", (text, line, rule) => {
  expect(check(text).verdict().fault).toMatchObject({ line, rule });
});

test.each([2, 20])("on 18, an overshoot may need exactly %i", (needs) => {
  expect(check(`${ANN} / ${BO} / Ann rolled a 6 but needs exactly ${needs}`).verdict().fault).toBe(null);
});

test.each([
  [`${ANN} / Bo rolled a undefined and moved from NaN to NaN / ${WIN}`, 2],
  [`${ANN} / ${BO} / Ann is at None`, 3],
  [`${GAME} / Ann moved 3`, 4],
  [`${ANN} / Bo rolled 9`, 2],
  [`${ANN} / Bo rolled 2 sixes / Ann rolled a 1 and moved from 18 to 19`, 2],
  [`${TO_THE_SNAKE} / It slid 7 out of 8 / ${AFTER_THE_SNAKE}`, 4],
])("%s may tell a move, so line %i is refused", (text, line) => {
  expect(() => check(text).verdict()).toThrow(new RegExp(`^t.txt:${line}: `));
});

test.each(["2,5", "[2, 5]", "2 + 5"])("a pattern's roll may be the faces %s", (faces) => {
  const options = { rules: { dice: 2 }, patterns: ["{name} rolled a {roll} and went to {to}"] };
  const to = (square) => check(`Ann rolled a ${faces} and went to ${square}`, options).verdict();
  expect([to(7), to(2)]).toMatchObject([{ ok: true, moves: 1 }, { fault: { rule: "move" } }]);
});

const NO_ANNOUNCEMENT = [
  "Most wins: Tom",
  "Last winner: Bo",
  "Bo has won N games",
  "Bo has N wins",
  "Ann: 1 win, Bo: N wins",
  "Wins - Ann: N, Bo: 0",
  "Bo won the last game",
  "Bo wins the toss",
  "Bo almost won",
  "Bo has not won yet",
  "No winner yet",
  "Winner takes all",
  "Who wins? Ann or Bo",
  "Good luck Bo, hope you win!",
];

test.each(NO_ANNOUNCEMENT)("%s announces no win, wherever it stands", (wording) => {
  const lines = `${GAME} / Ann wins`.split(" / ");
  for (let at = 0; at <= lines.length; at++) {
    const text = lines.toSpliced(at, 0, wording.replace(/N\b/, 2)).join(" / ");
    expect(check(text).verdict(), text).toMatchObject({ fault: null, moves: 3 });
  }
});

test.each([
  "Bo wins",
  "Yay, Bo has finally won the game in 2 moves!",
  "🎉 BO WINS 🎉",
  "And the winner is... Bo",
  "Game won by Bo",
  "Bo is the ultimate winner",
  "No way! Bo wins.",
  "Ann loses, Bo wins",
  "Bo beats Ann and wins",
  "Bo is crowned the winner",
  "Tom wins",
])("%s is a fault, even before or after the right winner's line", (line) => {
  expect(check(`${ANN} / ${line} / ${BO} / ${WIN} / Ann wins`).verdict().fault).toMatchObject({ line: 2 });
  expect(check(`${GAME} / Ann wins / ${line}`).verdict().fault).toMatchObject({ line: 5, rule: "win" });
});

test.each(["Bo loses, Ann wins", "The game has been won"])("%s is the right end", (line) => {
  expect(check(`${GAME} / ${line}`).verdict()).toMatchObject({ fault: null, winLineMissing: false });
});

test("the last word on who won, in an unsure form, is neither left out nor blamed", () => {
  const ending = (name) => check(`${GAME} / ${name} wins 100 points`).verdict();
  expect(ending("Ann")).toMatchObject({ fault: null, winLineMissing: false });
  expect(() => ending("Bo")).toThrow(/^t.txt:4: .*who won/);
});

test("a line on an earlier winner does not hide the board below it", () => {
  const text = `Last winner: Bo / ladders 3-18 / snakes 9-2 / ${GAME}`;
  expect(check(text, { jumps: undefined, players: ["Ann", "Bo"] }).verdict().fault).toBe(null);
});

const HARMLESS = [
  "Most wins: Tom",
  "Bo has won N games",
  "No winner yet",
  "Number of turns:N",
  "Times the dice rolled so far: N",
  "Bad rolls this game are N",
  "Highest roll: N",
  "Sixes rolled: N",
  "Snakes hit: N",
  "Ann has made N moves so far",
  "Rolls by Bo: N",
  "Dice rolled: N",
  "Games won: Ann N",
  "Wins: Ann N, Bo 2",
  "Longest ladder: 3 to 18",
  "Ann finished at position 1",
  "Rank 1: Ann / Rank 2: Bo",
  "1. Player 1 plays / 2. Player 2 plays / 3. Quit",
  "1) Roll the dice / 2) Quit",
];

/** The model's game for these rolls, in dicetrace's own words. */
function movesOf(rolls) {
  const setup = { players: ["Ann", "Bo"], board: BOARD, rules: DEFAULTS };
  let game = modelStart(setup);
  return rolls.flatMap((roll) => {
    if (game.over) return [];
    const { turn, squares } = game;
    const from = squares[turn];
    game = modelRoll(setup, game, roll);
    return [{ name: setup.players[turn], numbers: [roll, from, game.squares[turn]] }];
  });
}

const rolls = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 4, maxLength: 20 });
const noise = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...HARMLESS), fc.nat(30)), {
  minLength: 1,
  maxLength: 4,
});

function textOf(moves, harmless) {
  const lines = moves.map(
    ({ name, numbers: [roll, from, to] }) => `${name} rolled a ${roll} and moved from ${from} to ${to}`,
  );
  for (const [at, line, number] of harmless)
    lines.splice(at % (lines.length + 1), 0, line.replace(/N\b/, number));
  return lines.join(" / ");
}

test("harmless lines among the moves of a right game bring no accusation", () => {
  const passes = (faces, harmless) => {
    const moves = movesOf(faces);
    expect(check(textOf(moves, harmless)).verdict()).toMatchObject({ fault: null, moves: moves.length });
  };
  fc.assert(fc.property(rolls, noise, passes), { seed: 25, numRuns: 100 });
});

test("with one number of a move changed, the same game does not pass", () => {
  const fails = (faces, harmless, move, place, by) => {
    const moves = movesOf(faces);
    const { numbers } = moves[move % moves.length];
    // Another roll may overshoot just as well, so a changed roll is one that no die has.
    numbers[place] += place === 0 ? 6 + by : by;
    try {
      return check(textOf(moves, harmless)).cause !== undefined;
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(rolls, noise, fc.nat(), fc.nat(2), fc.integer({ min: 1, max: 9 }), fails), {
    seed: 26,
    numRuns: 100,
  });
});
