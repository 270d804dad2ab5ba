import { houseRules, InputError } from "@dicetrace/engine";
import { snakesAndLadders } from "../../game.ts";
import type { SnakesSetupInput } from "../../types.ts";
import { Judge } from "./judge.ts";
import { seat } from "./seating.ts";
import type { Transcript } from "./transcript.ts";

/** `sides` is never tried: a die that rolls a 7 is a bug, not a house rule. */
const TRIED: Record<string, string[]> = {
  finish: ["exact", "bounce", "any"],
  chain: ["true", "false"],
  six: ["plain", "again", "third-cancels"],
  start: ["0", "1"],
  capture: ["false", "true"],
  end: ["first", "last"],
  solo: ["false", "true"],
  dice: ["1", "2"],
  entry: ["any", "1", "6", "1,6"],
};

type Change = [name: string, value: string];

/** The smallest sets of house rules, of one or two, under which a transcript has no fault. */
export function fittingRules(transcript: Transcript, input: SnakesSetupInput, strict: boolean): string[][] {
  const current = houseRules(snakesAndLadders, input.rules);
  const changes = Object.entries(TRIED).flatMap(([name, values]) =>
    values.filter((value) => value !== String(current[name])).map((value): Change => [name, value]),
  );
  const fits = (set: Change[]) => {
    try {
      const seating = seat(transcript, { ...input, rules: { ...input.rules, ...Object.fromEntries(set) } });
      return new Judge(transcript, seating, strict).finish().fault === null;
    } catch (error) {
      // The board is not legal under these rules.
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  const alone = changes.map((change) => [change]).filter(fits);
  const pairs = () =>
    changes.flatMap((first, index) =>
      changes
        .slice(index)
        .filter(([name]) => name !== first[0])
        .map((second) => [first, second]),
    );
  return (alone.length > 0 ? alone : pairs().filter(fits)).map((set) =>
    set.map((change) => change.join("=")),
  );
}
