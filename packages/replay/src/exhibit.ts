import {
  type Chart,
  chartOf,
  describeEvent,
  evolve,
  type Game,
  initialState,
  moveLines,
  pathTracer,
  ruleSentence,
  type State,
} from "@dicetrace/engine";
import { LogDamage, type LogSource } from "@dicetrace/log";
import { enablePatches, type Patch, produceWithPatches } from "immer";
import { Replayer } from "./replay.ts";
import { type Fault, faultOfDamage, type Verdict, Verifier } from "./verify.ts";

/** A fault that the viewer can show on a board. */
export interface MarkedFault extends Fault {
  squares?: { claimed: number; right: number };
}

/** What the viewer needs to show a game whose code it does not hold. */
export interface Portrait {
  title: string;
  rules: Record<string, string>;
  chart: Chart;
  initial: State;
  steps: { sentence: string; patches: Patch[] }[];
  moves: { lines: string[]; path: number[]; cases: string[] }[];
  verdict: Verdict;
}

/** One log inside a written viewer. */
export interface Exhibit {
  name: string;
  /** The log, as JSON Lines. */
  text: string;
  ignoreSums?: boolean;
  /** The move to open at. */
  at?: number;
  /** Present if the log was made from a transcript. */
  transcript?: { fault: MarkedFault | null; notes: string[] };
  portrait?: Portrait;
}

/** Exhibits as JSON for a script element. Without a "<", nothing in a log can end the script or begin markup. */
export const exhibitsAsScript = (exhibits: readonly Exhibit[]): string =>
  JSON.stringify(exhibits).replaceAll("<", "\\u003c");

export function portraitOf(game: Game, source: LogSource): Portrait {
  enablePatches();
  const replayer = new Replayer(game, source);
  const { setup } = replayer;
  const verifier = new Verifier(game, source);
  const trace = pathTracer(game, setup);
  const initial = initialState(game, setup);
  const ids = new Set([...Object.keys(game.rules), ...Object.keys(game.houseRules ?? {})]);
  const [steps, moves]: [Portrait["steps"], Portrait["moves"]] = [[], []];
  let state = initial;
  try {
    for (const move of replayer.through()) {
      const path = trace(state, move);
      for (const event of move.events) {
        const [after, patches] = produceWithPatches(state, (draft) => evolve(game, draft, event));
        steps.push({ sentence: describeEvent(game, event, setup), patches });
        state = after;
      }
      moves.push({ lines: moveLines(game, move, setup, state), path, cases: verifier.add(move) });
    }
  } catch (error) {
    if (!(error instanceof LogDamage)) throw error;
    verifier.fault ??= faultOfDamage(error);
  }
  const rules = Object.fromEntries([...ids].map((id) => [id, ruleSentence(game, id)!]));
  return { title: game.title, rules, chart: chartOf(game), initial, steps, moves, verdict: verifier.verdict };
}
