import { type Game, noCasesYet, type Property } from "@dicetrace/engine";
import { breach } from "@dicetrace/replay";
import type { Trial } from "./walker.ts";
import { WatchedMove } from "./watched-move.ts";

/** What is known so far of one property or, without one, of the claim that the game's code never throws. */
export class Standing {
  readonly property: Property | undefined;
  readsHistory = false;
  /** The first trial that broke it. */
  failed: Trial | undefined;

  constructor(property?: Property) {
    this.property = property;
  }

  isBrokenBy(trial: Trial, watched = trial.error ? undefined : new WatchedMove(trial)): boolean {
    if (!this.property) return trial.error !== undefined;
    if (!watched) return false;
    watched.reset();
    const how = breach(this.property, watched.view);
    this.readsHistory ||= watched.wasPastRead;
    return how !== undefined;
  }
}

/** Holds every trial that it is shown to some properties, and counts its edge cases. */
export class Judge {
  readonly properties: Standing[];
  readonly noThrow = new Standing();
  readonly cases: Record<string, number>;
  /** Whether more trials are of no use: every property has failed or, with `bail`, anything has. */
  isDone = false;
  readonly #all: Standing[];
  readonly #bail: boolean;

  constructor(game: Game, properties: readonly Property[], bail: boolean) {
    this.properties = properties.map((property) => new Standing(property));
    this.#all = [...this.properties, this.noThrow];
    this.cases = noCasesYet(game);
    this.#bail = bail;
  }

  judgeAll(trials: Iterable<Trial>): void {
    for (const trial of trials) {
      this.#judge(trial);
      if (this.isDone) return;
    }
  }

  #judge(trial: Trial): void {
    const watched = trial.error ? undefined : new WatchedMove(trial);
    trial.walker.askAt(trial.from, () => {
      for (const name in this.cases) if (watched?.shows(name)) this.cases[name]!++;
    });
    for (const standing of this.#all) {
      if (standing.failed || !standing.isBrokenBy(trial, watched)) continue;
      standing.failed = trial;
      this.isDone = this.#bail || this.properties.every(({ failed }) => failed);
    }
  }
}
