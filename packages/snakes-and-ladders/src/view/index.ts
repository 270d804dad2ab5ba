import { percent } from "@dicetrace/engine";
import type { View } from "@dicetrace/ui";
import { isHop, journeyOf } from "../events.ts";
import type { SnakesCommand, SnakesEvent, SnakesSetup, SnakesState } from "../types.ts";
import { Stage } from "./stage.tsx";
import "./snakes.css";

const MOST_SQUARES_TOLD = 4;

/** `3 → 6 → 27`. Of a long chain of jumps, the middle is left out. */
function routeOf(events: readonly SnakesEvent[]): string {
  const journey = journeyOf(events);
  const stops = events.filter(isHop).map(({ to }) => to);
  if (!journey) return "";
  if (stops.length === 0) return `stays on ${journey.from}`;
  return [journey.from, ...(stops.length < MOST_SQUARES_TOLD ? stops : ["…", journey.to])].join(" → ");
}

export const view: View<SnakesState, SnakesCommand, SnakesSetup> = {
  Stage,
  gist: ({ faces, events }) => ({ dice: faces, text: routeOf(events as SnakesEvent[]) }),
  marks: {
    Climbed: { kind: "up", label: "ladder" },
    Bitten: { kind: "down", label: "snake" },
    Captured: { kind: "capture", label: "capture" },
  },
  odds: {
    title: "Chance to win",
    format: (chance) => percent(chance),
    rest: "Nobody wins, as every token ends on a square from which it cannot finish",
  },
};
