import type { Chart, State } from "@dicetrace/engine";
import type { Patch } from "immer";
import type { Fault, Verdict } from "./verify.ts";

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
