import type { ScoreSheet } from "@dicetrace/testkit";
import { BOXES, DICE, SIDES } from "../scoring.ts";
import type { YahtzeeEvent } from "../types.ts";

/** On an empty card no joker and no bonus applies, so a first roll scores just what the box is worth. */
export const scoreSheet: ScoreSheet<YahtzeeEvent> = {
  boxes: BOXES,
  dice: { count: DICE, sides: SIDES },
  opening: (faces, box) => [
    { command: { type: "Roll" }, faces },
    { command: { type: "Score", box }, faces: [] },
  ],
  scored: (events) => events.find((event) => event.type === "Scored"),
};
