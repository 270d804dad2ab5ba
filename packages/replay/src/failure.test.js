import { initialState } from "@dicetrace/engine";
import { expect, test } from "vitest";
import { ADD, annAndBo, countingGame, ROLL } from "../../engine/test/counting-game.js";
import { failureOfRefusal, failureOfThrow, titleOf, triedAgain } from "./failure.ts";

const game = countingGame();
const setup = annAndBo(game);
const start = initialState(game, setup);
const refusal = { type: "Refused", rule: "roll", message: "roll first." };

test("a refusal is told with its command and its rule, and not as a throw", () => {
  const failure = failureOfRefusal({ game, setup }, refusal, 1, { command: ADD, faces: [] }, start);
  expect(titleOf(failure)).toBe("The game refuses a command that it offers");
  expect(failure).toMatchObject({ rule: "roll", message: "Add is on offer, but is refused: roll first." });
});

test("a kept refusal lasts for as long as the game refuses", () => {
  const refused = failureOfRefusal({ game, setup }, refusal, 1, { command: ADD, faces: [] }, start);
  const accepted = failureOfRefusal({ game, setup }, refusal, 1, { command: ROLL, faces: [1, 2] }, start);
  expect(triedAgain(game, setup, refused)).toEqual(refused);
  expect(triedAgain(game, setup, accepted)).toBeUndefined();
});

test("a kept throw takes today's message, and goes once the game is mended", () => {
  const kept = failureOfThrow(new Error("old"), 1, { command: ROLL, faces: [1, 2] }, start);
  const evolve = () => {
    throw new Error("new");
  };
  expect(triedAgain(countingGame({ evolve }), setup, kept).message).toContain("new");
  expect(triedAgain(game, setup, kept)).toBeUndefined();
});

test("a breakdown that one move cannot show again is kept", () => {
  const kept = { ...failureOfThrow("left", 1, { command: ROLL, faces: [1, 2] }, start), title: "Context" };
  expect(triedAgain(game, setup, kept)).toBe(kept);
});
