// The rules once more, without the machine's own functions, so that a mistake there cannot hide here.
// None reads the history, so a search can prove them all.
import { listed, type Property, sum } from "@dicetrace/engine";
import { isHop, isJump } from "./events.ts";
import type { Board, SnakesCommand, SnakesEvent, SnakesMove, SnakesSetup, SnakesState } from "./types.ts";

type SnakesProperty = Property<SnakesState, SnakesCommand, SnakesEvent, SnakesSetup>;

/** A property from a function that says what is wrong with a move, if anything is. */
const property = (name: string, fault: (move: SnakesMove) => string | false): SnakesProperty => ({
  name,
  holds: (move) => !fault(move),
  explain: (move) => fault(move) || "",
});

const jumpsOfBoards = new WeakMap<Board, Map<number, number>>();

function jumpFrom({ board }: SnakesSetup, square: number): number | undefined {
  if (!jumpsOfBoards.has(board)) jumpsOfBoards.set(board, new Map(board.jumps));
  return jumpsOfBoards.get(board)!.get(square);
}

const origin = ({ before }: SnakesMove) => before.positions[before.player]!;
const rest = ({ before, after }: SnakesMove) => after.positions[before.player]!;
const nameOf = ({ setup }: SnakesMove, seat: number) => setup.players[seat] ?? `seat ${seat}`;
const eventsOf = ({ events }: SnakesMove, type: SnakesEvent["type"]) =>
  events.filter((event) => event.type === type);

/** How many squares the roll would take the token past the last. */
const excess = (move: SnakesMove) => origin(move) + sum(move.faces) - move.setup.board.size;
const isSix = ({ faces, setup }: SnakesMove) => faces.every((face) => face === setup.rules.sides);
const isThirdSix = (move: SnakesMove) =>
  move.setup.rules.six === "third-cancels" && move.before.rolls === 2 && isSix(move);

function isHeld(move: SnakesMove): boolean {
  const { entry, start } = move.setup.rules;
  return entry !== "any" && origin(move) === start && !entry.includes(sum(move.faces));
}

const overshoots = (move: SnakesMove) => move.setup.rules.finish === "exact" && excess(move) > 0;
const goesForward = (move: SnakesMove) => !isThirdSix(move) && !isHeld(move) && !overshoots(move);
const stayed = (move: SnakesMove) => rest(move) === origin(move) && !move.events.some(isHop);

function rollsAgain(move: SnakesMove): boolean {
  const { rules, board } = move.setup;
  return rules.six !== "plain" && isSix(move) && !isThirdSix(move) && rest(move) !== board.size;
}

/** The next player who has not finished. */
function nextSeat({ before, after, setup }: SnakesMove): number {
  const seats = setup.players.length;
  for (let offset = 1; offset < seats; offset++) {
    const seat = (before.player + offset) % seats;
    if (after.positions[seat] !== setup.board.size) return seat;
  }
  return before.player;
}

const rolled = (move: SnakesMove) =>
  `${nameOf(move, move.before.player)} rolled ${sum(move.faces)} on ${origin(move)}`;

const DICE = [
  property("the dice shown are the dice thrown", (move) => {
    const { faces, events, before, setup } = move;
    const [first] = events;
    const { dice, sides } = setup.rules;
    if (faces.length !== dice || faces.some((face) => face > sides))
      return `A roll is ${dice} of 1 to ${sides}, not ${listed(faces)}.`;
    if (first?.type !== "Rolled" || eventsOf(move, "Rolled").length > 1)
      return "A move begins with its one roll.";
    if (first.player !== before.player)
      return `${nameOf(move, first.player)} rolled on the turn of ${nameOf(move, before.player)}.`;
    return (
      String(first.dice) !== String(faces) &&
      `The dice fell ${listed(faces)}, but show ${listed(first.dice)}.`
    );
  }),
];

const MOVING = [
  property("tokens stay on the board", ({ after, setup: { rules, board } }) => {
    const off = after.positions.findIndex((square) => !(square >= rules.start && square <= board.size));
    return (
      off >= 0 &&
      `A token is on ${after.positions[off]}. The board runs from ${rules.start} to ${board.size}.`
    );
  }),
  property("each hop starts where the last one ended", (move) => {
    let at = origin(move);
    for (const hop of move.events.filter(isHop)) {
      if (hop.from !== at) return `The token was on ${at}, but ${hop.type} takes it from ${hop.from}.`;
      at = hop.to;
    }
    return false;
  }),
  property("a token rests where its last hop ends", (move) => {
    const end = move.events.findLast(isHop)?.to ?? move.events.find((event) => event.type === "Stayed")?.at;
    if (end === undefined) return `${rolled(move)}, and no event says where the token rests.`;
    return (
      rest(move) !== end && `The events leave the token on ${end}, but the state has it on ${rest(move)}.`
    );
  }),
  property("a token goes forward by the number rolled", (move) => {
    if (!goesForward(move)) return false;
    const due = Math.min(origin(move) + sum(move.faces), move.setup.board.size);
    const hop = move.events.find(isHop);
    if (hop?.type !== "Moved" || hop.to !== due)
      return `${rolled(move)}, which leads to ${due}, not ${hop?.to ?? origin(move)}.`;
    return eventsOf(move, "Moved").length > 1 && `${rolled(move)}, and went forward twice.`;
  }),
  property(
    "an overshoot stays under an exact finish",
    (move) =>
      overshoots(move) &&
      !isThirdSix(move) &&
      !stayed(move) &&
      `${rolled(move)}, which is ${excess(move)} too many, and still moved to ${rest(move)}.`,
  ),
  property("a roll past the last square counts back under finish=bounce, and no other does", (move) => {
    const { rules, board } = move.setup;
    const bounces = rules.finish === "bounce" && excess(move) > 0 && goesForward(move);
    const due = bounces ? [Math.max(rules.start, board.size - excess(move))] : [];
    const done = eventsOf(move, "Bounced")
      .filter(isHop)
      .map(({ to }) => to);
    return (
      String(done) !== String(due) &&
      `${rolled(move)}, which counts back to ${listed(due) || "no square"}, not to ${listed(done) || "none"}.`
    );
  }),
  property(
    "a token leaves the start square only on an entry roll",
    (move) =>
      isHeld(move) &&
      !isThirdSix(move) &&
      !stayed(move) &&
      `${rolled(move)} and moved to ${rest(move)}, though entry=${move.setup.rules.entry}.`,
  ),
];

const JUMPS = [
  property("every jump taken is on the board", ({ events, setup }) => {
    const stray = events.filter(isJump).find(({ from, to }) => jumpFrom(setup, from) !== to);
    return stray !== undefined && `The board has no jump from ${stray.from} to ${stray.to}.`;
  }),
  property("ladders go up, and snakes go down", ({ events }) => {
    const wrong = events.filter(isJump).find(({ type, from, to }) => (type === "Climbed") !== to > from);
    return wrong !== undefined && `The jump from ${wrong.from} to ${wrong.to} is told as ${wrong.type}.`;
  }),
  property("a token takes a jump when it lands on one, and only then", (move) => {
    const hops = move.events.filter(isHop);
    const landing = hops.findLast(({ type }) => type === "Moved" || type === "Bounced");
    const first = hops.find(isJump);
    if (!landing)
      return first !== undefined && `The token did not land on ${first.from}, but jumped from there.`;
    const to = jumpFrom(move.setup, landing.to);
    if (to === undefined)
      return first !== undefined && `No jump starts on ${landing.to}, where the token landed.`;
    return (
      first?.from !== landing.to && `The token landed on ${landing.to}, and did not take the jump to ${to}.`
    );
  }),
  property("a chain ends where no jump starts", (move) => {
    const to = jumpFrom(move.setup, rest(move));
    return (
      to !== undefined &&
      move.setup.rules.chain &&
      eventsOf(move, "Moved").length > 0 &&
      `The token stopped on ${rest(move)}, where a jump to ${to} starts.`
    );
  }),
  property("a roll takes one jump at most under chain=false", ({ events, setup }) => {
    const jumps = setup.rules.chain ? [] : events.filter(isJump);
    return jumps.length > 1 && `The token jumped from ${listed(jumps.map(({ from }) => from))}.`;
  }),
];

const OTHER_TOKENS = [
  property("only a capture moves another player's token", (move) => {
    const { before, after, setup } = move;
    const moved = after.positions.findIndex(
      (square, seat) =>
        seat !== before.player &&
        square !== before.positions[seat] &&
        !(setup.rules.capture && square === setup.rules.start),
    );
    return (
      moved >= 0 &&
      `${nameOf(move, moved)} went from ${before.positions[moved]} to ${after.positions[moved]} on another's turn.`
    );
  }),
  property("a token captures those that it comes to rest on, and no others", (move) => {
    const { before, after, setup } = move;
    if (!setup.rules.capture) return false;
    const captures = goesForward(move) && rest(move) !== setup.board.size;
    const due = (square: number) => (captures && square === rest(move) ? setup.rules.start : square);
    const wrong = before.positions.findIndex(
      (square, seat) => seat !== before.player && after.positions[seat] !== due(square),
    );
    return (
      wrong >= 0 &&
      `${rolled(move)} and rests on ${rest(move)}, so ${nameOf(move, wrong)} belongs on ${due(before.positions[wrong]!)}, not ${after.positions[wrong]}.`
    );
  }),
];

const TURNS = [
  property("turns rotate, unless a six earns another roll", (move) => {
    const due = rollsAgain(move) ? move.before.player : nextSeat(move);
    return (
      !move.after.over &&
      move.after.player !== due &&
      `${rolled(move)}, so ${nameOf(move, due)} is next, not ${nameOf(move, move.after.player)}.`
    );
  }),
  property("the state counts a turn's rolls, and keeps where it began", (move) => {
    const { before, after } = move;
    const rolls = rollsAgain(move) ? before.rolls + 1 : 0;
    const turnStart = rollsAgain(move) ? before.turnStart : after.positions[after.player];
    return (
      !after.over &&
      (after.rolls !== rolls || after.turnStart !== turnStart) &&
      `This turn has had ${rolls} rolls and began on ${turnStart}, but the state says ${after.rolls} and ${after.turnStart}.`
    );
  }),
  property("a third six takes the token back under six=third-cancels, and nothing else does", (move) => {
    if (!isThirdSix(move))
      return (
        eventsOf(move, "Cancelled").length > 0 &&
        `${rolled(move)}, which is no third six, and the turn was cancelled.`
      );
    const { turnStart } = move.before;
    const isCancelled = eventsOf(move, "Cancelled").length > 0 && eventsOf(move, "Moved").length === 0;
    if (!isCancelled) return `${rolled(move)}, a third six, and it was played.`;
    return (
      rest(move) !== turnStart && `After a third six the token belongs on ${turnStart}, not ${rest(move)}.`
    );
  }),
];

const WINNING = [
  property("the winner stands on the last square, and nothing follows", (move) => {
    const { after, events, setup } = move;
    if (!after.over) return false;
    if (events.at(-1)?.type !== "Won") return `${events.at(-1)?.type} follows the win.`;
    const square = after.positions[after.winners[0]!];
    return (
      square !== setup.board.size &&
      `The winner is on ${square ?? "no square"}, and the last square is ${setup.board.size}.`
    );
  }),
  property("the game ends as soon as enough tokens have finished, and the first of them wins", (move) => {
    const { before, after, setup } = move;
    const needed = setup.rules.end === "last" ? Math.max(1, setup.players.length - 1) : 1;
    const home = after.positions.filter((square) => square === setup.board.size).length;
    if (after.over !== home >= needed) {
      return `The game ends with ${needed} on the last square. It has ${home} there, and ${after.over ? "is over" : "goes on"}.`;
    }
    const due = after.over ? [before.finished[0] ?? before.player] : [];
    const names = (seats: number[]) => listed(seats.map((seat) => nameOf(move, seat))) || "nobody";
    return (
      String(after.winners) !== String(due) && `The winner is ${names(due)}, not ${names(after.winners)}.`
    );
  }),
  property("whoever finishes takes the next rank under end=last", (move) => {
    const { before, after, events, setup } = move;
    const finishes = setup.rules.end === "last" && rest(move) === setup.board.size;
    const due = finishes ? [...before.finished, before.player] : before.finished;
    if (String(after.finished) !== String(due))
      return `The seats that have finished are [${due}], not [${after.finished}].`;
    const rank = events.find((event) => event.type === "Finished")?.rank;
    return finishes && rank !== due.length && `This finisher has rank ${due.length}, not ${rank}.`;
  }),
];

export const PROPERTIES: SnakesProperty[] = [
  ...DICE,
  ...MOVING,
  ...JUMPS,
  ...OTHER_TOKENS,
  ...TURNS,
  ...WINNING,
];
