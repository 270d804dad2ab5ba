import { withParts } from "@dicetrace/parts";
import { scoreSheet } from "./audit/score-sheet.ts";
import { finalCards } from "./describe.ts";
import { yahtzee as rules } from "./game.ts";
import type { YahtzeeMachine } from "./machine.ts";
import { sampling, search } from "./testing/index.ts";

export type { YahtzeeCommand, YahtzeeEvent, YahtzeeSetup, YahtzeeState } from "./types.ts";

export const yahtzee: Omit<typeof rules, "machine"> & { machine: YahtzeeMachine } = withParts(rules, {
  underAnyRules: {
    epilogue: finalCards,
    transcripts: async () => (await import("./read/parts.ts")).transcripts,
    sampling,
    scoreSheet,
    view: async () => (await import("./view/index.tsx")).view,
  },
  underOwnRules: {
    odds: async () => (await import("./odds/index.ts")).odds,
    search,
  },
});
