import { listed, sum } from "@dicetrace/engine";
import { assertEvent, assign, emit, enqueueActions, setup } from "xstate";
import { allowedBoxes, bonusesNow, offering, openBoxes, totals } from "./card.ts";
import type { CardRulebook } from "./rules.ts";
import { DICE, ROLLS, type Sheet } from "./scoring.ts";
import type { Box, CardState } from "./types.ts";

type Types = CardRulebook["types"];
type Input = Types["events"];
type Emitted = Types["emitted"];

// Each of these is used only on transitions for its own command.
function boxOf(input: Input): Box {
  assertEvent(input, "Score");
  return input.command.box;
}

function placesOf(input: Input): number[] {
  assertEvent(input, "Reroll");
  return input.command.places;
}

const refusal = (rule: Emitted["rule"], message: string): Emitted => ({ type: "Refused", rule, message });

const bonusesOf = (sheet: Sheet, input: Input, points: number) =>
  bonusesNow(sheet, input.state, input.setup)(boxOf(input), points);

const BONUS_RULES = [
  ["upper", "upper-bonus"],
  ["yahtzee", "joker"],
] as const;

const rolled = ({ state }: Input, dice: number[]): Emitted => ({
  type: "Rolled",
  player: state.player,
  dice,
  rule: "rolls",
});

function diceAfterReroll(input: Input): number[] {
  const faces = [...input.faces];
  return input.state.dice.map((face, place) => (placesOf(input).includes(place) ? faces.shift()! : face));
}

function arePlaces(places: readonly number[]): boolean {
  const distinct = new Set(places.filter((place) => place >= 0 && place < DICE));
  return places.length > 0 && distinct.size === places.length;
}

function winners(sheet: Sheet, input: Input, points: number): number[] {
  const final = totals(sheet, input.state);
  const { upper, yahtzee } = bonusesOf(sheet, input, points);
  final[input.state.player]! += points + upper + yahtzee;
  return [...final.keys()].filter((seat) => final[seat] === Math.max(...final));
}

const turnOn = (sheet: Sheet) =>
  setup({
    types: {} as Types,
    guards: {
      noSuchDice: ({ event }) => !arePlaces(placesOf(event)),
      lastRoll: ({ event }) => event.state.rollsLeft === 1,
      boxUsed: ({ event }) => event.state.cards[event.state.player]![boxOf(event)] !== undefined,
      jokerForbids: ({ event }) => !allowedBoxes(sheet, event.state, event.setup).includes(boxOf(event)),
      lastBox: ({ event }) => sum(event.state.cards.map((card) => openBoxes(sheet, card).length)) === 1,
    },
    actions: {
      roll: emit(({ event }) => rolled(event, [...event.faces])),
      reroll: emit(({ event }) => rolled(event, diceAfterReroll(event))),
      appraise: assign(({ event }) => {
        const { points, rule } = offering(sheet, event.state, event.setup)(boxOf(event));
        return { points, rule };
      }),
      /** A variant's way to change `context.points`. The bonuses and the winners then follow. */
      adjust: () => {},
      score: enqueueActions(({ context: { points, rule }, event, enqueue }) => {
        const { player } = event.state;
        const bonuses = bonusesOf(sheet, event, points);
        enqueue.emit({ type: "Scored", player, box: boxOf(event), points, rule });
        for (const [kind, rule] of BONUS_RULES) {
          if (bonuses[kind]) enqueue.emit({ type: "BonusEarned", player, kind, points: bonuses[kind], rule });
        }
      }),
      pass: emit(({ event: { state } }) => ({
        type: "TurnPassed",
        player: (state.player + 1) % state.cards.length,
        rule: "rounds",
      })),
      win: emit(({ context, event }) => ({
        type: "Won",
        players: winners(sheet, event, context.points),
        rule: "win",
      })),

      refuseUnrolled: emit(refusal("rolls", "a turn starts by rolling all five dice.")),
      refuseRoll: emit(
        refusal("rolls", "the dice are rolled already. Keep some and roll the rest, or score them."),
      ),
      refuseFourthRoll: emit(refusal("rolls", "a turn has three rolls at most. Score the dice in a box.")),
      refusePlaces: emit(({ event }) =>
        placesOf(event).length === 0
          ? refusal("rolls", "keeping all five dice rolls nothing. Score them in a box instead.")
          : refusal(
              "rolls",
              "only the five dice can be rolled again, each once. Type their places, from 1 to 5.",
            ),
      ),
      refuseUsedBox: emit(({ event }) =>
        refusal("one-box", `${boxOf(event)} is used already. Choose an open box.`),
      ),
      refuseByJoker: emit(({ event }) =>
        refusal(
          "joker",
          `this five of a kind must be scored in ${listed(allowedBoxes(sheet, event.state, event.setup), "or")}.`,
        ),
      ),
    },
  });

/** One turn. In each list, the first transition whose guard holds is taken. */
export function machineOf(sheet: Sheet) {
  const score = [
    { guard: "boxUsed", actions: "refuseUsedBox" },
    ...(sheet.hasJokers ? [{ guard: "jokerForbids", actions: "refuseByJoker" } as const] : []),
    { actions: ["appraise", "adjust", "score"], target: "scored" },
  ] as const;

  return turnOn(sheet).createMachine({
    id: sheet.id,
    context: { points: 0, rule: "one-box" },
    initial: "waiting",
    states: {
      waiting: {
        on: {
          Roll: { actions: "roll", target: "choosing" },
          "*": { actions: "refuseUnrolled" },
        },
      },
      choosing: {
        on: {
          Reroll: [
            { guard: "noSuchDice", actions: "refusePlaces" },
            { guard: "lastRoll", actions: "reroll", target: "mustScore" },
            { actions: "reroll", target: "choosing" },
          ],
          Score: score,
          Roll: { actions: "refuseRoll" },
        },
      },
      mustScore: {
        on: {
          Score: score,
          "*": { actions: "refuseFourthRoll" },
        },
      },
      scored: {
        always: [
          { guard: "lastBox", actions: "win", target: "won" },
          { actions: "pass", target: "waiting" },
        ],
      },
      won: { type: "final" },
    },
  });
}

/** Where the machine comes to rest. Conformance holds the two to each other. */
export function phase({ rollsLeft }: CardState): string {
  if (rollsLeft === ROLLS) return "waiting";
  return rollsLeft > 0 ? "choosing" : "mustScore";
}
