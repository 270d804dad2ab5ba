// What a person reads and types. People count tokens from 1.
import type { CommonEvent, Refusal } from "dicetrace";
import { destination, HOME, YARD } from "./board.ts";
import type { LudoCommand, LudoEvent, LudoSetup, LudoState } from "./rules.ts";

const either = new Intl.ListFormat("en-GB", { type: "disjunction" });

function hop(token: number, from: number, to: number): string {
  if (from === YARD) return `token ${token + 1} out of the yard`;
  return `token ${token + 1} from ${from} ${to === HOME ? "to home" : `to ${to}`}`;
}

export function describe(event: CommonEvent | LudoEvent, { players }: LudoSetup): string | undefined {
  switch (event.type) {
    case "Offered":
      return `${players[event.player]} can move token ${either.format(event.tokens.map((token) => `${token + 1}`))}`;
    case "Overshot":
      return `${players[event.player]}'s token ${event.token + 1} would pass home`;
    case "Blocked":
      return `${players[event.player]}'s token ${event.token + 1} is blocked`;
    case "Spared":
      return `${players[event.player]}'s token ${event.token + 1} is safe there`;
    case "Stuck":
      return `${players[event.player]} cannot move`;
    case "Forfeited":
      return `${players[event.player]} loses the turn for a third six`;
    case "Moved":
      return `${players[event.player]} moved ${hop(event.token, event.from, event.to)}`;
    case "Captured":
      return `${players[event.by]} captured ${players[event.player]}'s token ${event.token + 1}`;
    default:
      return undefined;
  }
}

export const label = (command: LudoCommand): string =>
  command.type === "Move" ? `Move token ${command.token + 1}` : "Roll";

export function prompt({ player, tokens, rolls, movable }: LudoState, { players }: LudoSetup): string[] {
  if (movable.length === 0) return [`${players[player]}: press Enter to roll`];
  const choices = movable.map((token) => {
    const from = tokens[player][token];
    return `  ${hop(token, from, destination(from, rolls.at(-1) ?? 0))}`;
  });
  return [...choices, `${players[player]}: which token?`];
}

/** Reads `roll`, `move 2` or `2`. An empty line does the only thing that can be done. */
export function parse(line: string, { movable }: LudoState, { rules }: LudoSetup): LudoCommand | Refusal {
  const text = line.trim().toLowerCase();
  if (movable.length === 0) {
    if (text === "" || text === "roll") return { type: "Roll" };
    return { type: "Refused", rule: "die", message: "press Enter, or type roll." };
  }
  if (text === "" && movable.length === 1) return { type: "Move", token: movable[0] };
  const token = Number(text.replace(/^move/, "")) - 1;
  if (Number.isInteger(token) && token >= 0 && token < rules.tokens) return { type: "Move", token };
  return { type: "Refused", rule: "move", message: `type a token's number, from 1 to ${rules.tokens}.` };
}
