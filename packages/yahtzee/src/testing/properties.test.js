import { Match, resolveSetup } from "@dicetrace/engine";
import { expect, test } from "vitest";
import { claimsOf } from "../../../testkit/test/failures.js";
import { PLANTED_BUGS } from "../../test/planted-bugs.js";
import { yacht, yahtzee } from "../index.ts";

test.each(PLANTED_BUGS)("a shipped property notices and explains that $bug", ({ game, property }) => {
  const shipped = game.properties.find(({ name }) => name.includes(property));
  const [{ failed }] = claimsOf(game, [shipped]);
  expect(shipped.explain(failed.move)).toMatch(/^[A-Z\d](?!.*(undefined|NaN)).*\.$/);
});

test.each([
  ["noSuchDice", [{ type: "Reroll", places: [] }], "the dice shown are the dice thrown"],
  [
    "boxUsed",
    [{ type: "Score", box: "ones" }, { type: "Roll" }, { type: "Score", box: "ones" }],
    "a turn fills exactly one box, on its player's card",
  ],
])("a property notices the move that is let through with %s always false", (guard, commands, name) => {
  const game = { ...yacht, machine: yacht.machine.provide({ guards: { [guard]: () => false } }) };
  const match = new Match(game, resolveSetup(game, { players: 1 }));
  const moves = [{ type: "Roll" }, ...commands].map((command) =>
    match.play(command, command.type === "Roll" ? [1, 2, 3, 4, 5] : []),
  );
  expect(game.properties.filter(({ holds }) => !holds(moves.at(-1)))).toMatchObject([{ name }]);
});

test("the right game keeps every shipped property, and none reads the history", () => {
  const claims = claimsOf(yahtzee, yahtzee.properties, 30);
  expect(claims.filter(({ failed, readsHistory }) => failed || readsHistory)).toEqual([]);
});
