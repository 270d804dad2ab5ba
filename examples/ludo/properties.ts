// The rules once more, as what must be true of every move. A property that asked the machine's own helpers would
// agree with their bugs, so this file has its own numbers and its own geometry.
import type { CommonEvent, PlayedMove, Property } from "dicetrace";
import type { LudoCommand, LudoEvent, LudoSetup, LudoState } from "./rules.ts";

type Event = CommonEvent | LudoEvent;
type Move = PlayedMove<LudoState, LudoCommand, Event, LudoSetup>;

const YARD = -1;
const LAST_SHARED = 50;
const HOME = 56;
const SAFE: Record<LudoSetup["rules"]["safe"], number[]> = {
  "starts-and-stars": [0, 8, 13, 21, 26, 34, 39, 47],
  starts: [0, 13, 26, 39],
  none: [],
};

const dieOf = ({ before, faces }: Move) => [...before.rolls, ...faces].at(-1) ?? 0;
const nameOf = ({ before, setup }: Move) => setup.players[before.player];
const isThirdSix = ({ before, faces }: Move) => [...before.rolls, ...faces].join() === "6,6,6";
const opensYard = (move: Move) =>
  dieOf(move) === 6 || (dieOf(move) === 1 && move.setup.rules.entry !== "six");

/** The shared square at a player's place. NaN stands for none, as it equals no other. */
function squareOf({ setup }: Move, player: number, place: number): number {
  const starts = setup.players.length === 2 ? [0, 26] : [0, 13, 26, 39];
  return place === YARD || place > LAST_SHARED ? Number.NaN : (starts[player] + place) % 52;
}

/** Every opponent's token: the square that it stood on, and whether the move changed its place. */
function opponents(move: Move) {
  return move.before.tokens.flatMap((places, player) =>
    player === move.before.player
      ? []
      : places.map((place, token) => ({
          player,
          square: squareOf(move, player, place),
          moved: move.after.tokens[player][token] !== place,
          inYard: move.after.tokens[player][token] === YARD,
        })),
  );
}

function meetsBlock(move: Move, from: number, to: number): boolean {
  const way = Array.from({ length: to - from }, (_, step) =>
    squareOf(move, move.before.player, from + step + 1),
  );
  const met = opponents(move).filter(({ square }) => way.some((each) => each === square));
  const spots = met.map(({ player, square }) => `${player} ${square}`);
  return move.setup.rules.blocks && new Set(spots).size < spots.length;
}

function mayMove(move: Move, from: number): boolean {
  if (from === YARD) return opensYard(move) && !meetsBlock(move, YARD, 0);
  const to = from + dieOf(move);
  return from < HOME && (to <= HOME || move.setup.rules.finish === "any") && !meetsBlock(move, from, to);
}

function dueOffer(move: Move): number[] {
  if (move.command.type !== "Roll" || isThirdSix(move)) return [];
  const places = move.before.tokens[move.before.player];
  return [...places.keys()].filter((token) => mayMove(move, places[token]));
}

function duePlayer(move: Move): number {
  const staysOn =
    move.after.over || move.after.movable.length > 0 || (dieOf(move) === 6 && !isThirdSix(move));
  return (move.before.player + (staysOn ? 0 : 1)) % move.setup.players.length;
}

/** What the named token did, in a move that names one. */
function hopOf(move: Move) {
  const { command, before, after } = move;
  if (command.type !== "Move") return undefined;
  const from = before.tokens[before.player][command.token];
  const to = after.tokens[before.player][command.token];
  const square = squareOf(move, before.player, to);
  return { from, to, square, die: dieOf(move), safe: SAFE[move.setup.rules.safe].includes(square) };
}

type LudoProperty = Property<LudoState, LudoCommand, Event, LudoSetup>;

/** A property of the moves in which a token is moved. */
function ofHops(
  name: string,
  holds: (hop: NonNullable<ReturnType<typeof hopOf>>, move: Move) => boolean,
  fault: string,
): LudoProperty {
  return {
    name,
    holds(move) {
      const hop = hopOf(move);
      return hop === undefined || holds(hop, move);
    },
    explain(move) {
      const hop = hopOf(move);
      const from = hop?.from === YARD ? "the yard" : hop?.from;
      return `${nameOf(move)} took a token from ${from} to ${hop?.to} with a ${hop?.die}, ${fault}.`;
    },
  };
}

/** The tokens that a move's events of one type name. */
const tokensIn = ({ events }: Move, type: "Overshot" | "Blocked" | "Spared") =>
  events.flatMap((event) => (event.type === type ? event.token : []));

/** What a move must tell, beside what it changes. */
function dueRemarks(move: Move) {
  const { command, before, setup } = move;
  const isRoll = command.type === "Roll";
  const places = isRoll && !isThirdSix(move) ? before.tokens[before.player] : [];
  const held = [...places.keys()].filter(
    (token) =>
      places[token] < HOME && (places[token] !== YARD || opensYard(move)) && !mayMove(move, places[token]),
  );
  const overshot = held.filter(
    (token) => setup.rules.finish === "exact" && places[token] + dieOf(move) > HOME,
  );
  const hop = hopOf(move);
  return {
    rolled: isRoll,
    forfeited: isRoll && isThirdSix(move),
    stuck: places.length > 0 && dueOffer(move).length === 0,
    overshot,
    blocked: held.filter((token) => !overshot.includes(token)),
    spared: opponents(move).filter(({ square }) => hop?.safe && square === hop.square).length,
  };
}

function madeRemarks(move: Move): ReturnType<typeof dueRemarks> {
  const has = (type: Event["type"]) => move.events.some((event) => event.type === type);
  return {
    rolled: has("Rolled"),
    forfeited: has("Forfeited"),
    stuck: has("Stuck"),
    overshot: tokensIn(move, "Overshot"),
    blocked: tokensIn(move, "Blocked"),
    spared: tokensIn(move, "Spared").length,
  };
}

function wrongRemarks(move: Move): string[] {
  const made = new Map(Object.entries(madeRemarks(move)));
  return Object.entries(dueRemarks(move)).flatMap(([name, remark]) => {
    const [told, due] = [JSON.stringify(made.get(name)), JSON.stringify(remark)];
    return told === due ? [] : `${name} is ${told}, not ${due}`;
  });
}

const counted = (tokens: number[]) => tokens.map((token) => token + 1).join(", ") || "none";

export const properties: LudoProperty[] = [
  ofHops(
    "a token enters only on a six, at its start square",
    ({ from, to }, move) => from !== YARD || (opensYard(move) && to === 0),
    "but only an entry roll takes a token out, and only to 0",
  ),
  ofHops(
    "a token goes forward by the number rolled",
    ({ from, to, die }) => from === YARD || (to > from && to === Math.min(from + die, HOME)),
    "which is another distance",
  ),
  ofHops(
    "home needs the exact roll",
    ({ from, die }, { setup }) => setup.rules.finish === "any" || from + die <= HOME,
    `which is more than it needed to reach home on ${HOME}`,
  ),
  ofHops(
    "no token lands on or passes a block",
    ({ from, to }, move) => !meetsBlock(move, from, to),
    "though two tokens of one opponent stood in its way",
  ),
  ofHops(
    "nobody is captured on a safe square",
    ({ square, safe }, move) =>
      !safe || !opponents(move).some((each) => each.square === square && each.moved),
    "and captured a token there, on a safe square",
  ),
  ofHops(
    "landing on an opponent captures it",
    ({ square, safe }, move) =>
      safe || opponents(move).every((each) => each.square !== square || each.inYard),
    "and left an opponent's token standing there, on a square that is not safe",
  ),
  {
    name: "no token moves but the one named and those that it lands on",
    holds(move) {
      const { command, before, after } = move;
      const named = command.type === "Move" ? command.token : undefined;
      const own = before.tokens[before.player];
      return (
        own.every((place, token) => token === named || after.tokens[before.player][token] === place) &&
        opponents(move).every(({ square, moved }) => !moved || square === hopOf(move)?.square)
      );
    },
    explain: ({ before, after }) =>
      `The tokens went from ${JSON.stringify(before.tokens)} to ${JSON.stringify(after.tokens)}.`,
  },
  {
    name: "a third six is not played",
    holds: (move) =>
      !isThirdSix(move) || (move.after.movable.length === 0 && move.after.player !== move.before.player),
    explain: (move) => `${nameOf(move)} rolled three sixes in a row, and still has the turn.`,
  },
  {
    name: "the tokens on offer are those that can move",
    holds: (move) => move.after.movable.join() === dueOffer(move).join(),
    explain: (move) =>
      `With a ${dieOf(move)}, ${nameOf(move)} can move these tokens: ${counted(dueOffer(move))}. ` +
      `On offer: ${counted(move.after.movable)}.`,
  },
  {
    name: "a six earns another roll, and any other roll ends the turn",
    holds: (move) => move.after.player === duePlayer(move),
    explain: (move) =>
      `After ${nameOf(move)}'s ${dieOf(move)} it is ${move.setup.players[duePlayer(move)]}'s turn, ` +
      `not ${move.setup.players[move.after.player]}'s.`,
  },
  {
    name: "the state holds the rolls of this turn",
    holds: ({ before, after, faces }) =>
      after.rolls.join() === (after.player === before.player ? [...before.rolls, ...faces].join() : ""),
    explain: ({ before, after }) => `The rolls went from [${before.rolls}] to [${after.rolls}].`,
  },
  {
    name: "a move tells why a turn is lost, a token cannot move or an opponent is spared",
    holds: (move) => wrongRemarks(move).length === 0,
    explain: (move) => `Its events say that ${wrongRemarks(move).join("; ")}.`,
  },
  {
    name: "a player wins as soon as every token is home, and not before",
    holds({ after }) {
      const done = [...after.tokens.keys()].filter((player) =>
        after.tokens[player].every((at) => at === HOME),
      );
      return after.winners.join() === done.join() && after.over === done.length > 0;
    },
    explain: (move) =>
      `${nameOf(move)}'s tokens are on ${move.after.tokens[move.before.player].join(", ")}, home is ${HOME}, ` +
      `and the game ${move.after.over ? "is over" : "goes on"}.`,
  },
];
