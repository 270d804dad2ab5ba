import type { Game } from "./game.ts";

const DEFAULT_CITATIONS = { turn: "turn-order", dice: "die", end: "win" };

const ENGINE_RULES = new Map([
  ["log", "A log holds every move, whole, in order and as it was written."],
  ["turn-order", "Only the player whose turn it is may act, and only as the turn allows."],
  ["die", "A move uses the dice that its command needs."],
  ["win", "No move follows the end of the game."],
]);

/** The rules that the engine cites when it refuses a command on a game's behalf. */
export const citations = (game: Game): NonNullable<Game["cites"]> => game.cites ?? DEFAULT_CITATIONS;

/** The sentence of a rule, a house rule, a rule that the engine cites, or nothing for an unknown id. */
export function ruleSentence(game: Game | undefined, id: string): string | undefined {
  if (game && Object.hasOwn(game.rules, id)) return game.rules[id];
  return game?.houseRules?.[id]?.sentence ?? ENGINE_RULES.get(id);
}
