import { resolveSetup } from "@dicetrace/engine";
import type { SamplingHints, SearchHints } from "@dicetrace/testkit";
import { ROLL, snakesAndLadders } from "../game.ts";
import type { SnakesCommand, SnakesMove, SnakesSetup, SnakesSetupInput, SnakesState } from "../types.ts";
import { findSnakesCase } from "./find.ts";
import { showcase, simplerSetups, varySetup } from "./setups.ts";
import { shortcutTo, sweep } from "./sweep.ts";

export const sampling: SamplingHints<SnakesSetup, SnakesSetupInput> = { varySetup, simplerSetups, showcase };

export const search: SearchHints<SnakesState, SnakesCommand, SnakesSetup, SnakesSetupInput> = {
  steering(random, { rules }) {
    // Fair dice would hardly ever give three sixes in a row.
    const sixes = random.pick([3, 1000]);
    const next = () => {
      const six = random.oneIn(sixes);
      return {
        command: ROLL,
        faces: Array.from({ length: rules.dice }, () => (six ? rules.sides : random.between(1, rules.sides))),
      };
    };
    return { next };
  },
  shortcut: (last) => shortcutTo(last as SnakesMove),
  find: findSnakesCase,
  sweep(pins, seed, visit) {
    if (pins.board === undefined) return undefined;
    const players = pins.players ?? pins.positions?.length;
    return sweep(resolveSetup(snakesAndLadders, { ...pins, players }, seed) as SnakesSetup, visit);
  },
};
