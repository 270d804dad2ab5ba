import { type State, tracer } from "@dicetrace/engine";
import type { Broken, Claim } from "./claims.ts";
import type { Found } from "./shortener.ts";

/** A game whose last move fails. It is plain data. A move that broke down is not in its log. */
export interface Counterexample extends Broken {
  /** The state after the last move, unless that broke down. */
  after?: State;
  /** That no shorter game of its setup fails so. */
  shortest: boolean;
}

export function counterexampleOf({ trial, shortest }: Found, claim: Claim): Counterexample {
  const { game, setup } = trial.walker;
  const broken = claim.brokenBy(trial);
  const { attempt } = broken.failure;
  const guards = attempt && tracer(game, setup)(trial.from.state, attempt).guards;
  return {
    ...broken,
    failure: { ...broken.failure, guards },
    after: attempt && trial.move?.after,
    shortest: shortest && !claim.readsHistory,
  };
}
