// Every state of two players on the classic board, by xstate/graph, on as bare a machine as the game allows.
import { assign, createMachine } from "xstate";
import { getShortestPaths } from "xstate/graph";

// biome-ignore format: one board
const JUMPS = { 1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100, 16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78 };

const roll = assign(({ context: { squares, player }, event: { face } }) => {
  const ahead = squares[player] + face;
  const to = ahead > 100 ? squares[player] : (JUMPS[ahead] ?? ahead);
  return { squares: squares.with(player, to), player: 1 - player };
});

const machine = createMachine({
  context: { squares: [0, 0], player: 0 },
  on: { Roll: { guard: ({ context }) => !context.squares.includes(100), actions: roll } },
});

const paths = getShortestPaths(machine, {
  events: [1, 2, 3, 4, 5, 6].map((face) => ({ type: "Roll", face })),
  serializeState: ({ context }) => JSON.stringify(context),
});
console.log(paths.length);
