import { expect, test } from "vitest";
import { countingGame } from "../test/counting-game.js";
import { defineRules } from "./typed.ts";

const { rules, ...unruled } = countingGame();
const rulebook = () => defineRules({ rules }).withTypes();

test("a rulebook gives its game the rules, and no edge cases unless the game has some", () => {
  expect(rulebook().defineGame(unruled)).toMatchObject({ id: "counting", rules });
  expect(rulebook().defineGame(unruled).cases).toEqual({});

  const cases = { skip: { sentence: "A roll is skipped.", shows: ({ command }) => command.type === "Skip" } };
  const { defineCases, defineGame } = rulebook();
  expect(defineGame({ ...unruled, cases: defineCases(cases) }).cases).toEqual(cases);
});

test("a rulebook refuses what defineGame refuses", () => {
  expect(() => rulebook().defineGame({ ...unruled, evolve: undefined })).toThrow(/evolve/);
});
