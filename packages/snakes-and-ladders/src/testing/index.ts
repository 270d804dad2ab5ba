import type { SamplingHints, SearchHints } from "@dicetrace/testkit";
import type { SnakesCommand, SnakesSetup, SnakesSetupInput, SnakesState } from "../types.ts";
import { guide } from "./guide.ts";
import { showcase, simplerSetups, varySetup } from "./setups.ts";
import { SquareSweep } from "./sweep.ts";

/** Enough to try every game of two players on a board of 100 squares. */
const MOVES_FOR_A_BOARD = 120_000;

export const sampling: SamplingHints<SnakesSetup, SnakesSetupInput> = {
  varySetup,
  simplerSetups,
  showcase,
  searchMoves: ({ pins }) => (pins.board === undefined ? undefined : MOVES_FOR_A_BOARD),
};

export const search: SearchHints<SnakesState, SnakesCommand, SnakesSetup, SnakesSetupInput> = {
  guide,
  sweep: (walker, { pins }) => (pins.board === undefined ? undefined : new SquareSweep(walker)),
};
