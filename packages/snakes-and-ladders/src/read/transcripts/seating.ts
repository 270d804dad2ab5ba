import { InputError, listed, playerNames, resolveSetup } from "@dicetrace/engine";
import { snakesAndLadders } from "../../game.ts";
import type { SnakesSetup, SnakesSetupInput } from "../../types.ts";
import type { Seating } from "./judge.ts";
import type { Transcript } from "./transcript.ts";

/** A program may put a word of its own before a name, on some lines or on all: "Player Ann". */
const isLongFor = (long: string, name: string) => long.toLowerCase().endsWith(` ${name.toLowerCase()}`);

function seatAmong(players: readonly string[], name: string): number | undefined {
  if (players.includes(name)) return players.indexOf(name);
  const alike = players.filter((each) => isLongFor(name, each) || isLongFor(each, name));
  return alike.length === 1 ? players.indexOf(alike[0]!) : undefined;
}

/** The given players, if they are the ones who roll, or if the transcript stops before all have had a turn. */
function givenSeats(
  { names, rollers, rolls }: Transcript,
  given: readonly string[],
): Seating["seats"] | undefined {
  const seats = names.map((name) => seatAmong(given, name));
  const taken = new Set(rollers.map((name) => seats[name]));
  const complete = taken.size === given.length || rolls < given.length || rollers.length === 0;
  return !taken.has(undefined) && taken.size === rollers.length && complete ? seats : undefined;
}

/** Decides who plays, and in what order. */
export function seat(transcript: Transcript, input: SnakesSetupInput): Seating & { note?: string } {
  const { names, rollers, file } = transcript;
  const given = input.players === undefined ? undefined : playerNames(input.players);
  const asGiven = given && givenSeats(transcript, given);
  const players = asGiven ? [...given] : rollers.map((name) => names[name]!);
  const seats = asGiven ?? names.map((name) => seatAmong(players, name));

  // One name may be a game that stopped after its first turn.
  const least = Math.max(String(input.rules?.solo) === "true" ? 1 : 2, input.positions?.length ?? 0);
  for (const spare of playerNames(least + 1)) {
    if (players.length < least && !players.includes(spare) && spare !== `Player ${players.length}`)
      players.push(spare);
  }
  const differs = Array.isArray(input.players)
    ? `it does not use the names given (${listed(given!)})`
    : given &&
      given.length !== players.length &&
      `${players.length} take turns in it, not the ${given.length} given`;
  const note =
    !asGiven && differs
      ? `the players are taken from the transcript (${listed(players)}), as ${differs}.`
      : undefined;
  try {
    return { setup: resolveSetup(snakesAndLadders, { ...input, players }) as SnakesSetup, seats, note };
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, { file }) : error;
  }
}
