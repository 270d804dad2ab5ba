import type { Game } from "@dicetrace/engine";
import { totals } from "./card.ts";
import { casesOf } from "./cases.ts";
import { allowedCommands, parse, written } from "./commands.ts";
import { describe, lines, prompt } from "./describe.ts";
import { evolve, shapes } from "./events.ts";
import { machineOf, phase } from "./machine.ts";
import { propertiesOf } from "./properties.ts";
import { rulebookOf } from "./rules.ts";
import { DICE, ROLLS, type Sheet, SIDES } from "./scoring.ts";
import { simpleChoice } from "./strategy.ts";
import type { CardCommand, CardEvent, CardSetup, CardState } from "./types.ts";

export type CardGame = Game<CardState, CardCommand, CardEvent, CardSetup>;

function diceCount(command: CardCommand): number {
  if (command.type === "Reroll") return command.places.length;
  return command.type === "Roll" ? DICE : 0;
}

/** The game that is played on this sheet. */
export function gameOf(sheet: Sheet): CardGame {
  return rulebookOf(sheet).defineGame({
    id: sheet.id,
    title: sheet.title,
    rulesVersion: 1,
    cites: { turn: "rounds", dice: "rolls", end: "win" },
    initial: ({ players }) => ({
      dice: [],
      rollsLeft: ROLLS,
      cards: players.map(() => ({})),
      bonuses: players.map(() => ({ upper: 0, yahtzee: 0 })),
    }),
    evolve,
    machine: machineOf(sheet),
    phase,
    dice: (command) => ({ count: diceCount(command), sides: SIDES }),
    commands: (state, setup) => allowedCommands(sheet, state, setup),
    auto: (state, setup) => simpleChoice(sheet, state, setup),
    scores: (state) => totals(sheet, state),
    label: (command, { dice }) => written(command, dice),
    describe,
    lines: (move, setup, after) => lines(sheet, move, setup, after),
    prompt(this: Game | undefined, state, setup) {
      return prompt(sheet, state, setup, this);
    },
    parse: (line, state) => parse(sheet, line, state),
    shapes: (setup) => shapes(sheet, setup),
    properties: propertiesOf(sheet.id),
    cases: casesOf(sheet),
  });
}
