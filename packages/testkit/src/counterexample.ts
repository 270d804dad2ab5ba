import { type State, tracer } from "@dicetrace/engine";
import type { Log } from "@dicetrace/log";
import { breach, type Failure, failureFinder, failureOfThrow } from "@dicetrace/replay";
import type { Standing } from "./judge.ts";
import type { Found } from "./shortener.ts";
import { historyOf, logOf } from "./walker.ts";
import { WatchedMove } from "./watched-move.ts";

/** A game whose last move fails. It is plain data. */
export interface Counterexample {
  /** A move that threw is not in it. */
  log: Log;
  failure: Failure;
  /** "is false", "threw …" */
  how: string;
  /** The state after the last move, unless that threw. */
  after?: State;
  /** That no shorter game of its setup fails so. */
  shortest: boolean;
}

const UNSTEADY = "was false once, and true when it was asked again";

export function counterexampleOf(found: Found, { property, readsHistory }: Standing): Counterexample {
  const { trial } = found;
  const shortest = found.shortest && !readsHistory;
  const { walker, from, path } = trial;
  const log = logOf(trial);
  const { guards, error: machineError } = tracer(walker.game, walker.setup)(from.state, path);
  if (trial.error) {
    // A game whose evolve cannot apply even a first move has no game to show. It is refused, as it is by `play`.
    if (path.length === 1 && machineError === undefined) throw trial.error;
    const failure = failureOfThrow(trial.error, path.length, path, from.state);
    return { log, failure: { ...failure, guards }, how: failure.message, shortest };
  }
  const { name } = property!;
  const how = breach(property!, new WatchedMove(trial).view) ?? UNSTEADY;
  const failure = failureFinder(trial.move, () => historyOf(trial))(property!) ?? {
    kind: "property",
    seq: path.length,
    rule: name,
    message: `the property ${JSON.stringify(name)} ${how}.`,
    attempt: { command: path.command, faces: path.faces },
    before: from.state,
  };
  return { log, failure: { ...failure, guards }, how, after: trial.move.after, shortest };
}
