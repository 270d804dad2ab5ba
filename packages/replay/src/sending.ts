// What a match makes of a value from outside, such as the body of a request.
import {
  type Command,
  citations,
  GameError,
  givenFaces,
  isRecord,
  listOf,
  type Match,
  quote,
  type Refusal,
  refusal,
} from "@dicetrace/engine";
import { canonical } from "@dicetrace/log";

/** A value as a log would spell it, unless it is cyclic, too deep or otherwise no JSON. */
function spelling(value: unknown): string | undefined {
  try {
    return canonical(value);
  } catch {
    return undefined;
  }
}

const shown = (value: unknown): string =>
  value === undefined || spelling(value) ? quote(value) : "a value that is not JSON";

/** Why nobody may move now, or not this player. */
export function whyNotToMove({ game, setup, state, stuck }: Match, player: unknown): Refusal | undefined {
  const { end, turn } = citations(game);
  if (state.over) return refusal(end, "the game is over: no move may follow.");
  if (stuck) return refusal(end, "the game can no longer end, so it stops here.");
  if (player === undefined || player === state.player) return undefined;
  const seat = `seat ${state.player}`;
  return refusal(
    turn,
    `it is the turn of ${setup.players[state.player]} (${seat}), not of seat ${shown(player)}.`,
  );
}

/** A game need not be ready for a command that it never offers, so its failure on one is only a lack of an answer. */
function machinesRefusal({ decider, state }: Match, command: Command): Refusal | undefined {
  try {
    return decider.whyRefused(state, command);
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
}

/** The command on offer that equals a value. Only that, and never the value itself, is played. */
export function offeredAs(match: Match, offer: readonly Command[], value: unknown): Command | Refusal {
  const { turn } = citations(match.game);
  const spelt = spelling(value);
  const sent: unknown = spelt && JSON.parse(spelt);
  if (!isRecord(sent) || typeof sent.type !== "string")
    return refusal(turn, `a command is an object with a type, not ${shown(value)}.`);
  return (
    offer.find((command) => command.type === sent.type && canonical(command) === spelt) ??
    machinesRefusal(match, { ...sent, type: sent.type }) ??
    refusal(turn, `${quote(sent)} is not on offer now.`)
  );
}

/** The faces that a caller gives for a command, as its log must have them. */
export function facesAs(match: Match, command: Command, value: unknown): number[] | Refusal {
  const faces = listOf(Number.isFinite)(value)
    ? givenFaces(value as number[], match.diceFor(command))
    : `faces are a list of numbers such as [3, 6], not ${shown(value)}`;
  return typeof faces === "string" ? refusal(citations(match.game).dice, `${faces}.`) : faces;
}
