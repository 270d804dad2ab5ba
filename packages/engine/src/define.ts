import { distance } from "fastest-levenshtein";
import { InputError } from "./errors.ts";
import type { Command, Game, GameEvent, Setup, SetupInput, State } from "./game.ts";
import { isRecord, wholeNumber } from "./shapes.ts";
import type { MachineFor } from "./typed-machine.ts";
import { noteOrigins } from "./variants.ts";

const isText = (value: unknown) => typeof value === "string" && value !== "";
export const isFunction = (value: unknown) => typeof value === "function";

export const isOptional = (test: (value: unknown) => boolean) => (value: unknown) =>
  value === undefined || test(value);
const isCount = wholeNumber(1, Infinity);
const isRange = (value: unknown) =>
  isRecord(value) && isCount(value.min) && wholeNumber(value.min, Infinity)(value.max);

type Field = readonly [key: string, expected: string, test: (value: unknown) => boolean];

const FIELDS: Field[] = [
  ["id", "a string", isText],
  ["title", "a string", isText],
  ["rulesVersion", "a whole number from 1", wholeNumber(1, Infinity)],
  ["rules", "an object of sentences", isRecord],
  ["machine", "an XState machine", (value) => isRecord(value) && isFunction(value.resolveState)],
  ["initial", "a function", isFunction],
  ["evolve", "a function", isFunction],
  ["dice", "a function", isFunction],
  ["commands", "a function", isFunction],
  ["scores", "a function", isFunction],
  ["players", "{ min, max }, from 1", isOptional(isRange)],
  ["draw", "a function", isOptional(isFunction)],
];

export function assertFields(complaint: string, value: object, fields: readonly Field[]): void {
  const wrong = fields.filter(([key, , test]) => !test(Reflect.get(value, key)));
  const needs = wrong.map(([key, expected]) => `${key} must be ${expected}`);
  if (needs.length > 0) throw new InputError(`${complaint}: ${needs.join("; ")}.`);
}

export function assertGame(value: unknown): asserts value is Game {
  if (!isRecord(value)) throw new InputError("this is not a game: a game is an object made by defineGame.");
  assertFields("this is not a game", value, FIELDS);
}

const OPTIONAL =
  "houseRules players cites setup phase auto strategies label describe lines draw prompt parse shapes outlook properties cases".split(
    " ",
  );

/** A warning for each unknown field that is close to an optional one that the game lacks. A game may have fields of its own. */
export function misspeltFields(game: Game): string[] {
  const known = [...OPTIONAL, ...FIELDS.map(([field]) => field)];
  const unknown = Object.keys(game).filter((field) => !known.includes(field));
  return unknown.flatMap((field) => {
    const meant = OPTIONAL.find((name) => !(name in game) && distance(field, name) <= name.length / 4);
    return meant
      ? [`${game.title} has a field "${field}", which means nothing to dicetrace. Did you mean ${meant}?`]
      : [];
  });
}

/** Checks that a game has all its parts, and gives it its type. */
export function defineGame<
  S extends State = State,
  C extends Command = Command,
  E extends GameEvent = GameEvent,
  U extends Setup = Setup,
  I extends SetupInput = SetupInput,
>(game: Game<S, C, E, U, I> & { machine: MachineFor<NoInfer<S>> }): Game<S, C, E, U, I> {
  assertGame(game as unknown);
  noteOrigins(game);
  return game;
}
