import type { SamplingHints, SearchHints } from "@dicetrace/testkit";
import type { SnakesCommand, SnakesSetup, SnakesSetupInput, SnakesState } from "../types.ts";
import { guide } from "./guide.ts";
import { showcase, simplerSetups, varySetup } from "./setups.ts";
import { SquareSweep } from "./sweep.ts";

/** Enough to try every game of two players on a board of 100 squares. */
const WHOLE_SEARCH = 120_000;
/** Enough for their first eight moves. */
const QUICK_SEARCH = 20_000;

export const sampling: SamplingHints<SnakesSetup, SnakesSetupInput> = {
  varySetup,
  simplerSetups,
  showcase,
  searchMoves: ({ pins, quick }) => (quick && pins.board === undefined ? QUICK_SEARCH : WHOLE_SEARCH),
};

export const search: SearchHints<SnakesState, SnakesCommand, SnakesSetup, SnakesSetupInput> = {
  guide,
  sweep: (walker, { pins }) => (pins.board === undefined ? undefined : new SquareSweep(walker)),
};
