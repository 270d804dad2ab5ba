import { type DiceNeed, facesProblem } from "@dicetrace/engine";

/** Up to this many throws are listed once, so that a search's paths share their faces. */
const MOST_THROWS_KEPT = 10_000;

const kept = new Map<string, number[][]>();

const throwCount = ({ count, sides }: DiceNeed): number => sides ** count;

function* countUp({ count, sides }: DiceNeed): Generator<number[]> {
  const faces = new Array<number>(count).fill(1);
  for (;;) {
    yield [...faces];
    const place = faces.findLastIndex((face) => face < sides);
    if (place < 0) return;
    faces[place]!++;
    faces.fill(1, place + 1);
  }
}

/** Every way that some dice can fall, lowest first. No dice fall in one way. */
export function everyThrow(need: DiceNeed): Iterable<number[]> {
  if (throwCount(need) > MOST_THROWS_KEPT) return countUp(need);
  const name = `${need.count}d${need.sides}`;
  if (!kept.has(name)) kept.set(name, [...countUp(need)]);
  return kept.get(name)!;
}

const MOST_THROWS_TRIED = 36;
const MOST_THROWS_REUSED = 6;

/** Every throw of a few dice. Of many, those with all faces alike, and the last of `used` that fit. */
export function someThrows(need: DiceNeed, used: readonly number[][]): number[][] {
  if (throwCount(need) <= Math.max(MOST_THROWS_TRIED, need.sides)) return [...everyThrow(need)];
  const alike = Array.from({ length: need.sides }, (_, face) => new Array<number>(need.count).fill(face + 1));
  const fitting = used.filter((faces) => facesProblem(faces, need) === undefined);
  return [...fitting.slice(-MOST_THROWS_REUSED), ...alike];
}
