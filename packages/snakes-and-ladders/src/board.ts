import { type Place, type Problem, quote, wholeNumber } from "@dicetrace/engine";
import type { Board } from "./types.ts";

export const DEFAULT_SIZE = 100;
const MOST_SQUARES = 100_000;
const LONGEST_CHAIN = 1000;

export type JumpKind = "snake" | "ladder";

/** A jump as it was given: perhaps illegal, perhaps labelled, perhaps from a line of a file. */
export interface DraftJump {
  from: number;
  to: number;
  kind?: JumpKind;
  place?: Place;
}

export interface DraftBoard {
  size: number;
  sizePlace?: Place;
  jumps: DraftJump[];
}

export const kindOf = (from: number, to: number): JumpKind => (to < from ? "snake" : "ladder");

function named({ from, to, kind }: DraftJump): string {
  return `the ${kind ?? (from === to ? "jump" : kindOf(from, to))} ${from} → ${to}`;
}

export function sizeProblem(size: unknown): string | undefined {
  if (!wholeNumber(2, Infinity)(size))
    return `the size must be a whole number, 2 or more, not ${quote(size)}.`;
  return size > MOST_SQUARES ? `${size} squares are past the limit of 100,000.` : undefined;
}

function* jumpProblems(jump: DraftJump, size: number, start: number): Generator<string> {
  const { from, to, kind } = jump;
  const name = named(jump);
  if (from === size) yield `${name} starts on the last square, where the game is won.`;
  else if (!wholeNumber(1, size)(from)) yield `${name} must start on a square from 1 to ${size - 1}.`;
  if (!wholeNumber(start, size)(to)) yield `${name} must end on a square from ${start} to ${size}.`;
  if (from === to) yield `${name} ends where it starts.`;
  else if (kind === "snake" && to > from) yield `${name} goes up. Swap its ends, or list it as a ladder.`;
  else if (kind === "ladder" && to < from) yield `${name} goes down. Swap its ends, or list it as a snake.`;
}

/** Follows every chain once, to find the loops and the chains that are too long. */
function* chainProblems(byStart: ReadonlyMap<number, DraftJump>): Generator<Problem> {
  const ON_PATH = -1;
  const lengths = new Map<number, number>();
  for (const first of byStart.values()) {
    const path: number[] = [];
    let square = first.from;
    for (; byStart.has(square) && !lengths.has(square); square = byStart.get(square)!.to) {
      lengths.set(square, ON_PATH);
      path.push(square);
    }
    let length = lengths.get(square) ?? 0;
    if (length === ON_PATH) {
      const loop = [...path.slice(path.indexOf(square)), square];
      if (loop.length > 2)
        yield { ...byStart.get(square)!.place, message: `the jumps form a loop: ${loop.join(" → ")}.` };
      length = Number.NaN;
    }
    for (const start of path.reverse()) {
      lengths.set(start, ++length);
      if (length !== LONGEST_CHAIN + 1) continue;
      yield {
        ...byStart.get(start)!.place,
        message: `the chain from ${start} is past the limit of 1,000 jumps.`,
      };
    }
  }
}

/** Everything that makes a board illegal. `start` is the start square. */
export function boardProblems({ size, sizePlace, jumps }: DraftBoard, start: number): Problem[] {
  const problems: Problem[] = [];
  const wrongSize = sizeProblem(size);
  if (wrongSize) problems.push({ ...sizePlace, message: wrongSize });
  const byStart = new Map<number, DraftJump>();
  for (const jump of jumps) {
    for (const message of jumpProblems(jump, wrongSize ? Infinity : size, start))
      problems.push({ ...jump.place, message });
    const earlier = byStart.get(jump.from);
    if (!earlier) {
      byStart.set(jump.from, jump);
      continue;
    }
    const where = earlier.place?.line ? ` on line ${earlier.place.line}` : "";
    problems.push({
      ...jump.place,
      message: `${named(jump)} starts on the same square as ${named(earlier)}${where}.`,
    });
  }
  return [...problems, ...chainProblems(byStart)];
}

export function boardFrom({ size, jumps }: DraftBoard): Board {
  return { size, jumps: jumps.toSorted((a, b) => a.from - b.from).map(({ from, to }) => [from, to]) };
}

export function draftFrom({ size, jumps }: Board): DraftBoard {
  return { size, jumps: jumps.map(([from, to]) => ({ from, to })) };
}
