import { columns, counted, Decider, type Game, indented, isRefusal, type Move } from "@dicetrace/engine";
import { jokerRule, type Sums, sumsOf, totals } from "./card.ts";
import { keptFaces } from "./commands.ts";
import { ROLLS, type Sheet, UPPER_BOXES } from "./scoring.ts";
import type { Box, CardCommand, CardEvent, CardSetup, CardState } from "./types.ts";

export function describe(event: CardEvent, { players }: CardSetup): string | undefined {
  if (event.type === "Scored") return `${players[event.player]} scored ${event.points} in ${event.box}`;
  if (event.type !== "BonusEarned") return undefined;
  return `${players[event.player]} earned the ${event.kind} bonus of ${event.points}`;
}

function rollLine(
  name: string,
  command: CardCommand,
  faces: readonly number[],
  dice: readonly number[],
): string {
  if (command.type !== "Reroll") return `${name} rolled ${dice.join(" ")}`;
  const kept = keptFaces(dice, command.places).join(" ") || "nothing";
  return `${name} kept ${kept} and rolled ${faces.join(" ")}, making ${dice.join(" ")}`;
}

export function lines(
  sheet: Sheet,
  { command, faces, events }: Move<CardCommand, CardEvent>,
  setup: CardSetup,
  after: CardState,
): string[] {
  return events.flatMap((event) => {
    if (event.type === "Rolled") return rollLine(setup.players[event.player]!, command, faces, event.dice);
    if (event.type !== "Won") return describe(event, setup) ?? [];
    const names = event.players.map((seat) => setup.players[seat]).join(" and ");
    return `Congratulations, ${names}, you won with a total score of ${totals(sheet, after)[event.players[0] ?? 0]}!`;
  });
}

export type CardRow = { box: Box } | { label: string; sum: keyof Sums };

/** The rows of a card, from top to bottom. */
export function cardRows(sheet: Sheet, setup: CardSetup): CardRow[] {
  return [
    ...UPPER_BOXES.map((box) => ({ box })),
    { label: "Upper sum", sum: "upper" },
    ...(sheet.upperBonus > 0 ? [{ label: "Bonus", sum: "bonus" as const }] : []),
    ...sheet.lowerBoxes.map((box) => ({ box })),
    { label: "Lower sum", sum: "lower" },
    ...(jokerRule(setup) === "none" ? [] : [{ label: "Yahtzee bonus", sum: "yahtzeeBonus" as const }]),
    { label: "Total", sum: "total" },
  ];
}

/** What each box would score. The machine is asked, since a variant's may score otherwise. */
function offersOf(game: Game, state: CardState, setup: CardSetup): Map<Box, string> {
  const decider = new Decider(game, setup);
  const offered = new Map<Box, string>();
  for (const command of game.commands(state, setup).filter(({ type }) => type === "Score")) {
    const outcome = decider.decide(state, command, []);
    for (const event of isRefusal(outcome) ? [] : (outcome as CardEvent[])) {
      if (event.type === "Scored") offered.set(event.box, `← would score ${event.points}`);
    }
  }
  return offered;
}

export function cardLines(
  sheet: Sheet,
  state: CardState,
  setup: CardSetup,
  offered = new Map<Box, string>(),
): string[] {
  const rows = cardRows(sheet, setup).map((row) =>
    "box" in row
      ? [row.box, ...state.cards.map((card) => String(card[row.box] ?? "·")), offered.get(row.box) ?? ""]
      : [row.label, ...state.cards.map((_, seat) => String(sumsOf(sheet, state, seat)[row.sum]))],
  );
  return indented(
    columns(
      [["", ...setup.players], ...rows],
      setup.players.map((_, seat) => seat + 1),
    ),
  );
}

export function prompt(sheet: Sheet, state: CardState, setup: CardSetup, game?: Game): string[] {
  const name = setup.players[state.player];
  if (state.rollsLeft === ROLLS) return [`${name}, type roll:`];
  const choices = state.rollsLeft > 0 ? "keep FACES, reroll PLACES, score BOX or hint" : "score BOX or hint";
  const dice = state.dice.map((face) => `[${face}]`).join(" ");
  return [
    "",
    ...cardLines(sheet, state, setup, game && offersOf(game, state, setup)),
    "",
    `  ${dice}   ${counted(state.rollsLeft, "roll")} left`,
    `${name}, ${choices}:`,
  ];
}
