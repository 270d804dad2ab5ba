// The last guard before a proof. A search jumps from state to state, which hides code that remembers earlier calls.
import { isSame, Random } from "@dicetrace/engine";
import type { Explorer } from "./explorer.ts";
import { Sampler } from "./sampler.ts";
import type { Setups } from "./setups.ts";
import type { Trial } from "./walker.ts";
import { Walker } from "./walker.ts";

/** Our own rules and properties, which a walker leaves unfrozen, have their tests as well. */
const MOVES = { usual: 2000, builtIn: 200 };

/** Seeded games that are played straight through, as `play` plays them, and are then compared with a complete search. */
export class StraightGames {
  /** Why the search proves nothing, if these games have shown a reason. */
  doubt: string | undefined;
  readonly #explorer: Explorer;
  readonly #sampler: Sampler;

  constructor(setups: Setups, explorer: Explorer, seed: number) {
    this.#explorer = explorer;
    this.#sampler = new Sampler(setups, new Random(seed));
  }

  *trials(): Generator<Trial> {
    const { game, setup, options } = this.#explorer.walker;
    const { sampled } = this.#sampler;
    const walker = new Walker(game, setup, { ...options, plainly: true });
    const moves = MOVES[options.unfrozen ? "builtIn" : "usual"];
    // A game that is stuck from its start has no moves to count.
    while (Math.max(sampled.moves, sampled.games) < moves) {
      const played: Trial[] = [];
      for (const trial of this.#sampler.gameOf(walker)) {
        played.push(trial);
        yield trial;
      }
      this.doubt ??= walker.doubt;
      if (!played.reverse().every((trial) => this.#isAsSearched(trial)))
        this.doubt ??=
          "a game that was played straight through went otherwise than in the search, so the game's code remembers earlier calls, or depends on the order of a state's keys";
    }
  }

  #isAsSearched({ from, path, move }: Trial): boolean {
    const explorer = this.#explorer;
    const again = explorer.walker.stepOffered(from, path);
    if (!move || !again.move) return false;
    const agrees = isSame([move.events, move.after], [again.move.events, again.move.after]);
    return agrees && explorer.hasReached(move.after, again.rival);
  }
}
