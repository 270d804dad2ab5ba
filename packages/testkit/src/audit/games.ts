// Holds an implementation's `start` and `play` to a game: it searches, sweeps and samples, as `check` does.
import { copyOf, type Game, Random } from "@dicetrace/engine";
import { Explorer } from "../explorer.ts";
import { gamesForMissedCases } from "../find.ts";
import { sweepOf } from "../hints.ts";
import { Judge } from "../judge.ts";
import { Sampler } from "../sampler.ts";
import { Setups } from "../setups.ts";
import type { Trial } from "../walker.ts";
import type { Work } from "./calls.ts";
import { disagreementOf } from "./disagreement.ts";
import { Follower } from "./follower.ts";
import type { Agreement, AuditOptions, Implementation } from "./implementation.ts";
import { shortened } from "./shortened.ts";
import { drawSetup, WatchedSetup, whatMayVary } from "./varying.ts";

/** A move off the last game's line costs a call for each move before it, so these stages have a bound on calls. */
const CALLS = { search: 10_000, sweep: 50_000 };
const SEARCH = { states: Infinity, moves: 1_000 };
const SAMPLE = { games: 200, moves: 60_000, quickMoves: 6_000 };

function* sample(
  setups: Setups,
  sampler: Sampler,
  random: Random,
  { runs, quick }: AuditOptions,
): Generator<Trial> {
  const mostMoves = runs === undefined ? SAMPLE[quick ? "quickMoves" : "moves"] : Infinity;
  const { sampled } = sampler;
  while (sampled.games < (runs ?? SAMPLE.games) && sampled.moves < mostMoves) {
    yield* sampler.game(drawSetup(setups, random));
  }
}

export function* auditGames(
  game: Game,
  implementation: Implementation,
  options: AuditOptions,
): Work<Agreement> {
  const { setup: given = {}, seed = 0, maxMoves, shorten = true, onProgress } = options;
  const walker = new Setups(game, given, { vary: false, seed }).walker();
  const plain = walker.setup;
  const watched = new WatchedSetup(plain);
  const copySetup = (setup: typeof plain) => (setup === plain ? watched.copy() : copyOf(setup));
  const follower = new Follower(implementation, copySetup, onProgress);
  const judge = new Judge(game, []);
  let moves = 0;

  function* counted(trials: Iterable<Trial>): Generator<Trial> {
    for (const trial of trials) {
      judge.judgeAll([trial]);
      moves++;
      yield trial;
    }
  }

  let difference = yield* follower.firstDifference(
    counted(new Explorer(walker, SEARCH).trials()),
    CALLS.search,
  );

  // By now it has shown which parts of a setup it reads.
  const { pins, notes } = whatMayVary(game, given, watched);
  const setups = new Setups(game, pins, { vary: true, seed });
  const random = new Random(seed);
  const sampler = new Sampler(setups, random, maxMoves);
  const sweep = sweepOf(walker, { pins, quick: true })?.trials(() => {}) ?? [];
  difference ??= yield* follower.firstDifference(counted(sweep), CALLS.sweep);
  difference ??= yield* follower.firstDifference(counted(sample(setups, sampler, random, options)));
  difference ??= yield* follower.firstDifference(counted(gamesForMissedCases(setups, sampler, judge.cases)));

  // The games of the search and the sweep count as one.
  const tried = { games: sampler.sampled.games + 1, moves };
  if (!difference) return { ...tried, cases: judge.cases, disagreements: [], notes };
  const disagreement = disagreementOf(
    shorten ? yield* shortened(follower, setups, random, difference) : difference,
  );
  return {
    ...tried,
    cases: judge.cases,
    disagreements: [disagreement],
    notes: ["The games stopped at the first difference. Mend it and audit again: it may hide others."],
  };
}
