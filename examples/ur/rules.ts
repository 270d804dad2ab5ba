// The Royal Game of Ur, by Finkel's rules. Nothing here knows of dicetrace.

export const WAITING = 0;
export const OFF = 15;
export const ROSETTES = [4, 8, 14];
const SAFE = 8;
const DICE = { count: 4, sides: 2, values: [0, 1], sorted: true };

export interface Ur {
  /** Each player's places, in rising order: one piece is as good as another. */
  pieces: number[][];
  turn: number;
  /** What the player must move by, or 0 if they have yet to throw. */
  thrown: number;
}

export type UrCommand = { type: "Throw" } | { type: "Move"; from: number };

export const isShared = (place: number) => place >= 5 && place <= 12;

export const newGame = (pieces: number): Ur => ({
  pieces: [0, 1].map(() => Array.from({ length: pieces }, () => WAITING)),
  turn: 0,
  thrown: 0,
});

function mayLand({ pieces, turn }: Ur, place: number): boolean {
  if (place >= OFF) return place === OFF;
  return !pieces[turn].includes(place) && !(place === SAFE && pieces[1 - turn].includes(SAFE));
}

/** The places from which a piece can go by the throw. */
export const movable = (game: Ur): number[] =>
  [...new Set(game.pieces[game.turn])].filter((from) => mayLand(game, from + game.thrown));

export const commands = (game: Ur): UrCommand[] =>
  game.thrown === 0 ? [{ type: "Throw" }] : movable(game).map((from) => ({ type: "Move", from }));

function put(places: number[], from: number, to: number): void {
  places[places.indexOf(from)] = to;
  places.sort((a, b) => a - b);
}

export function reduce(game: Ur, command: UrCommand, { roll }: { roll(dice: typeof DICE): number[] }): void {
  const other = 1 - game.turn;
  if (command.type === "Throw") {
    game.thrown = roll(DICE).reduce((sum, face) => sum + face);
    if (game.thrown > 0 && movable(game).length > 0) return;
    game.turn = other;
  } else {
    const to = command.from + game.thrown;
    put(game.pieces[game.turn], command.from, to);
    if (isShared(to) && game.pieces[other].includes(to)) put(game.pieces[other], to, WAITING);
    if (!ROSETTES.includes(to)) game.turn = other;
  }
  game.thrown = 0;
}

export function winners({ pieces }: Ur): number[] | undefined {
  const seat = pieces.findIndex((places) => places.every((place) => place === OFF));
  return seat < 0 ? undefined : [seat];
}
