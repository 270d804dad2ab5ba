import type { Random, RuleValue } from "@dicetrace/engine";
import type { Board, Jump, SnakesSetup, SnakesSetupInput } from "../types.ts";

/** Small and dense, with many jumps that end on another's start or on the last square: that is where rules meet. */
function drawBoard(random: Random, leastSize: number): Board {
  const size = leastSize + random.between(0, random.pick([10, 30, 30, 100]));
  const jumps = new Map<number, number>();
  const leadsTo = (square: number, target: number): boolean =>
    square === target || (jumps.has(square) && leadsTo(jumps.get(square)!, target));
  for (let tries = random.between(0, Math.min(20, Math.floor(size / 2))); tries > 0; tries--) {
    const from = random.between(1, size - 1);
    const special = random.oneIn(2) && jumps.size > 0 ? [...jumps.keys(), size] : undefined;
    const to = special ? random.pick(special) : random.between(1, size);
    if (!jumps.has(from) && !leadsTo(to, from)) jumps.set(from, to);
  }
  return { size, jumps: [...jumps] };
}

export function varySetup(random: Random, drawn: SnakesSetupInput, pins: SnakesSetupInput): SnakesSetupInput {
  const { positions } = pins;
  const unlisted: Record<string, RuleValue> = {
    dice: random.pick([1, 1, 1, 1, 1, 2, 2, 3]),
    sides: random.pick([6, 6, 6, 6, 2, 4, 8]),
    entry: random.pick<RuleValue>(["any", "any", "any", [1, 6], [2, 3, 4]]),
  };
  return {
    ...drawn,
    players: pins.players ?? positions?.length ?? drawn.players,
    rules: { ...drawn.rules, ...unlisted, ...pins.rules },
    board: pins.board ?? drawBoard(random, Math.max(3, ...(positions ?? [])) + 1),
  };
}

export function simplerSetups(setup: SnakesSetup, pins: SnakesSetupInput): SnakesSetupInput[] {
  if (pins.board !== undefined) return [];
  const { size, jumps } = setup.board;
  const fitting = (smaller: number): Jump[] =>
    jumps.filter(([from]) => from < smaller).map(([from, to]) => [from, Math.min(to, smaller)]);
  const boards: Board[] = [
    ...[Math.floor(size / 2), size - 1].map((smaller) => ({ size: smaller, jumps: fitting(smaller) })),
    ...jumps.map((_, index) => ({ size, jumps: jumps.toSpliced(index, 1) })),
  ];
  return boards.map((board) => ({ ...setup, board }));
}

/** `classic` has no jump that ends where another starts. */
// biome-ignore format: one board
const CHAINED: Board = { size: 36, jumps: [[3, 16], [5, 22], [16, 27], [22, 9], [26, 12], [12, 20], [34, 19]] };

export function showcase(edgeCase: string): SnakesSetupInput {
  return {
    board: ["chain", "ladder-then-snake", "snake-then-ladder"].includes(edgeCase) ? CHAINED : "classic",
  };
}
