import { type Game, InputError, Random, type Setup, type SetupInput } from "@dicetrace/engine";
import type { Log } from "@dicetrace/log";
import type * as FastCheck from "fast-check";
import { playedMoves } from "./describe.ts";
import { drawnSetups } from "./drawn-setups.ts";
import { editedGames, everyEdit, halvings, scripted } from "./edits.ts";
import { isArbitrary } from "./options.ts";
import { Sampler } from "./sampler.ts";
import { Setups } from "./setups.ts";
import { logOfMoves, type Trial } from "./walker.ts";

/** How many moves may be played again in shrinking one failure. Counting moves, not time, keeps a seed repeatable. */
const SHRINK_BUDGET = 150_000;

interface Progress {
  setups: Setups;
  /** The pins of those setups, if fast-check drew them. */
  drawn?: FastCheck.Value<SetupInput>;
  /** The edit that worked last. */
  from: number;
  spent: number;
}

/** Whole games for fast-check, which shrink to shorter and plainer games. */
export function gameArbitrary(
  fc: typeof FastCheck,
  game: Game,
  setup: SetupInput | FastCheck.Arbitrary<SetupInput>,
): FastCheck.Arbitrary<Log> {
  const source = isArbitrary(setup) ? setup : new Setups(game, setup, { vary: true, seed: 0 });

  class GameArbitrary extends fc.Arbitrary<Log> {
    generate(random: FastCheck.Random, bias: number | undefined): FastCheck.Value<Log> {
      const drawn = source instanceof Setups ? undefined : source.generate(random, bias);
      const setups = drawn ? drawnSetups(game, drawn.value) : (source as Setups);
      const sampler = new Sampler(setups, new Random(random.nextInt(0, 2 ** 31 - 1)));
      return new fc.Value(sampler.log(), { setups, drawn, from: 0, spent: 0 });
    }

    canShrinkWithoutContext(value: unknown): value is Log {
      return source instanceof Setups && (value as Partial<Log> | null)?.header?.game === game.id;
    }

    shrink(
      log: Log,
      progress: unknown = { setups: source, from: 0, spent: 0 },
    ): FastCheck.Stream<FastCheck.Value<Log>> {
      const simpler = this.#simpler(log, progress as Progress);
      // fast-check 5 has no Stream, and takes any iterator.
      return "Stream" in fc ? new fc.Stream(simpler) : (simpler as never);
    }

    *#simpler(log: Log, progress: Progress): Generator<FastCheck.Value<Log>> {
      const { setups, from } = progress;
      const { setup } = log.header;
      let { spent } = progress;
      function replayed(
        on: Setup,
        trials: Iterable<Trial>,
        changes: Partial<Progress>,
      ): FastCheck.Value<Log> {
        spent += log.moves.length + 1;
        const played = [...trials].flatMap(({ move }) => move ?? []);
        return new fc.Value(logOfMoves(game, on, played), { ...progress, ...changes, spent });
      }

      for (const cut of halvings(log.moves.length - 1)) {
        yield new fc.Value({ ...log, moves: log.moves.slice(0, -cut) }, progress);
      }
      for (const simpler of this.#simplerPins(progress)) {
        const other = simpler.setups.nearest(setup);
        yield replayed(other, simpler.setups.walker(other).play(log.moves), simpler);
      }
      const moves = [...playedMoves(game, log)].map((move) => scripted(game, move));
      for (const edit of editedGames(setups, setups.walker(setup), everyEdit(setups, setup, moves), from)) {
        if (spent >= SHRINK_BUDGET) return;
        yield replayed(edit.setup, edit.trials, { from: edit.index });
      }
    }

    /** Shrinking may well lead to a setup that the game refuses, which is then passed over. */
    *#simplerPins({ drawn }: Progress): Generator<Pick<Progress, "setups" | "drawn">> {
      if (!drawn || source instanceof Setups) return;
      for (const simpler of source.shrink(drawn.value, drawn.context)) {
        try {
          yield { setups: drawnSetups(game, simpler.value), drawn: simpler };
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }
    }
  }
  return new GameArbitrary();
}
