import { Random } from "@dicetrace/engine";
import type { Log } from "@dicetrace/log";
import * as fc from "fast-check";
import { playedMoves } from "./describe.ts";
import { everyEdit, halvings, scripted } from "./edits.ts";
import { Sampler } from "./sampler.ts";
import type { Setups } from "./setups.ts";
import { logOfMoves } from "./walker.ts";

/** How many moves may be played again in shrinking one failure. Counting moves, not time, keeps a seed repeatable. */
const SHRINK_BUDGET = 150_000;

interface Progress {
  /** The edit that worked last. Going on from there saves trying all the earlier ones after each success. */
  from: number;
  spent: number;
}

/** Whole games for fast-check, which shrink to shorter and plainer games. */
export class GameArbitrary extends fc.Arbitrary<Log> {
  readonly #setups: Setups;

  constructor(setups: Setups) {
    super();
    this.#setups = setups;
  }

  generate(random: fc.Random): fc.Value<Log> {
    const sampler = new Sampler(this.#setups, new Random(random.nextInt(0, 2 ** 31 - 1)));
    return new fc.Value(sampler.log(), undefined);
  }

  canShrinkWithoutContext(value: unknown): value is Log {
    return (value as Partial<Log> | null)?.header?.game === this.#setups.game.id;
  }

  shrink(log: Log, progress: unknown): fc.Stream<fc.Value<Log>> {
    const simpler = this.#simpler(log, (progress as Progress | undefined) ?? { from: 0, spent: 0 });
    // fast-check 5 has no Stream, and takes any iterator.
    return "Stream" in fc ? new fc.Stream(simpler) : (simpler as never);
  }

  *#simpler(log: Log, { from, spent }: Progress): Generator<fc.Value<Log>> {
    const { game } = this.#setups;
    for (const cut of halvings(log.moves.length - 1)) {
      yield new fc.Value({ ...log, moves: log.moves.slice(0, -cut) }, { from, spent });
    }
    const moves = [...playedMoves(game, log)].map((move) => scripted(game, move));
    const edits = everyEdit(this.#setups, log.header.setup, moves);
    for (let tried = 0; tried < edits.length && spent < SHRINK_BUDGET; tried++) {
      const index = (from + tried) % edits.length;
      const { setup, script } = edits[index]!;
      spent += log.moves.length;
      const played = [...this.#setups.walker(setup).play(script())].flatMap(({ move }) => move ?? []);
      yield new fc.Value(logOfMoves(game, setup, played), { from: index, spent });
    }
  }
}
