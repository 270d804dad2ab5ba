import { withParts } from "@dicetrace/parts";
import { FIELDS } from "./fields.ts";
import { ROLL, snakesAndLadders as rules } from "./game.ts";
import { impossibleCases } from "./impossible-cases.ts";
import type { SnakesMachine } from "./machine.ts";
import { tableSimulator } from "./odds/simulator.ts";
import { diceEvidence } from "./read/dice-evidence.ts";
import { sampling, search } from "./testing/index.ts";

export type { SnakesCommand, SnakesEvent, SnakesSetup, SnakesSetupInput, SnakesState } from "./types.ts";

export const snakesAndLadders: Omit<typeof rules, "machine"> & { machine: SnakesMachine } = withParts(rules, {
  underAnyRules: {
    aliases: ["snakes"],
    fields: FIELDS,
    setupReader: async () => (await import("./read/parts.ts")).setupReader,
    view: async () => (await import("./view/index.ts")).view,
    transcripts: async () => (await import("./read/parts.ts")).transcripts,
    diceEvidence,
    sampling,
  },
  underOwnRules: {
    audit: async () => (await import("./audit/index.ts")).audit,
    odds: async () => (await import("./odds/index.ts")).odds,
    best: () => () => ROLL,
    impossibleCases,
    search,
    simulator: tableSimulator,
  },
});
