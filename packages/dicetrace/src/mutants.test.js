import { snakesAndLadders, yahtzee } from "dicetrace";
import { assertProperty } from "dicetrace/testing";
import { expect, test } from "vitest";
import ludo from "../../../examples/ludo/ludo.ts";
import pig from "../../../examples/pig/pig.mjs";

const REFUSALS = /^refuse/;

/** Beside the actions that refuse, what changes no game of commands on offer: a guard that only refuses, capturing nobody, and setting the context to what it is. */
test.each([
  { game: pig, harmless: ["nothingAtStake false"] },
  { game: ludo, harmless: ["captures true", "firstToken dropped"] },
  { game: snakesAndLadders, harmless: ["captures true", "pickUp dropped"] },
  {
    game: yahtzee,
    harmless: ["noSuchDice false", "boxUsed false", "jokerForbids false", "adjust dropped"],
    runs: 30,
  },
])(
  "no mutant of $game.title survives, and each that changes a game is caught",
  { tags: "slow", timeout: 600_000 },
  ({ game, harmless, runs }) => {
    const { mutants } = assertProperty(game, game.properties, { mutate: true, maxStates: 100, runs });
    const { guards, actions } = game.machine.implementations;
    expect(mutants).toHaveLength(2 * Object.keys(guards).length + Object.keys(actions).length);
    const uncaught = mutants.filter(({ name, verdict }) => verdict !== "caught" && !REFUSALS.test(name));
    expect(uncaught.map(({ name, change }) => `${name} ${change}`).join()).toBe(harmless.join());
  },
);
