import type { ScoreSheet } from "@dicetrace/testkit";
import { DICE, type Sheet, SIDES } from "../scoring.ts";
import { relativesOf } from "../sheets.ts";
import type { CardEvent } from "../types.ts";

/** On an empty card no joker and no bonus applies, so a first roll scores just what the box is worth. */
export const scoreSheetOf = (sheet: Sheet): ScoreSheet<CardEvent> => ({
  boxes: sheet.boxes,
  dice: { count: DICE, sides: SIDES },
  opening: (faces, box) => [
    { command: { type: "Roll" }, faces },
    { command: { type: "Score", box }, faces: [] },
  ],
  scored: (events) => events.find((event) => event.type === "Scored"),
  relatives: relativesOf(sheet),
});
