import { type Game, noCasesYet } from "@dicetrace/engine";
import { type Claim, NeverBreaksDown } from "./claims.ts";
import type { Trial } from "./walker.ts";
import { WatchedMove } from "./watched-move.ts";

/** Holds every trial that it is shown to some claims, and counts its edge cases. */
export class Judge {
  readonly noBreakdown = new NeverBreaksDown();
  readonly cases: Record<string, number>;
  /** Whether more trials are of no use: every claim has failed, or a decisive one has. */
  isDone = false;
  readonly #claims: readonly Claim[];
  readonly #all: Claim[];
  readonly #isDecisive: (claim: Claim) => boolean;

  constructor(game: Game, claims: readonly Claim[], isDecisive = (_claim: Claim) => false) {
    this.#claims = claims;
    this.#all = [...claims, this.noBreakdown];
    this.cases = noCasesYet(game);
    this.#isDecisive = isDecisive;
  }

  get failed(): Claim[] {
    return this.#all.filter(({ failed }) => failed);
  }

  judgeAll(trials: Iterable<Trial>, { countsCases = true } = {}): void {
    const cases = countsCases ? Object.keys(this.cases) : [];
    for (const trial of trials) {
      const watched = trial.error ? undefined : new WatchedMove(trial);
      trial.walker.askAt(trial.from, () => {
        for (const name of cases) if (watched?.shows(name)) this.cases[name]!++;
      });
      for (const claim of this.#all) {
        if (claim.failed || !claim.isBrokenBy(trial, watched)) continue;
        claim.failed = trial;
        this.isDone ||= this.#isDecisive(claim) || this.#claims.every(({ failed }) => failed);
      }
      if (this.isDone) return;
    }
  }
}
