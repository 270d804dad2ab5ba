import { InputError, type Setup } from "@dicetrace/engine";
import { Contradiction } from "./verdict.ts";

type Change = [name: string, value: string];

/** Plays a whole transcript with these house rules changed. It throws at a fault. */
type Trial = (changes: Record<string, string>) => Iterable<unknown>;

function passes(trial: Trial, changes: readonly Change[]): boolean {
  try {
    for (const _move of trial(Object.fromEntries(changes)));
    return true;
  } catch (error) {
    // An InputError: under these rules the setup is not legal, or a line makes no sense.
    if (error instanceof Contradiction || error instanceof InputError) return false;
    throw error;
  }
}

function pairsOf(changes: readonly Change[]): Change[][] {
  return changes.flatMap((first, index) =>
    changes
      .slice(index)
      .filter(([name]) => name !== first[0])
      .map((second) => [first, second]),
  );
}

/** The smallest sets of house rules, of one or two, under which a transcript has no fault. */
export function fittingRules(
  current: Setup["rules"],
  tried: Readonly<Record<string, readonly string[]>>,
  trial: Trial,
): string[][] {
  const changes = Object.entries(tried).flatMap(([name, values]) =>
    values.filter((value) => value !== String(current[name])).map((value): Change => [name, value]),
  );
  const fits = (set: Change[]) => passes(trial, set);
  const singles = changes.map((change) => [change]).filter(fits);
  const smallest = singles.length > 0 ? singles : pairsOf(changes).filter(fits);
  return smallest.map((set) => set.map((change) => change.join("=")));
}
