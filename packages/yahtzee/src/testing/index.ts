import type { SamplingHints, SearchHints } from "@dicetrace/testkit";
import type { Sheet } from "../scoring.ts";
import type { CardCommand, CardSetup, CardState } from "../types.ts";
import { impossibility, planFor } from "./plans.ts";
import { scoringSweep } from "./sweep.ts";

/** A longer search would only try more of the 7,776 first rolls, of which the sweep has the telling ones. */
const QUICK_SEARCH = 100;

export const samplingOf = (sheet: Sheet): SamplingHints<CardSetup> => ({
  plan: (setup, name) => planFor(sheet, setup, name),
  searchMoves: ({ quick }) => (quick ? QUICK_SEARCH : undefined),
  sweep: scoringSweep,
});

export const search: SearchHints<CardState, CardCommand, CardSetup> = {
  guide(setup, name) {
    const reason = impossibility(setup, name);
    return reason ? { impossible: { reason, states: 0 } } : {};
  },
};
