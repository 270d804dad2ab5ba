import type { SamplingHints, SearchHints } from "@dicetrace/testkit";
import type { YahtzeeCommand, YahtzeeSetup, YahtzeeState } from "../types.ts";
import { impossibility, planFor } from "./plans.ts";
import { scoringSweep } from "./sweep.ts";

/** A longer search would only try more of the 7,776 first rolls, of which the sweep has the telling ones. */
const QUICK_SEARCH = 100;

export const sampling: SamplingHints<YahtzeeSetup> = {
  plan: planFor,
  searchMoves: ({ quick }) => (quick ? QUICK_SEARCH : undefined),
  sweep: scoringSweep,
};

export const search: SearchHints<YahtzeeState, YahtzeeCommand, YahtzeeSetup> = {
  guide(setup, name) {
    const reason = impossibility(setup, name);
    return reason ? { impossible: { reason, states: 0 } } : {};
  },
};
