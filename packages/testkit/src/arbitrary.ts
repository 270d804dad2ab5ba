import { Random, type SetupInput } from "@dicetrace/engine";
import type { Log } from "@dicetrace/log";
import fc from "fast-check";
import { generateGame } from "./generating.ts";
import type { Kit } from "./kit.ts";
import { candidatesFor, prefixesOf } from "./shrinking.ts";

/** How many moves may be played again in shrinking one failure. Counting moves, not time, keeps a seed repeatable. */
const SHRINK_BUDGET = 150_000;

interface Progress {
  /** The candidate that worked last. Going on from there saves trying all the earlier ones after each success. */
  from: number;
  spent: number;
}

/** Whole games for fast-check, which shrink to shorter and plainer games. */
export class GameArbitrary extends fc.Arbitrary<Log> {
  readonly #kit: Kit;
  readonly #pins: SetupInput;

  constructor(kit: Kit, pins: SetupInput) {
    super();
    this.#kit = kit;
    this.#pins = pins;
  }

  generate(random: fc.Random): fc.Value<Log> {
    const log = generateGame(this.#kit, new Random(random.nextInt(0, 2 ** 31 - 1)), this.#pins);
    return new fc.Value(log, undefined);
  }

  canShrinkWithoutContext(value: unknown): value is Log {
    return (value as Partial<Log> | null)?.header?.game === this.#kit.game.id;
  }

  shrink(log: Log, progress: unknown): fc.Stream<fc.Value<Log>> {
    return new fc.Stream(this.#simpler(log, (progress as Progress | undefined) ?? { from: 0, spent: 0 }));
  }

  *#simpler(log: Log, { from, spent }: Progress): Generator<fc.Value<Log>> {
    for (const prefix of prefixesOf(log)) yield new fc.Value(prefix, { from, spent });
    const candidates = candidatesFor(this.#kit, log, this.#pins);
    for (let tried = 0; tried < candidates.length && spent < SHRINK_BUDGET; tried++) {
      const index = (from + tried) % candidates.length;
      const simpler = candidates[index]!();
      spent += log.moves.length;
      if (simpler) yield new fc.Value(simpler, { from: index, spent });
    }
  }
}

/** The simplest game that fast-check can make of one that `matters`. */
export function shrunk(games: GameArbitrary, log: Log, matters: (log: Log) => boolean): Log {
  const details = fc.check(
    fc.property(games, (game) => !matters(game)),
    { examples: [[log]], numRuns: 1, seed: 0 },
  );
  return details.counterexample?.[0] ?? log;
}
