// What a check says beside its properties, in the form that the command line's JSON and the library share.
import { type Command, type Game, hasBuiltInMachine, type Transition } from "@dicetrace/engine";
import { describePlace } from "@dicetrace/page";
import { placesOf } from "@dicetrace/page/node";
import type { CheckReport } from "../check.ts";
import type { Broken } from "../claims.ts";
import type { Mutant, Mutation } from "../mutants.ts";

/** A game to look at. `view` is a command from the command line, and the path of a page from the library. */
interface Shown {
  moves: number;
  view: string;
}

export interface Strength {
  /** What the proofs take on trust, beyond what every proof does. */
  assumes: string[];
  /** Whether from every reachable state some game ends. With `false`, a shortest game after which none does. */
  ends: { alwaysCan: boolean | null } & Partial<Shown>;
  /** The first command that was accepted though it was not on offer. */
  unoffered: ({ command: Command } & Shown) | null;
  /** `proven`: every game of the setup was tried. `at` is a file and a line. */
  coverage: { transitions: number; proven: boolean; untaken: (Transition & { at: string | null })[] };
  mutants?: (Mutation & { verdict: Mutant["verdict"]; by?: string | null } & Partial<Shown>)[];
}

interface Options {
  mutants: Mutant[] | undefined;
  /** Saves a game, and gives its `view`. */
  save(broken: Broken): string;
  /** The game's module, if that is known. */
  files?: string[];
}

export function strengthOf(game: Game, report: CheckReport, { mutants, save, files }: Options): Strength {
  const { assumes, ends, unoffered, coverage } = report;
  const shown = (broken: Broken): Shown => ({ moves: broken.log.moves.length, view: save(broken) });
  const places =
    coverage.untaken.length > 0 && !hasBuiltInMachine(game) ? placesOf(game, { files }).arrows : [];
  const untaken = coverage.untaken.map(({ arrow, ...transition }) => {
    const place = places[arrow];
    return { ...transition, at: place ? describePlace(place) : null };
  });
  return {
    assumes,
    ends: { alwaysCan: ends.alwaysCan, ...(ends.stuck && shown(ends.stuck)) },
    unoffered: unoffered ? { command: unoffered.failure.attempt!.command, ...shown(unoffered) } : null,
    coverage: { ...coverage, untaken },
    mutants: mutants?.map((mutant) => {
      if (mutant.verdict !== "survived") return mutant;
      const { counterexample, ...rest } = mutant;
      return { ...rest, ...shown(counterexample) };
    }),
  };
}
