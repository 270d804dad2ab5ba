// Context lasts one move. A machine that expects more is found by running one beside it whose context is kept.
import {
  Decider,
  type Game,
  GameError,
  hasBuiltInMachine,
  type Memory,
  Random,
  reducerOf,
  type Setup,
  type SetupInput,
} from "@dicetrace/engine";
import { AgreesWithRival } from "./claims.ts";
import { type Counterexample, counterexampleOf } from "./counterexample.ts";
import { Explorer } from "./explorer.ts";
import { areAlike, orError, outcomeLines, outcomeOf } from "./outcomes.ts";
import { Sampler } from "./sampler.ts";
import { Setups } from "./setups.ts";
import { shorten } from "./shortener.ts";
import type { Rival, Trial } from "./walker.ts";

const MESSAGE =
  "the machine reads context that an earlier move left, or a history state. Each move begins with the machine's first context, so whatever must outlast a move belongs in the state, by an event.";

const REPEATS = 20;

export function carryingContext(game: Game, setup: Setup): Rival {
  const decider = new Decider(game, setup, { remembers: false });
  return {
    start: null,
    follow({ state, rival }, attempt, result) {
      const memory = (rival ?? undefined) as Memory | undefined;
      const decided = (from: Memory | undefined) => orError(() => decider.decideWith(from, state, attempt));
      const outcomeFrom = (from: Memory | undefined) => {
        const answer = decided(from);
        return answer instanceof GameError ? answer : answer.outcome;
      };
      const kept = decided(memory);
      const carried = kept instanceof GameError ? kept : kept.outcome;
      const agreed = kept instanceof GameError ? {} : { rival: kept.memory };
      if (areAlike(outcomeOf(result), carried)) return agreed;

      // It may have been `evolve` that threw, or the machine may answer at random. Context is blamed only if both sides repeat.
      const fresh = outcomeFrom(undefined);
      const repeats = () => areAlike(fresh, outcomeFrom(undefined)) && areAlike(carried, outcomeFrom(memory));
      if (areAlike(fresh, carried) || !Array.from({ length: REPEATS }).every(repeats)) return agreed;
      const sides = [
        { title: "With its first context", lines: outcomeLines(game, setup, fresh) },
        { title: "With the context that was left", lines: outcomeLines(game, setup, carried) },
      ];
      return { difference: { message: MESSAGE, sides } };
    },
  };
}

/** Searches and samples, each for half of the moves, and gives a short game in which context is carried. */
export function carriedContext(
  game: Game,
  { setup, vary, seed, moves }: { setup: SetupInput; vary: boolean; seed: number; moves: number },
): Counterexample | undefined {
  if (hasBuiltInMachine(game) || reducerOf(game)) return undefined;
  const setups = new Setups(game, setup, {
    vary,
    seed,
    walk: { rivalFor: (each) => carryingContext(game, each) },
  });
  const claim = new AgreesWithRival(
    "no move reads context that an earlier move left",
    "Context does not outlast a move",
  );
  const explorer = new Explorer(setups.walker(), { states: Infinity, moves: Math.ceil(moves / 2) });
  const firstIn = (trials: Iterable<Trial>) => {
    for (const trial of trials) if (trial.difference) return trial;
    return undefined;
  };
  const searched = firstIn(explorer.trials());
  if (searched) return counterexampleOf({ trial: searched, shortest: true }, claim);
  const trial =
    explorer.explored.complete && !vary
      ? undefined
      : firstIn(new Sampler(setups, new Random(seed)).games(moves, moves / 2));
  return (
    trial &&
    counterexampleOf(
      shorten(setups, { trial, shortest: false }, (other) => claim.isBrokenBy(other)),
      claim,
    )
  );
}
