import { snakesAndLadders, yahtzee } from "dicetrace";
import { assertProperty } from "dicetrace/testing";
import { expect, test } from "vitest";
import ludo from "../../../examples/ludo/ludo.ts";
import pig from "../../../examples/pig/pig.mjs";

test.each([pig, ludo, snakesAndLadders, yahtzee])(
  "no mutant of $title survives",
  { tags: "slow", timeout: 600_000 },
  (game) => {
    const { mutants } = assertProperty(game, game.properties, { mutate: true });
    const { guards, actions } = game.machine.implementations;
    expect(mutants).toHaveLength(2 * Object.keys(guards).length + Object.keys(actions).length);
    console.log(
      game.title,
      mutants.filter(({ verdict }) => verdict !== "caught").map(({ name, change }) => `${name} ${change}`),
    );
  },
);
