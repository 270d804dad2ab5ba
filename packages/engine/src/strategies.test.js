import { expect, test } from "vitest";
import { seatStrategies, strategyNames } from "./strategies.ts";

const [ROLL, HOLD] = [{ type: "Roll" }, { type: "Hold" }];
const game = {
  title: "Pot",
  commands: () => [ROLL, HOLD],
  strategies: { timid: () => HOLD, mute: () => {}, broken: (state) => state.no.such },
};
const three = { players: ["Ann", "Bo", "Cy"], rules: {} };

test.each([
  ["timid", ["timid", "timid", "timid"]],
  [["best"], ["best", "best", "best"]],
  ["best, simple,timid", ["best", "simple", "timid"]],
  [
    ["timid", "simple", "timid"],
    ["timid", "simple", "timid"],
  ],
])("%j names a strategy for each seat", (option, names) => {
  expect(strategyNames(game, three, option)).toEqual(names);
});

test.each([
  ["timd", 'Pot has no strategy "timd". Did you mean timid? Known: simple, best, timid, mute, broken.'],
  ["toString", 'Pot has no strategy "toString"'],
  ["simple,,timid", 'Pot has no strategy ""'],
  ["simple,timid", "2 strategies cannot serve 3 players. Give one for all, or one for each seat."],
  [[], "0 strategies cannot serve 3 players."],
  [7, "not as 7"],
])("%j is refused", (option, message) => {
  expect(() => strategyNames(game, three, option)).toThrow(message);
});

test("names and functions may share a table, and best is left to a solver", () => {
  const [simple, own, best] = seatStrategies(game, three, ["simple", () => HOLD, "best"]);
  expect([simple({}, three), own({}, three), best]).toEqual([ROLL, HOLD, "best"]);
});

test("a strategy that throws, or chooses no command, is named", () => {
  const [mute, broken] = seatStrategies(game, three, "mute,broken,simple");
  expect(() => mute({}, three)).toThrow("the strategy mute of Pot chooses nothing");
  expect(() => broken({}, three)).toThrow("the strategy broken of Pot failed: Cannot read");
});

test("a game's own best is never taken for solved play", () => {
  expect(() => strategyNames({ ...game, strategies: { best: () => HOLD } }, three, "best")).toThrow(
    "Rename it",
  );
});
