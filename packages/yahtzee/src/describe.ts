import { columns, counted, Decider, type Game, indented, isRefusal, type Move } from "@dicetrace/engine";
import { type Sums, sumsOf, totals } from "./card.ts";
import { keptFaces } from "./commands.ts";
import { LOWER_BOXES, ROLLS, UPPER_BOXES } from "./scoring.ts";
import type { Box, YahtzeeCommand, YahtzeeEvent, YahtzeeSetup, YahtzeeState } from "./types.ts";

export function describe(event: YahtzeeEvent, { players }: YahtzeeSetup): string | undefined {
  if (event.type === "Scored") return `${players[event.player]} scored ${event.points} in ${event.box}`;
  if (event.type !== "BonusEarned") return undefined;
  return `${players[event.player]} earned the ${event.kind} bonus of ${event.points}`;
}

function rollLine(
  name: string,
  command: YahtzeeCommand,
  faces: readonly number[],
  dice: readonly number[],
): string {
  if (command.type !== "Reroll") return `${name} rolled ${dice.join(" ")}`;
  const kept = keptFaces(dice, command.places).join(" ") || "nothing";
  return `${name} kept ${kept} and rolled ${faces.join(" ")}, making ${dice.join(" ")}`;
}

export function lines(
  { command, faces, events }: Move<YahtzeeCommand, YahtzeeEvent>,
  setup: YahtzeeSetup,
  after: YahtzeeState,
): string[] {
  return events.flatMap((event) => {
    if (event.type === "Rolled") return rollLine(setup.players[event.player]!, command, faces, event.dice);
    if (event.type !== "Won") return describe(event, setup) ?? [];
    const names = event.players.map((seat) => setup.players[seat]).join(" and ");
    return `Congratulations, ${names}, you won with a total score of ${totals(after)[event.players[0] ?? 0]}!`;
  });
}

export type CardRow = { box: Box } | { label: string; sum: keyof Sums };

/** The rows of a card, from top to bottom. */
export function cardRows({ rules }: YahtzeeSetup): CardRow[] {
  return [
    ...UPPER_BOXES.map((box) => ({ box })),
    { label: "Upper sum", sum: "upper" },
    { label: "Bonus", sum: "bonus" },
    ...LOWER_BOXES.map((box) => ({ box })),
    { label: "Lower sum", sum: "lower" },
    ...(rules.joker === "none" ? [] : [{ label: "Yahtzee bonus", sum: "yahtzeeBonus" as const }]),
    { label: "Total", sum: "total" },
  ];
}

/** What each box would score. The machine is asked, since a variant's may score otherwise. */
function offersOf(game: Game, state: YahtzeeState, setup: YahtzeeSetup): Map<Box, string> {
  const decider = new Decider(game, setup);
  const offered = new Map<Box, string>();
  for (const command of game.commands(state, setup).filter(({ type }) => type === "Score")) {
    const outcome = decider.decide(state, command, []);
    for (const event of isRefusal(outcome) ? [] : (outcome as YahtzeeEvent[])) {
      if (event.type === "Scored") offered.set(event.box, `← would score ${event.points}`);
    }
  }
  return offered;
}

function cardLines(state: YahtzeeState, setup: YahtzeeSetup, offered = new Map<Box, string>()): string[] {
  const rows = cardRows(setup).map((row) =>
    "box" in row
      ? [row.box, ...state.cards.map((card) => String(card[row.box] ?? "·")), offered.get(row.box) ?? ""]
      : [row.label, ...state.cards.map((_, seat) => String(sumsOf(state, seat)[row.sum]))],
  );
  return indented(
    columns(
      [["", ...setup.players], ...rows],
      setup.players.map((_, seat) => seat + 1),
    ),
  );
}

export function prompt(this: Game | undefined, state: YahtzeeState, setup: YahtzeeSetup): string[] {
  const name = setup.players[state.player];
  if (state.rollsLeft === ROLLS) return [`${name}, type roll:`];
  const choices = state.rollsLeft > 0 ? "keep FACES, reroll PLACES, score BOX or hint" : "score BOX or hint";
  const dice = state.dice.map((face) => `[${face}]`).join(" ");
  return [
    "",
    ...cardLines(state, setup, this && offersOf(this, state, setup)),
    "",
    `  ${dice}   ${counted(state.rollsLeft, "roll")} left`,
    `${name}, ${choices}:`,
  ];
}

export const finalCards = (state: YahtzeeState, setup: YahtzeeSetup): string[] => cardLines(state, setup);
