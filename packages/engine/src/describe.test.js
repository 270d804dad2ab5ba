import { expect, test } from "vitest";
import { ADD, annAndBo, countingGame, ROLL, SKIP } from "../test/counting-game.js";
import {
  describeCommand,
  describeEvent,
  moveLines,
  parseCommand,
  promptLines,
  withPlayerNamed,
} from "./describe.ts";

const game = countingGame();
const setup = annAndBo(game);
const rolled = { type: "Rolled", player: 1, dice: [1, 4] };
const passed = { type: "TurnPassed", player: 0 };

test.each([
  [rolled, "Bo rolled 1 4"],
  [passed, "Ann is next"],
  [{ type: "Won", players: [1] }, "Bo wins the game"],
  [{ type: "Won", players: [0, 1] }, "Ann and Bo win the game"],
  [{ type: "Won", players: [] }, "Nobody wins the game"],
  [{ type: "Added", player: 0, box: "a", rule: "add" }, 'Added player=0 box="a"'],
])("%j is told as %s unless the game has its own words", (event, sentence) => {
  expect(describeEvent(game, event, setup)).toBe(sentence);
  expect(describeEvent({ ...game, describe: () => "mine" }, event, setup)).toBe("mine");
});

test("a move is told without the passing of the turn, unless that is all", () => {
  expect(moveLines(game, { events: [rolled, passed] }, setup)).toEqual(["Bo rolled 1 4"]);
  expect(moveLines(game, { events: [passed] }, setup)).toEqual(["Ann is next"]);
  expect(moveLines({ ...game, lines: () => ["mine"] }, { events: [passed] }, setup)).toEqual(["mine"]);
});

test("a command is told by the game's label, or by its fields where that gives nothing or throws", () => {
  const told = (label) =>
    describeCommand({ ...game, label }, { type: "Move", token: 1 }, { player: 1 }, setup);
  expect(told(({ token }, { player }, { players }) => `${players[player]}'s token ${token + 1}`)).toBe(
    "Bo's token 2",
  );
  expect(told(undefined)).toBe("Move token=1");
  expect(told(() => undefined)).toBe("Move token=1");
  expect(told((_, state) => state.tokens[0])).toMatch(/^Move token=1 \(its label threw: Cannot read/);
});

test("a prompt lists the commands", () => {
  expect(promptLines(game, { player: 1, showing: 3 }, setup)).toEqual(["Bo: add or skip?"]);
  expect(promptLines({ ...game, prompt: () => ["mine"] }, {}, setup)).toEqual(["mine"]);
});

test("a command is typed as its type and values, or as a beginning that only one has", () => {
  const picks = [
    { type: "Pick", places: [1] },
    { type: "Pick", places: [1, 2] },
  ];
  const parse = (line, commands) => parseCommand({ ...game, commands: () => commands }, line, {}, setup);
  expect([
    parse(" S ", [ADD, SKIP]),
    parse("", [ROLL]),
    parse("pick   1", picks.toReversed()),
    parse("PICK 1 2", picks),
  ]).toEqual([SKIP, ROLL, ...picks]);
  expect(parse("", [ADD, SKIP])).toEqual({
    type: "Refused",
    rule: "turn-order",
    message: '"" is not a command now. Type add or skip.',
  });
  expect(parseCommand({ ...game, parse: () => ROLL }, "x", {}, setup)).toBe(ROLL);
});

test.each([
  [{ type: "MovedBack", player: 1, from: 7, to: 3, rule: "move" }, "Bo: moved back from 7 to 3"],
  [{ type: "TOOK_CARD", player: 0, suit: "clubs" }, 'Ann: took card suit="clubs"'],
  [
    { type: "Bet", player: 0, at: 1, on: 2, in: 3, by: 4, with: 5, for: 6 },
    "Ann: bet at 1 on 2 in 3 by 4 with 5 for 6",
  ],
  [{ type: "Moved", player: 2 }, "Moved player=2"],
  [{ type: "Moved", player: "0" }, 'Moved player="0"'],
])("an event is told with its player's name, if it has a seat: %j", (event, text) => {
  expect(withPlayerNamed(event, setup)).toBe(text);
});
