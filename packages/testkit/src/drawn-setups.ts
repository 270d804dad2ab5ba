// Setups that come from a user's own fast-check arbitrary.
import {
  addCounts,
  type Game,
  InputError,
  isRecord,
  messageOf,
  mix,
  quote,
  type SetupInput,
  sum,
} from "@dicetrace/engine";
import type * as FastCheck from "fast-check";
import { type CheckOptions, type CheckReport, check } from "./check.ts";
import { Setups } from "./setups.ts";

const DEFAULT_SETUPS = 30;
/** Many setups share the time of one check. */
const FOR_EACH_SETUP = { runs: 3, maxStates: 50, seeksCases: false };
/** How often fast-check favours the ends of a range. */
const ONE_EXTREME_IN = 3;
const ONLY_SOME_SETUPS = "its setups were drawn, and a proof is of one setup";

/** The setups that keep what was drawn. */
export function drawnSetups(game: Game, pins: SetupInput, vary = true): Setups {
  try {
    if (!isRecord(pins as unknown)) throw new Error('a setup is an object such as {"players":3}.');
    return new Setups(game, pins, { vary, seed: 0 });
  } catch (error) {
    const advice = "Mend the arbitrary, or filter such setups out.";
    throw new InputError(`fast-check drew the setup ${quote(pins)}, but ${messageOf(error)}\n${advice}`);
  }
}

/** Passes in several setups, as one that claims nothing of the others. */
function together(reports: CheckReport[]): CheckReport {
  const first = reports[0]!;
  const total = (count: (report: CheckReport) => number) => sum(reports.map(count));
  const isUntaken = (arrow: number) =>
    reports.every(({ coverage }) => coverage.untaken.some((each) => each.arrow === arrow));
  return {
    ...first,
    properties: first.properties.map((each) => ({ ...each, proven: false, doubt: ONLY_SOME_SETUPS })),
    assumes: [],
    ends: reports.find(({ ends }) => ends.stuck)?.ends ?? { alwaysCan: null },
    coverage: {
      ...first.coverage,
      proven: false,
      untaken: first.coverage.untaken.filter(({ arrow }) => isUntaken(arrow)),
    },
    cases: addCounts(reports.map(({ cases }) => cases)),
    explored: {
      states: total(({ explored }) => explored.states),
      moves: total(({ explored }) => explored.moves),
      depth: Math.min(...reports.map(({ explored }) => explored.depth)),
      complete: false,
    },
    sampled: {
      games: total(({ sampled }) => sampled.games),
      moves: total(({ sampled }) => sampled.moves),
      cut: total(({ sampled }) => sampled.cut),
    },
  };
}

/** 32 random bits at a time, in the shape that fast-check takes. Its older releases call `unsafeNext`. */
function bitsFrom(seed: number): object {
  let state = seed;
  const next = () => mix(state++) | 0;
  return { next, unsafeNext: next, clone: () => bitsFrom(state) };
}

/** fast-check 5 draws only asynchronously, even in `sample`, so the arbitrary is asked directly. */
function draw<T>(fc: typeof FastCheck, arbitrary: FastCheck.Arbitrary<T>, seed: number): FastCheck.Value<T> {
  return arbitrary.generate(new fc.Random(bitsFrom(seed) as never), ONE_EXTREME_IN);
}

/** Takes the first smaller value that fails too, until there is none. */
function shrink<T>(
  arbitrary: FastCheck.Arbitrary<T>,
  failing: FastCheck.Value<T>,
  fails: (smaller: FastCheck.Value<T>) => boolean,
): void {
  for (const smaller of arbitrary.shrink(failing.value_, failing.context)) {
    if (!fails(smaller)) continue;
    shrink(arbitrary, smaller, fails);
    return;
  }
}

/** Checks `runs` drawn setups. After a failure, the report is that of the setup to which fast-check shrinks it. */
export function checkDrawn(
  fc: typeof FastCheck,
  game: Game,
  setups: FastCheck.Arbitrary<SetupInput>,
  options: CheckOptions,
): CheckReport {
  const { runs = DEFAULT_SETUPS, seed = 0, exhaustive, mustEnd, vary = true } = options;
  const maxStates = options.maxStates ?? (exhaustive || mustEnd ? undefined : FOR_EACH_SETUP.maxStates);
  const passes: CheckReport[] = [];
  let failure: CheckReport | undefined;
  let offeredOnly = false;
  function holds(setup: SetupInput, ownSeed: number): boolean {
    try {
      drawnSetups(game, setup, vary && !exhaustive);
    } catch (error) {
      // Shrinking may well lead to a setup that the game refuses.
      if (failure) return true;
      throw error;
    }
    // Carried context and commands that are not on offer take long to look for, so only the first setup gets that.
    if (passes.length > 0 && !failure) offeredOnly = true;
    const report = check(game, {
      ...options,
      ...FOR_EACH_SETUP,
      maxStates,
      offeredOnly,
      setup,
      seed: ownSeed,
    });
    if (report.ok) passes.push(report);
    else failure = report;
    return report.ok;
  }
  for (let index = 0; index < runs; index++) {
    const ownSeed = mix(mix(seed) + index);
    const drawn = draw(fc, setups, ownSeed);
    const fails = ({ value }: FastCheck.Value<SetupInput>) => !holds(value, ownSeed);
    if (!fails(drawn)) continue;
    shrink(setups, drawn, fails);
    break;
  }
  return { ...(failure ?? together(passes)), seed };
}
