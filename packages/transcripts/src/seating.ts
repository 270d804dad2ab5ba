import {
  type Game,
  InputError,
  listed,
  located,
  playerNames,
  resolveSetup,
  type Setup,
  type SetupInput,
} from "@dicetrace/engine";

/** Who appears in a transcript. */
export interface Cast {
  file: string | undefined;
  names: readonly string[];
  /** The names that take turns, as numbers into `names`, in order of first appearance. */
  rollers: readonly number[];
  /** How many turns name their player. */
  namedTurns: number;
}

/** A setup, and the seat in it of each of a transcript's names. */
export interface Seating<U = Setup> {
  setup: U;
  seats: (number | undefined)[];
  notes: string[];
}

/** A program may put a word of its own before a name, on some lines or on all: "Player Ann". */
const isLongFor = (long: string, name: string) => long.toLowerCase().endsWith(` ${name.toLowerCase()}`);

function seatAmong(players: readonly string[], name: string): number | undefined {
  if (players.includes(name)) return players.indexOf(name);
  const alike = players.filter((each) => isLongFor(name, each) || isLongFor(each, name));
  return alike.length === 1 ? players.indexOf(alike[0]!) : undefined;
}

/** Whether the given players are the ones who roll, or the transcript stops before all have had a turn. */
function usesGiven({ names, rollers, namedTurns }: Cast, given: readonly string[]): boolean {
  const taken = new Set(rollers.map((name) => seatAmong(given, names[name]!)));
  const complete = taken.size === given.length || namedTurns < given.length || rollers.length === 0;
  return !taken.has(undefined) && taken.size === rollers.length && complete;
}

/** Too few names may be a game that stopped in its first round. */
function withSpares(names: readonly string[], fewest: number): string[] {
  const players = [...names];
  for (let number = players.length + 1; players.length < fewest; number++) {
    if (!players.includes(`Player ${number}`)) players.push(`Player ${number}`);
  }
  return players;
}

function howOther(players: readonly string[], given: SetupInput["players"]): string | undefined {
  if (typeof given === "object") return `it does not use the names given (${listed(given)})`;
  if (given === undefined || given === players.length) return undefined;
  return `${players.length} take turns in it, not the ${given} given`;
}

/** Decides who plays, and in what order. */
export function seat(game: Game, cast: Cast, input: SetupInput, fewest: number): Seating {
  const { names, rollers, file } = cast;
  const given = input.players === undefined ? undefined : playerNames(input.players);
  const asGiven = given !== undefined && usesGiven(cast, given);
  const players = withSpares(asGiven ? given : rollers.map((name) => names[name]!), fewest);
  const difference = asGiven ? undefined : howOther(players, input.players);
  const message = `the players are taken from the transcript (${listed(players)}), as ${difference}.`;
  try {
    return {
      setup: resolveSetup(game, { ...input, players }),
      seats: names.map((name) => seatAmong(players, name)),
      notes: difference ? [located({ file, message })] : [],
    };
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, { file }) : error;
  }
}
