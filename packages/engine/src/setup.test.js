import { expect, test } from "vitest";
import { countingGame } from "../test/counting-game.js";
import { citations, ruleSentence } from "./citations.ts";
import { assertGame, defineGame } from "./define.ts";
import { changedRules, playerProblems, resolveSetup, typedNumber, typedPlayers } from "./setup.ts";

const game = countingGame({
  houseRules: {
    mood: { values: ["Calm", "wild"], sentence: "Sets the mood." },
    fast: { values: [false, true], sentence: "Hurries." },
    lucky: {
      values: ["none"],
      others: {
        hint: "a list",
        read: (text) => (/^[\d,]+$/.test(text) ? text.split(",").map(Number) : undefined),
      },
    },
  },
});

test("a setup has two players and every rule's default", () => {
  expect(resolveSetup(game, {})).toEqual({
    players: ["Player 1", "Player 2"],
    rules: { mood: "Calm", fast: false, lucky: "none" },
  });
  expect(resolveSetup(countingGame(), { players: ["Ann"], board: undefined })).toEqual({
    players: ["Ann"],
    rules: {},
  });
});

test("house rules are read from text or from values", () => {
  const setup = resolveSetup(game, { rules: { mood: " cALM ", fast: true, lucky: [1, 6] } });
  expect(setup.rules).toEqual({ mood: "Calm", fast: true, lucky: [1, 6] });
  expect(changedRules(game, setup)).toEqual(["fast=true", "lucky=1,6"]);
  expect(changedRules(countingGame(), setup)).toEqual([]);
});

test.each([
  [
    { rules: { mod: "wild" } },
    'Counting has no house rule "mod". Did you mean mood? Known: mood, fast, lucky.',
  ],
  [{ rules: { constructor: 1 } }, 'Counting has no house rule "constructor"'],
  [{ rules: { mood: "sad" } }, /^the house rule mood cannot be "sad". It takes Calm or wild.$/],
  [{ rules: { lucky: "x" } }, 'the house rule lucky cannot be "x". It takes none or a list.'],
  [{ rules: { lucky: [[1], 2] } }, "cannot be [[1],2]"],
  [{ rules: [] }, "the rules must be names with values, not []."],
  [{ rules: null }, "the rules must be names with values, not null."],
  [{ player: 3 }, 'a setup of Counting has no "player". Did you mean players?'],
  [{ players: 0 }, "the players must be a count from 1 or a list of names, not 0."],
  [{ players: [] }, "the players must be a count from 1"],
  [{ players: 101 }, "101 players are past the limit of 100."],
])("the setup %j is refused", (input, message) => {
  expect(() => resolveSetup(game, input)).toThrow(message);
});

test("a game completes its own setup, with the seed", () => {
  const own = countingGame({ setup: (common, input, seed) => ({ ...common, start: input.start + seed }) });
  expect(resolveSetup(own, { start: 1 }, 5).start).toBe(6);
  expect(resolveSetup(own, { start: 1 }).start).toBe(1);
});

test("every wrong name is found, with its seat", () => {
  expect(playerProblems(100)).toEqual([]);
  expect(playerProblems(["Ann", "Zoë 2", "🎲".repeat(100), "ann"])).toEqual([]);
  expect(playerProblems(["Ann", " ", "a\u001b[0m", "Ann", 7, "x".repeat(101), "a\u2028b"])).toEqual([
    { seat: 1, message: "a player's name is empty." },
    { seat: 2, message: 'the name "a\\u001b[0m" holds a line break or a control character.' },
    { seat: 3, message: 'two players are named "Ann". Names must differ.' },
    { seat: 4, message: "the name 7 is not text." },
    { seat: 5, message: expect.stringContaining("past the limit of 100 characters") },
    { seat: 6, message: expect.stringContaining("line break") },
  ]);
});

test.each([
  ["3", 3],
  ["  12  ", 12],
  ["-1.5", -1.5],
  ["Ann, Bo", ["Ann", "Bo"]],
  ["R2", ["R2"]],
  ["2B", ["2B"]],
])("players typed as %j", (text, players) => {
  expect(typedPlayers(text)).toEqual(players);
});

test("every rule that can be cited has a sentence", () => {
  expect(citations(game)).toEqual({ turn: "turn-order", dice: "die", end: "win" });
  expect(ruleSentence(game, "roll")).toBe("Roll two dice.");
  expect(ruleSentence(game, "fast")).toBe("Hurries.");
  for (const id of ["log", ...Object.values(citations(game))]) {
    expect(ruleSentence(countingGame(), id)).toMatch(/^[A-Z].+\.$/);
    expect(ruleSentence(undefined, id)).toBe(ruleSentence(game, id));
  }
  expect(ruleSentence(game, "toString")).toBeUndefined();
});

test("a game that has all its parts is defined as it is", () => {
  expect(defineGame(game)).toBe(game);
});

test("a game that lacks parts is refused by their names", () => {
  expect(() => assertGame(3)).toThrow("a game is an object made by defineGame");
  expect(() => defineGame({ id: "", title: 3, rulesVersion: 0, machine: {} })).toThrow(
    "this is not a game: id must be a string; title must be a string; rulesVersion must be a whole number from 1; " +
      "rules must be an object of sentences; machine must be an XState machine; initial must be a function; " +
      "evolve must be a function; dice must be a function; commands must be a function; scores must be a function.",
  );
});

test("a game that names its numbers of players refuses any other, and starts with the nearest to two", () => {
  const seating = (min, max) => countingGame({ players: { min, max } });
  expect(resolveSetup(seating(3, 4), {}).players).toHaveLength(3);
  expect(resolveSetup(seating(1, 1), {}).players).toHaveLength(1);
  expect(resolveSetup(seating(1, 4), {}).players).toHaveLength(2);
  expect(resolveSetup(seating(3, 4), { players: 4 }).players).toHaveLength(4);
  expect(() => resolveSetup(seating(3, 4), { players: 5 })).toThrow("Counting is for 3 to 4 players, not 5.");
  expect(() => resolveSetup(seating(2, 2), { players: ["Ann"] })).toThrow(
    "Counting is for 2 players, not 1.",
  );
});

test.each([
  [{ players: [2, 4] }, "players must be { min, max }, from 1"],
  [{ players: { min: 0, max: 4 } }, "players must be"],
  [{ players: { min: 3, max: 2 } }, "players must be"],
  [{ draw: "<svg/>" }, "draw must be a function"],
])("a game cannot have %j", (change, message) => {
  expect(() => defineGame(countingGame(change))).toThrow(message);
  expect(defineGame(countingGame({ players: { min: 2, max: 2 }, draw: () => "" })).id).toBe("counting");
});

test("a setup is an object, and shares nothing with what it was made from", () => {
  const own = countingGame({ setup: (common, { goals }) => ({ ...common, goals }) });
  const goals = [10];
  const setup = resolveSetup(own, { goals });
  goals.push(20);
  expect(setup.goals).toEqual([10]);
  expect(() => resolveSetup(own, 3)).toThrow('a setup is an object such as {"players":3}, not 3.');
});

test("a typed number is whole and within its range", () => {
  expect(["1", " 1000 "].map((text) => typedNumber(text, "--size", 1, 1000))).toEqual([1, 1000]);
  expect(() => typedNumber("1001", "--size", 1, 1000)).toThrow(
    '--size takes a whole number from 1 to 1,000, not "1001".',
  );
  for (const text of ["0", "1.0", "+1", "1e3", ""]) {
    expect(() => typedNumber(text, "--size", 1)).toThrow("--size takes a whole number, 1 or more, not");
  }
});
