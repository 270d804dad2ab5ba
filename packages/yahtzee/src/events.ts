import { type Game, listOf, seatOf, wholeNumber } from "@dicetrace/engine";
import { DICE, isBox, ROLLS, SIDES } from "./scoring.ts";
import type { YahtzeeEvent, YahtzeeSetup, YahtzeeState } from "./types.ts";

export function evolve(state: YahtzeeState, event: YahtzeeEvent): void {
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

export function shapes(setup: YahtzeeSetup): ReturnType<NonNullable<Game["shapes"]>> {
  const player = seatOf(setup);
  const points = wholeNumber(0, Number.MAX_SAFE_INTEGER);
  return {
    commands: { Roll: {}, Reroll: { places: listOf(Number.isInteger) }, Score: { box: isBox } },
    events: {
      Rolled: { player, dice: listOf(wholeNumber(1, SIDES), DICE, DICE) },
      Scored: { player, box: isBox, points },
      BonusEarned: { player, kind: (kind) => kind === "upper" || kind === "yahtzee", points },
    },
  };
}
