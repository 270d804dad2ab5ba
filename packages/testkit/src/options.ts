import {
  assertGame,
  checkOptions,
  checkSeed,
  InputError,
  isRecord,
  quote,
  type SetupInput,
  wholeNumber,
} from "@dicetrace/engine";
import type { Arbitrary } from "fast-check";

/** Not by `instanceof`: the caller may have loaded another copy of fast-check. */
export const isArbitrary = (value: unknown): value is Arbitrary<SetupInput> =>
  isRecord(value) && typeof value.generate === "function" && typeof value.shrink === "function";

type Kind = [expected: string, test: (value: unknown) => boolean];

const COUNT: Kind = ["a whole number, 1 or more", wholeNumber(1, Infinity)];
const SWITCH: Kind = ["true or false", (value) => typeof value === "boolean"];

const KINDS = {
  setup: ['an object such as {"players":3}', (value) => isRecord(value) && !isArbitrary(value)],
  case: ["the name of an edge case (a function goes in where)", (value) => typeof value === "string"],
  where: ["a function of a move", (value) => typeof value === "function"],
  seed: ["a seed", (value) => checkSeed(value) === value],
  runs: COUNT,
  maxStates: COUNT,
  maxMoves: COUNT,
  exhaustive: SWITCH,
  strategy: [
    "a name, or a list of names",
    (value) => [value].flat().every((name) => typeof name === "string"),
  ],
  vary: SWITCH,
  mustEnd: SWITCH,
  mutate: SWITCH,
  against: ["a game", (value) => isRecord(value) && isRecord(value.machine)],
} satisfies Record<string, Kind>;

/** Refuses a call that is not given a game, or has an option that is unknown or of the wrong kind. */
export function checkCall(
  caller: string,
  game: unknown,
  options: object,
  known: readonly (keyof typeof KINDS)[],
): void {
  assertGame(game);
  checkOptions(caller, options, known);
  for (const name of known) {
    const value: unknown = Reflect.get(options, name);
    const [expected, test] = KINDS[name];
    if (value !== undefined && !test(value)) {
      const given = isArbitrary(value) ? "an arbitrary" : quote(value);
      throw new InputError(`the option ${name} of ${caller} must be ${expected}, not ${given}.`);
    }
  }
}
