// These restate the rules without the machine's own functions, so that a mistake there cannot hide here.
import { type Property, sum } from "@dicetrace/engine";
import { isHop, isJump } from "./events.ts";
import type { SnakesCommand, SnakesEvent, SnakesSetup, SnakesState } from "./types.ts";

export const PROPERTIES: Property<SnakesState, SnakesCommand, SnakesEvent, SnakesSetup>[] = [
  {
    name: "tokens stay on the board",
    holds: ({ after, setup }) =>
      after.positions.every((square) => square >= setup.rules.start && square <= setup.board.size),
  },
  {
    name: "each hop starts where the last one ended",
    holds: ({ before, events }) =>
      events
        .filter(isHop)
        .every((hop, index, hops) => hop.from === (hops[index - 1]?.to ?? before.positions[before.player])),
  },
  {
    name: "every jump taken is on the board",
    holds: ({ events, setup }) =>
      events
        .filter(isJump)
        .every((hop) => setup.board.jumps.some(([from, to]) => from === hop.from && to === hop.to)),
  },
  {
    name: "a chain ends where no jump starts",
    holds: ({ before, after, events, setup }) =>
      !setup.rules.chain ||
      !events.some((event) => event.type === "Moved") ||
      setup.board.jumps.every(([from]) => from !== after.positions[before.player]),
  },
  {
    name: "an overshoot stays under an exact finish",
    holds({ before, events, faces, setup }) {
      const tooFar = before.positions[before.player]! + sum(faces) > setup.board.size;
      return !(tooFar && setup.rules.finish === "exact" && events.some((event) => event.type === "Moved"));
    },
  },
  {
    name: "only a capture moves another player's token",
    holds: ({ before, after, setup }) =>
      after.positions.every(
        (square, seat) =>
          seat === before.player ||
          square === before.positions[seat] ||
          (setup.rules.capture && square === setup.rules.start),
      ),
  },
  {
    name: "turns rotate, unless a six earns another roll",
    holds({ before, after, faces, setup }) {
      const seats = setup.players.map((_, offset, { length }) => (before.player + 1 + offset) % length);
      const next = seats.find((seat) => after.positions[seat] !== setup.board.size);
      const again = setup.rules.six !== "plain" && faces.every((face) => face === setup.rules.sides);
      return after.over || after.player === next || (again && after.player === before.player);
    },
  },
  {
    name: "the winner stands on the last square, and nothing follows",
    holds: ({ after, events, setup }) =>
      !after.over ||
      (events.at(-1)?.type === "Won" && after.positions[after.winners[0]!] === setup.board.size),
  },
];
