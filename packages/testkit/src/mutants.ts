// Breaks each named rule of a machine in turn, to see whether any property notices.
import { type Game, InputError, limitTransitions, reducerOf } from "@dicetrace/engine";
import { MOST_STATES } from "@dicetrace/odds";
import { against } from "./against.ts";
import { Checker, type CheckOptions } from "./check.ts";
import { AgreesWithRival, type Claim, NeverBreaksDown } from "./claims.ts";
import { type Counterexample, counterexampleOf } from "./counterexample.ts";
import type { Explored } from "./explorer.ts";
import { silently } from "./hints.ts";
import { attemptsOf, Walker } from "./walker.ts";

/** One guard or action, and what is done to it. */
export interface Mutation {
  name: string;
  change: "true" | "false" | "dropped";
}

export type Verdict =
  /** `by` is `null` if the game broke down. */
  | { verdict: "caught"; by: string | null }
  /** No game was found in which it differs. */
  | { verdict: "same" }
  | { verdict: "survived"; counterexample: Counterexample };

export type Mutant = Mutation & Verdict;

/** Most mutants are caught by a few games, long before a search would end. */
const FIRST_LOOK = { exhaustive: false, maxStates: 100, runs: 30, quick: true, mustEnd: false };

const EXHAUSTIVE = { timesTheGames: 3, leastStates: 2000 };

/** XState keeps every step of a move, so a mutant that adds to a list in an endless loop would soon fill the memory. */
const MOST_TRANSITIONS = 3000;

/** "with rolledOne always false" */
export const describeMutation = ({ name, change }: Mutation): string =>
  change === "dropped" ? `with \`${name}\` dropped` : `with \`${name}\` always ${change}`;

function mutationsOf(game: Game): Mutation[] {
  if (reducerOf(game)) return [];
  const { guards, actions } = game.machine.implementations;
  return [
    ...Object.keys(guards).flatMap((name): Mutation[] => [
      { name, change: "true" },
      { name, change: "false" },
    ]),
    ...Object.keys(actions).map((name): Mutation => ({ name, change: "dropped" })),
  ];
}

function mutated(game: Game, { name, change }: Mutation): Game {
  const changed =
    change === "dropped"
      ? { actions: { [name]: () => {} } }
      : { guards: { [name]: () => change === "true" } };
  const machine = game.machine.provide(changed);
  limitTransitions(machine, MOST_TRANSITIONS);
  return { ...game, machine };
}

const caughtBy = (claim: Claim): Verdict => ({
  verdict: "caught",
  by: claim instanceof NeverBreaksDown ? null : claim.name,
});

function verdictOn(game: Game, mutation: Mutation, options: CheckOptions): Verdict {
  const mutant = mutated(game, mutation);
  const original = { game, name: "the game" };
  const isCatch = (claim: Claim) => !(claim instanceof AgreesWithRival);
  const vary = options.vary !== false && !options.exhaustive;
  const glance = new Checker(mutant, { ...options, ...FIRST_LOOK, vary, against: undefined }, isCatch);
  glance.tryGames();
  if (glance.judge.failed[0]) return caughtBy(glance.judge.failed[0]);

  if (options.against) {
    const compared = new Checker(mutant, options, () => true);
    compared.tryGames();
    if (compared.judge.failed[0]) return caughtBy(compared.judge.failed[0]);
  }

  const checker = new Checker(mutant, { ...options, against: original }, isCatch);
  const { judge, playsAs } = checker;
  checker.tryGames();
  const found = !judge.isDone && playsAs!.failed ? checker.shortened(playsAs!) : undefined;
  if (found) judge.judgeAll([found.trial]);
  const catcher = judge.failed.find(isCatch);
  if (catcher) return caughtBy(catcher);
  const stuck = options.mustEnd && checker.ends().stuck;
  if (stuck) return { verdict: "caught", by: stuck.name };
  if (!playsAs!.failed) return { verdict: "same" };

  // The game is shown as the real rules play it, since those are what the viewer can load.
  const { trial, shortest } = found ?? checker.shortened(playsAs!);
  const rivalFor = against(original, { game: mutant, name: "the mutant" });
  const shown = [...new Walker(game, trial.walker.setup, { rivalFor }).play(attemptsOf(trial.path))].at(-1)!;
  const claim = new AgreesWithRival(
    describeMutation(mutation),
    `No property fails ${describeMutation(mutation)}`,
  );
  return {
    verdict: "survived",
    counterexample: counterexampleOf({ trial: shown.difference ? shown : trial, shortest }, claim),
  };
}

/** Call it for a game that has passed its check with these options. A mutant may have endless states where the game has few. */
export function mutantsOf(
  game: Game,
  { withProgress = silently, ...given }: CheckOptions,
  { states }: Explored,
): Mutant[] {
  const maxStates = Math.min(
    given.maxStates ?? MOST_STATES,
    Math.max(EXHAUSTIVE.leastStates, EXHAUSTIVE.timesTheGames * states),
  );
  const options = given.exhaustive ? { ...given, maxStates } : given;
  const mutations = mutationsOf(game);
  return withProgress("Trying mutants", (onProgress) =>
    mutations.map((mutation, index): Mutant => {
      const share: CheckOptions["withProgress"] = (_title, work) =>
        work(() => onProgress(index / mutations.length));
      try {
        return { ...mutation, ...verdictOn(game, mutation, { ...options, withProgress: share }) };
      } catch (error) {
        // The engine refuses a machine that never rests, or that emits what no log can hold.
        if (error instanceof InputError) return { ...mutation, verdict: "caught", by: null };
        throw error;
      }
    }),
  );
}
