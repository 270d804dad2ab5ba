import { type Move, quote, type Refusal, refusal, sum } from "@dicetrace/engine";
import { journeyOf } from "./events.ts";
import type { SnakesCommand, SnakesEvent, SnakesSetup, SnakesState } from "./types.ts";

export function describe(event: SnakesEvent, { players }: SnakesSetup): string | undefined {
  if (event.type === "Won" || event.type === "TurnPassed") return undefined;
  const name = players[event.player];
  switch (event.type) {
    case "Rolled":
      return `${name} rolled a ${sum(event.dice)}${event.dice.length > 1 ? ` (${event.dice.join(" + ")})` : ""}`;
    case "Moved":
      return `${name} moved from ${event.from} to ${event.to}`;
    case "Climbed":
      return `${name} climbed a ladder from ${event.from} to ${event.to}`;
    case "Bitten":
      return `${name} was bitten by a snake and slid from ${event.from} to ${event.to}`;
    case "Bounced":
      return `${name} bounced back from ${event.from} to ${event.to}`;
    case "Cancelled":
      return `${name} lost the turn to a third six and went back from ${event.from} to ${event.to}`;
    case "Stayed":
      return `${name} could not move and stayed on ${event.at}`;
    case "Captured":
      return `${name} was captured by ${players[event.by]} and sent from ${event.from} to ${event.to}`;
    case "Finished":
      return `${name} finished in place ${event.rank}`;
  }
}

export function lines({ events }: Move<SnakesCommand, SnakesEvent>, { players }: SnakesSetup): string[] {
  const told: string[] = [];
  for (const event of events) {
    if (event.type === "Rolled") {
      const journey = journeyOf(events);
      const moved = journey ? ` and moved from ${journey.from} to ${journey.to}` : "";
      told.push(`${players[event.player]} rolled a ${sum(event.dice)}${moved}`);
    } else if (event.type === "Won") {
      for (const seat of event.players) told.push(`${players[seat]} wins the game`);
    }
  }
  return told;
}

export function prompt({ player, positions }: SnakesState, { players }: SnakesSetup): string[] {
  return [`${players[player]} is on ${positions[player]}. Press Enter to roll:`];
}

export function parse(line: string): SnakesCommand | Refusal {
  if (["", "roll"].includes(line.trim().toLowerCase())) return { type: "Roll" };
  return refusal("die", `${quote(line)} is not a command. Press Enter, or type roll.`);
}
