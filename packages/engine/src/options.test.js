import { expect, test } from "vitest";
import { checkOptions } from "./options.ts";

test.each([
  [7, ["seed"], /^the options of play are an object, not 7\.$/],
  [() => {}, ["seed"], /^the options of play are an object, not a function\.$/],
  [{ seed: 1, sead: 2 }, ["seed"], /^play has no option "sead"\. Did you mean seed\? [^.]*\.$/],
  [{ players: 2 }, ["setup"], /^play has no option "players"\. .* Players, rules and boards go in setup\.$/],
])("the options %o are refused", (options, known, message) => {
  expect(() => checkOptions("play", options, known)).toThrow(message);
});

test("known options pass", () => {
  expect(() => checkOptions("play", { seed: 1 }, ["seed", "setup"])).not.toThrow();
});
