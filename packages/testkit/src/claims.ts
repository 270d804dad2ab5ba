// What a check holds every trial to.
import { outsideUseSince, outsideUses, type Property, quote, tracer } from "@dicetrace/engine";
import type { Log } from "@dicetrace/log";
import {
  breach,
  describeAnswer,
  type Failure,
  failureFinder,
  failureOfRefusal,
  failureOfThrow,
} from "@dicetrace/replay";
import { historyOf, logOf, NO_MOVE, type Played, type Trial } from "./walker.ts";
import { WatchedMove } from "./watched-move.ts";

/** A claim's failure at the end of a game. */
export interface Broken {
  name: string;
  log: Log;
  failure: Failure;
  /** "is false", "threw …" */
  how: string;
}

export abstract class Claim {
  abstract readonly name: string;
  /** Whether it has asked how a state was reached. */
  readsHistory = false;
  /** Why else no search proves it, once it has given a reason. */
  doubt: string | undefined;
  /** The first trial that broke it. */
  failed: Trial | undefined;

  /** `watched` saves making one for each claim. */
  abstract isBrokenBy(trial: Trial, watched?: WatchedMove): boolean;

  abstract brokenBy(trial: Trial): Broken;
}

const UNSTEADY = "was false once, and true when it was asked again";

export class Holds extends Claim {
  readonly name: string;
  readonly property: Property;

  constructor(property: Property) {
    super();
    this.name = property.name;
    this.property = property;
  }

  readonly #onVague = (answer: unknown): void => {
    this.doubt ??= `it returned ${describeAnswer(answer)}, which is not true or false`;
  };

  isBrokenBy(trial: Trial, watched = trial.error ? undefined : new WatchedMove(trial)): boolean {
    if (!watched) return false;
    watched.reset();
    const uses = outsideUses();
    const how = breach(this.property, watched.view, this.#onVague);
    const source = outsideUseSince(uses);
    if (source) this.doubt ??= `it uses ${source}`;
    this.readsHistory ||= watched.wasPastRead;
    return how !== undefined;
  }

  brokenBy(trial: Played): Broken {
    const { name, property } = this;
    const { seq, command, faces, before } = trial.move;
    const how = breach(property, new WatchedMove(trial).view) ?? UNSTEADY;
    const failure = failureFinder(trial.move, () => historyOf(trial))(property) ?? {
      kind: "property",
      seq,
      rule: name,
      message: `the property ${quote(name)} ${how}.`,
      attempt: { command, faces },
      before,
    };
    return { name, log: logOf(trial), failure, how };
  }
}

export class NeverBreaksDown extends Claim {
  readonly name = "the game's code does not throw";

  isBrokenBy(trial: Trial): boolean {
    return trial.error !== undefined;
  }

  brokenBy(trial: Trial): Broken {
    const { name, failure } = this.#failureOf(trial);
    return { name, log: logOf(trial), failure, how: failure.message };
  }

  #failureOf(trial: Trial): { name: string; failure: Failure } {
    const { walker, from, path, error } = trial;
    if (trial.error && trial.refusal) {
      const failure = failureOfRefusal(walker, trial.refusal, path.length, path, from.state);
      return { name: "the game accepts every command that it offers", failure };
    }
    const failure = failureOfThrow(error, path.length, path, from.state);
    if (path.command === NO_MOVE.command) {
      const title = "The game offers no command";
      return {
        name: "the game offers a command until it is over",
        failure: { ...failure, title, attempt: undefined },
      };
    }
    // A game whose evolve cannot apply even a first move has no game to show. It is refused, as it is by `play`.
    if (path.length === 1 && !tracer(walker.game, walker.setup)(from.state, path).error) throw error;
    return { name: this.name, failure };
  }
}

/** That the walker's rival never differs. */
export class AgreesWithRival extends Claim {
  readonly name: string;
  readonly #title: string;

  constructor(name: string, title: string) {
    super();
    this.name = name;
    this.#title = title;
  }

  isBrokenBy(trial: Trial): boolean {
    return trial.difference !== undefined;
  }

  brokenBy(trial: Trial): Broken {
    const { isAtStart, ...difference } = trial.difference!;
    const { command, faces, length } = trial.path;
    const log = logOf(trial);
    const failure: Failure = {
      kind: "implementation",
      title: this.#title,
      rule: "",
      before: trial.from.state,
      ...(isAtStart ? { seq: 0 } : { seq: length, attempt: { command, faces } }),
      ...difference,
    };
    return { name: this.name, log: isAtStart ? { ...log, moves: [] } : log, failure, how: failure.message };
  }
}
