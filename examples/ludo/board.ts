// A token's place is how far it has come: its yard, then 0 (its start square) to 50 on the track that all share,
// then five squares of its own home column, then home. A square is a spot on the track, the same for everyone.
import type { LudoSetup, LudoState } from "./rules.ts";

export const YARD = -1;
export const START = 0;
export const COLUMN = 51;
export const HOME = 56;

export const TRACK = 52;
/** The squares from one start square to the next. */
export const QUARTER = TRACK / 4;
/** The squares from a start square to its star. */
export const STAR = 8;

export interface Token {
  player: number;
  token: number;
}

/** Which of the four corners a player has. Two players sit opposite each other. */
export const cornerOf = (setup: LudoSetup, player: number): number =>
  setup.players.length === 2 ? player * 2 : player;

/** The square at one of a player's places, if that place is on the track. */
export function squareAt(setup: LudoSetup, player: number, place: number): number | undefined {
  if (place < START || place >= COLUMN) return undefined;
  return (cornerOf(setup, player) * QUARTER + place) % TRACK;
}

export function isSafe({ rules }: LudoSetup, square: number): boolean {
  if (square % QUARTER === START) return rules.safe !== "none";
  return square % QUARTER === STAR && rules.safe === "starts-and-stars";
}

/** Where a roll takes a token, if it may move. */
export const destination = (from: number, die: number): number =>
  from === YARD ? START : Math.min(from + die, HOME);

/** The opponents' tokens that stand at one of the places of the player whose turn it is. */
export function opponentsAt(state: LudoState, setup: LudoSetup, place: number): Token[] {
  const square = squareAt(setup, state.player, place);
  const found: Token[] = [];
  if (square === undefined) return found;
  state.tokens.forEach((places, player) => {
    places.forEach((other, token) => {
      if (player !== state.player && squareAt(setup, player, other) === square) found.push({ player, token });
    });
  });
  return found;
}

/** Whether two tokens of one opponent stand anywhere after `from`, up to and including `to`. */
export function blockBetween(state: LudoState, setup: LudoSetup, from: number, to: number): boolean {
  for (let place = from + 1; place <= to; place++) {
    const owners = opponentsAt(state, setup, place).map(({ player }) => player);
    if (new Set(owners).size < owners.length) return true;
  }
  return false;
}
