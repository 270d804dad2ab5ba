import { percent } from "@dicetrace/engine";
import type { View } from "@dicetrace/ui";
import type { SnakesCommand, SnakesSetup, SnakesState } from "../types.ts";
import { Stage } from "./stage.tsx";
import "./snakes.css";

export const view: View<SnakesState, SnakesCommand, SnakesSetup> = {
  Stage,
  label: ({ type }) => type.toLowerCase(),
  odds: {
    title: "Chance to win",
    format: (chance) => percent(chance),
    rest: "Nobody wins, as every token ends on a square from which it cannot finish",
  },
};
