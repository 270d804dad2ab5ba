import { InputError, quote, Random, suggest } from "@dicetrace/engine";
import { boardFrom, DEFAULT_SIZE, type DraftJump, sizeProblem } from "./board.ts";
import { TrapFinder } from "./traps.ts";
import type { Board, SnakesRules } from "./types.ts";

// biome-ignore format: ladders, then snakes
const FIXED: Record<string, Board> = {
  // Milton Bradley's layout.
  classic: {
    size: 100,
    jumps: [
      [1, 38], [4, 14], [9, 31], [21, 42], [28, 84], [36, 44], [51, 67], [71, 91], [80, 100],
      [16, 6], [47, 26], [49, 11], [56, 53], [62, 19], [64, 60], [87, 24], [93, 73], [95, 75], [98, 78],
    ],
  },
  small: { size: 36, jumps: [[3, 16], [30, 4]] },
};

export const BOARD_NAMES = [...Object.keys(FIXED), "random"];

// A seed must draw the same board in every release, so nothing about the drawing may change.
const RANDOM_ATTEMPTS = 60;
/** The longest jumps. Snakes are the shorter, which keeps games on large boards from dragging. */
const LADDER_ROWS = 5;
const SNAKE_ROWS = 3;

function drawJumps(random: Random, size: number, rules: SnakesRules, pairs: number): DraftJump[] {
  const row = Math.ceil(Math.sqrt(size));
  const starts = new Map<number, DraftJump>();
  const ends = new Set<number>();
  const add = (from: number, to: number) => {
    if (from === to || starts.has(from) || starts.has(to) || ends.has(from)) return;
    starts.set(from, { from, to });
    ends.add(to);
  };
  const span = (rows: number) => random.between(Math.ceil(row / 2), rows * row);
  // With several dice, the squares just before an exact finish are traps unless a snake leads away.
  const firstTrap = rules.finish === "exact" ? size - rules.dice + 1 : size;
  for (let head = Math.max(firstTrap, 1); head < size; head++) {
    add(head, Math.max(rules.start, Math.min(firstTrap - 1, head - span(SNAKE_ROWS))));
  }
  for (let pair = 0; pair < pairs; pair++) {
    const foot = random.between(2, size - 2);
    const head = random.between(3, size - 1);
    add(foot, Math.min(size, foot + span(LADDER_ROWS)));
    add(head, Math.max(2, head - span(SNAKE_ROWS)));
  }
  return [...starts.values()];
}

function randomBoard(seed: number, size: number, rules: SnakesRules): Board {
  const wrongSize = sizeProblem(size);
  if (wrongSize) throw new InputError(wrongSize);
  const random = new Random(seed);
  const pairs = Math.min(Math.round(Math.sqrt(size)), Math.floor(size / 8));
  for (let attempt = 0; attempt < RANDOM_ATTEMPTS; attempt++) {
    const board = boardFrom({ size, jumps: drawJumps(random, size, rules, pairs) });
    const finder = new TrapFinder({ players: ["token"], board, rules });
    if (finder.canFinish(rules.start) && finder.traps.length === 0) return board;
  }
  throw new InputError(
    `no random board of ${size} squares was found that is free of traps under these rules.`,
  );
}

/** `size` is the size of `random`; the other boards have their own. */
export function builtInBoard(name: string, rules: SnakesRules, seed: number, size = DEFAULT_SIZE): Board {
  if (name === "random") return randomBoard(seed, size, rules);
  if (Object.hasOwn(FIXED, name)) return FIXED[name]!;
  throw new InputError(`there is no built-in board ${quote(name)}. ${suggest(name, BOARD_NAMES)}`);
}
