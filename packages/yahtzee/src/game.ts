import { defineGame, type Game } from "@dicetrace/engine";
import { totals } from "./card.ts";
import { CASES } from "./cases.ts";
import { allowedCommands, parse } from "./commands.ts";
import { describe, lines, prompt } from "./describe.ts";
import { evolve, shapes } from "./events.ts";
import { machine, phase } from "./machine.ts";
import { PROPERTIES } from "./properties.ts";
import { HOUSE_RULES, RULES } from "./rules.ts";
import { DICE, ROLLS, SIDES } from "./scoring.ts";
import { simpleChoice } from "./strategy.ts";
import type { YahtzeeCommand, YahtzeeEvent, YahtzeeSetup, YahtzeeState } from "./types.ts";

function diceCount(command: YahtzeeCommand): number {
  if (command.type === "Reroll") return command.places.length;
  return command.type === "Roll" ? DICE : 0;
}

export const yahtzee: Game<YahtzeeState, YahtzeeCommand, YahtzeeEvent, YahtzeeSetup> = defineGame({
  id: "yahtzee",
  title: "Yahtzee",
  rulesVersion: 1,
  rules: RULES,
  houseRules: HOUSE_RULES,
  cites: { turn: "rounds", dice: "rolls", end: "win" },
  initial: ({ players }) => ({
    dice: [],
    rollsLeft: ROLLS,
    cards: players.map(() => ({})),
    bonuses: players.map(() => ({ upper: 0, yahtzee: 0 })),
  }),
  evolve,
  machine,
  phase,
  dice: (command) => ({ count: diceCount(command), sides: SIDES }),
  commands: allowedCommands,
  auto: simpleChoice,
  scores: totals,
  describe,
  lines,
  prompt,
  parse,
  shapes,
  properties: PROPERTIES,
  cases: CASES,
});
