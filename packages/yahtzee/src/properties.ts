// These restate the rules without the scoring functions, so that a mistake there cannot hide here.
import { type Property, sum } from "@dicetrace/engine";
import type { YahtzeeCommand, YahtzeeEvent, YahtzeeSetup, YahtzeeState } from "./types.ts";

const filled = ({ cards }: YahtzeeState) => cards.map((card) => Object.keys(card).length);

export const PROPERTIES: Property<YahtzeeState, YahtzeeCommand, YahtzeeEvent, YahtzeeSetup>[] = [
  {
    name: "a turn has three rolls at most",
    holds: ({ after }) => after.rollsLeft >= 0 && after.rollsLeft <= 3,
  },
  {
    name: "kept dice do not change",
    holds: ({ before, after, command }) =>
      command.type !== "Reroll" ||
      before.dice.every((face, place) => command.places.includes(place) || after.dice[place] === face),
  },
  {
    name: "a filled box never changes",
    holds: ({ before, after }) =>
      before.cards.every((card, seat) =>
        Object.entries(card).every(([box, points]) => Reflect.get(after.cards[seat]!, box) === points),
      ),
  },
  {
    name: "a turn fills exactly one box, on its player's card",
    holds: ({ before, after, command }) =>
      filled(after).every(
        (count, seat) =>
          count - filled(before)[seat]! === Number(command.type === "Score" && seat === before.player),
      ),
  },
  {
    name: "the upper bonus is 35 from 63 on, and 0 before",
    holds: ({ after }) =>
      after.cards.every(({ ones = 0, twos = 0, threes = 0, fours = 0, fives = 0, sixes = 0 }, seat) => {
        return after.bonuses[seat]!.upper === (ones + twos + threes + fours + fives + sixes >= 63 ? 35 : 0);
      }),
  },
  {
    name: "the game ends when every card is full",
    holds: ({ after }) => after.over === filled(after).every((count) => count === 13),
  },
  {
    name: "everyone with the highest total wins",
    holds({ after }) {
      const totals = after.cards.map((card, seat) =>
        sum([...Object.values(card), ...Object.values(after.bonuses[seat]!)]),
      );
      return (
        !after.over ||
        totals.every((total, seat) => after.winners.includes(seat) === (total === Math.max(...totals)))
      );
    },
  },
];
