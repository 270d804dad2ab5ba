// A variant is a copy of a game with changes. This file tells what such a copy may keep of its base.
import type { Game, Property } from "./game.ts";

// A symbol survives `{ ...game }`, is no public field, and is the same in every installed copy of dicetrace.
const PARTS = Symbol.for("dicetrace.parts");
const WRITTEN_FOR = Symbol.for("dicetrace.writtenFor");
const BASE_MACHINE = Symbol.for("dicetrace.baseMachine");

/** A game's optional parts, by whether a variant with other rules may use them. */
export interface DeclaredParts<P> {
  underAnyRules: P;
  underOwnRules: P;
}

const DECIDING_FIELDS = ["machine", "evolve"] as const;
const RULE_FIELDS = [...DECIDING_FIELDS, "initial", "phase", "dice", "commands", "scores"] as const;

/** The fields that speak of a game's rules, each with the fields that it assumes. */
const ASSUMPTIONS = {
  properties: DECIDING_FIELDS,
  shapes: DECIDING_FIELDS,
  phase: DECIDING_FIELDS,
  outlook: RULE_FIELDS,
};

type Inheritable = keyof typeof ASSUMPTIONS;

type Carrier = Game & {
  [PARTS]?: DeclaredParts<object> & { base: Game };
  /** For each inheritable field, the game as it was when that field was given. */
  [WRITTEN_FOR]?: Record<string, Game>;
  [BASE_MACHINE]?: Game["machine"];
};

const differ = (one: Game, other: Game, fields: readonly (keyof Game)[]): boolean =>
  fields.some((field) => one[field] !== other[field]);

/** Notes, on a game that is being defined, which of its fields were written for its own rules. */
export function noteOrigins(game: Carrier): void {
  const now = { ...game };
  const origins = (Object.keys(ASSUMPTIONS) as Inheritable[]).map((field) => {
    const earlier = game[WRITTEN_FOR]?.[field];
    return [field, earlier && earlier[field] === game[field] ? earlier : now];
  });
  Reflect.set(game, WRITTEN_FOR, Object.fromEntries(origins));
  Reflect.set(game, BASE_MACHINE, baseMachineOf(game));
}

/** The machine of the first game that had this chart, before any variant provided more. */
export function baseMachineOf({ machine, [BASE_MACHINE]: base }: Carrier): Game["machine"] {
  return base?.config === machine.config ? base : machine;
}

/** Gives a game its parts, and notes the rules that they were written for. */
export function withParts<G extends Game>(game: G, parts: DeclaredParts<object>): G {
  return { ...game, [PARTS]: { ...parts, base: game } };
}

/** The built-in game that this one is a copy of, or else the game itself. */
export const baseOf = (game: Carrier): Game => game[PARTS]?.base ?? game;

export const hasBuiltInEvolve = (game: Carrier): boolean => game.evolve === game[PARTS]?.base.evolve;

export const hasBuiltInMachine = (game: Carrier): boolean => game.machine === game[PARTS]?.base.machine;

export const isBuiltInProperty = (game: Carrier, property: Property): boolean =>
  game[PARTS]?.base.properties?.includes(property) ?? false;

/** Whether a copy of a built-in game is played by other rules. */
export const changesRules = (game: Game): boolean => differ(game, baseOf(game), RULE_FIELDS);

/** Whether a game's rules and edge cases, and these properties, are all our own. Those change nothing that they are given. */
export function isAllBuiltIn(game: Game, properties: readonly Property[]): boolean {
  const base = baseOf(game);
  const isBuiltIn =
    base !== game && !changesRules(game) && game.cases === base.cases && game.auto === base.auto;
  return isBuiltIn && properties.every((property) => isBuiltInProperty(game, property));
}

/** Whether a variant has left this field as it was written for other rules. */
export function inherits(game: Carrier, field: Inheritable): boolean {
  const origin = game[WRITTEN_FOR]?.[field];
  if (!origin || game[field] === undefined) return false;
  return game[field] === origin[field] && differ(game, origin, ASSUMPTIONS[field]);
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

/** What `fromReducer` notes on the machine that it makes. A variant with a machine of its own is no such game. */
export const REDUCER = Symbol.for("dicetrace.reducer");

export const reducerOf = (game: Game): { mathRandom?: number; commands: Game["commands"] } | undefined =>
  Reflect.get(game.machine, REDUCER);

/** What a proof or a figure of this game takes on trust, beyond what all do. `hasMergedOrders` is from its search. */
export function assumptionsOf(game: Game, hasMergedOrders: boolean): string[] {
  const sides = reducerOf(game)?.mathRandom;
  return [
    ...(hasMergedOrders
      ? ["nothing depends on the order of a state's keys: states that differ only in that were merged"]
      : []),
    ...(sides ? [`every call of Math.random in reduce is a die with ${sides} sides`] : []),
  ];
}
