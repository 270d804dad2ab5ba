import { InputError, type Setup } from "@dicetrace/engine";
import { Contradiction } from "./verdict.ts";

type Change = [name: string, value: string];

export interface Fits {
  /** The smallest sets of house rules, of one or two, under which a transcript has no fault. */
  sets: string[][];
  /** False if the search was given up. */
  isWhole: boolean;
}

/** No further set is tried after this many moves in all, so that a long game's fault is told without much delay. */
const MOST_MOVES_TRIED = 75_000;

function pairsOf(changes: readonly Change[]): Change[][] {
  return changes.flatMap((first, index) =>
    changes
      .slice(index)
      .filter(([name]) => name !== first[0])
      .map((second) => [first, second]),
  );
}

/** `playUnder` plays the whole transcript with some house rules changed, and throws at a fault. */
export function fittingRules(
  current: Setup["rules"],
  tried: Readonly<Record<string, readonly string[]>>,
  playUnder: (changes: Record<string, string>) => Iterable<unknown>,
): Fits {
  const changes = Object.entries(tried).flatMap(([name, values]) =>
    values.filter((value) => value !== String(current[name])).map((value): Change => [name, value]),
  );
  let moves = 0;
  let isWhole = true;
  function fits(set: Change[]): boolean {
    isWhole &&= moves < MOST_MOVES_TRIED;
    try {
      if (isWhole) for (const _move of playUnder(Object.fromEntries(set))) moves++;
      return isWhole;
    } catch (error) {
      // An InputError: under these rules the setup is not legal, or a line makes no sense.
      if (error instanceof Contradiction || error instanceof InputError) return false;
      throw error;
    }
  }
  const singles = changes.map((change) => [change]).filter(fits);
  const smallest = singles.length > 0 ? singles : pairsOf(changes).filter(fits);
  return { sets: smallest.map((set) => set.map((change) => change.join("="))), isWhole };
}
