import type { SamplingHints, SearchHints } from "@dicetrace/testkit";
import type { YahtzeeCommand, YahtzeeSetup, YahtzeeState } from "../types.ts";
import { impossibility, planFor } from "./plans.ts";
import { scoringSweep } from "./sweep.ts";

export const sampling: SamplingHints<YahtzeeSetup> = { plan: planFor, sweep: scoringSweep };

export const search: SearchHints<YahtzeeState, YahtzeeCommand, YahtzeeSetup> = {
  guide(setup, name) {
    const reason = impossibility(setup, name);
    return reason ? { impossible: { reason, states: 0 } } : {};
  },
};
