import { type Game, listOf, seatOf, wholeNumber } from "@dicetrace/engine";
import { DICE, ROLLS, type Sheet, SIDES } from "./scoring.ts";
import type { Box, CardEvent, CardSetup, CardState } from "./types.ts";

export function evolve(state: CardState, event: CardEvent): void {
  switch (event.type) {
    case "Rolled":
      state.dice = [...event.dice];
      state.rollsLeft--;
      break;
    case "Scored":
      state.cards[event.player]![event.box] = event.points;
      break;
    case "BonusEarned":
      state.bonuses[event.player]![event.kind] += event.points;
      break;
    case "TurnPassed":
      state.dice = [];
      state.rollsLeft = ROLLS;
  }
}

export function shapes(sheet: Sheet, setup: CardSetup): ReturnType<NonNullable<Game["shapes"]>> {
  const player = seatOf(setup);
  const isBox = (value: unknown) => sheet.boxes.includes(value as Box);
  const isBonus = (kind: unknown) =>
    kind === "upper" ? sheet.upperBonus > 0 : kind === "yahtzee" && sheet.hasJokers;
  const points = wholeNumber(0, Number.MAX_SAFE_INTEGER);
  return {
    commands: { Roll: {}, Reroll: { places: listOf(Number.isInteger) }, Score: { box: isBox } },
    events: {
      Rolled: { player, dice: listOf(wholeNumber(1, SIDES), DICE, DICE) },
      Scored: { player, box: isBox, points },
      BonusEarned: { player, kind: isBonus, points },
    },
  };
}
