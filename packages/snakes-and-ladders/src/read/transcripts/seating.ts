import { InputError, listed, playerNames, resolveSetup } from "@dicetrace/engine";
import { snakesAndLadders } from "../../game.ts";
import type { SnakesSetup, SnakesSetupInput } from "../../types.ts";
import type { Seating } from "./judge.ts";
import type { Transcript } from "./transcript.ts";

/** The given players, if they are the ones who roll, or if the transcript stops before all have had a turn. */
function givenSeats(
  { names, rollers, rolls }: Transcript,
  given: readonly string[],
): Seating["seats"] | undefined {
  // A program may put a word of its own before every name: "Player Ann".
  const seatOf = (name: string) =>
    given.includes(name)
      ? given.indexOf(name)
      : given.findIndex((each) => name.toLowerCase().endsWith(` ${each.toLowerCase()}`));
  const seats = names.map((name) => (seatOf(name) < 0 ? undefined : seatOf(name)));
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
  const seats =
    asGiven ?? names.map((_, name) => (rollers.includes(name) ? rollers.indexOf(name) : undefined));

  // One name may be a game that stopped after its first turn.
  const least = Math.max(String(input.rules?.solo) === "true" ? 1 : 2, input.positions?.length ?? 0);
  for (const spare of playerNames(least + 1)) {
    if (players.length < least && !players.includes(spare) && spare !== `Player ${players.length}`)
      players.push(spare);
  }
  const unused = !asGiven && Array.isArray(input.players);
  const note = unused
    ? `the players are taken from the transcript (${listed(players)}), as it does not use the names given (${listed(given ?? [])}).`
    : undefined;
  try {
    return { setup: resolveSetup(snakesAndLadders, { ...input, players }) as SnakesSetup, seats, note };
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, { file }) : error;
  }
}
