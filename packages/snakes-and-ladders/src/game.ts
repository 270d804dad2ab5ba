import type { Game } from "@dicetrace/engine";
import { CASES } from "./cases.ts";
import { describe, lines, parse, prompt } from "./describe.ts";
import { evolve, shapes } from "./events.ts";
import { firstPositions } from "./landing.ts";
import { machine } from "./machine.ts";
import { outlook } from "./outlook.ts";
import { PROPERTIES } from "./properties.ts";
import { rulebook } from "./rules.ts";
import { completeSetup } from "./setup.ts";
import type { SnakesCommand, SnakesEvent, SnakesSetup, SnakesSetupInput, SnakesState } from "./types.ts";

export const ROLL: SnakesCommand = Object.freeze({ type: "Roll" });

export const snakesAndLadders: Game<SnakesState, SnakesCommand, SnakesEvent, SnakesSetup, SnakesSetupInput> =
  rulebook.defineGame({
    id: "snakes-and-ladders",
    title: "Snakes and Ladders",
    rulesVersion: 1,
    setup: completeSetup,
    initial(setup) {
      const positions = firstPositions(setup);
      return { positions, rolls: 0, turnStart: positions[0]!, finished: [] };
    },
    evolve,
    machine,
    dice: (_command, { rules }) => ({ count: rules.dice, sides: rules.sides }),
    commands: () => [ROLL],
    scores: (state) => [...state.positions],
    describe,
    lines,
    prompt,
    parse,
    shapes,
    outlook: (setup) => outlook(snakesAndLadders, setup),
    properties: PROPERTIES,
    cases: CASES,
  });
