// A variant is a copy of a game with changes. This file tells what such a copy may keep of its base.
import type { Game, Property } from "./game.ts";

/** A symbol survives `{ ...game }`, is no public field, and is the same in every installed copy of dicetrace. */
const PARTS = Symbol.for("dicetrace.parts");

/** A game's optional parts, by whether a variant with other rules may use them. */
export interface DeclaredParts<P> {
  underAnyRules: P;
  underOwnRules: P;
}

type Carrier = Game & { [PARTS]?: DeclaredParts<object> & { base: Game } };

/** The fields that say how a game is played. */
const RULE_FIELDS = ["machine", "evolve", "initial", "phase", "dice", "commands", "scores"] as const;

/** Gives a game its parts, and notes the rules that they were written for. */
export function withParts<G extends Game>(game: G, parts: DeclaredParts<object>): G {
  return { ...game, [PARTS]: { ...parts, base: game } };
}

/** The game that this one is, or is a copy of. */
export const baseOf = (game: Carrier): Game => game[PARTS]?.base ?? game;

export const hasBuiltInEvolve = (game: Carrier): boolean => game.evolve === game[PARTS]?.base.evolve;

export const isBuiltInProperty = (game: Carrier, property: Property): boolean =>
  game[PARTS]?.base.properties?.includes(property) ?? false;

export function changesRules(game: Game): boolean {
  const base = baseOf(game);
  return RULE_FIELDS.some((field) => game[field] !== base[field]);
}

/** Whether a variant with other rules has left this field as it was written for its base's. */
export function inherits(game: Game, field: keyof Game): boolean {
  return game[field] !== undefined && game[field] === baseOf(game)[field] && changesRules(game);
}

/** The parts that a game may use. `P` names those that the caller is after. */
export function partsOf<P extends object>(game: Carrier): Partial<P> {
  const parts = game[PARTS];
  return { ...parts?.underAnyRules, ...(changesRules(game) ? undefined : parts?.underOwnRules) };
}

/** The properties that a game's logs are held to. Those that a variant only inherits state other rules. */
export function ownProperties(game: Game): readonly Property[] {
  return inherits(game, "properties") ? [] : (game.properties ?? []);
}
