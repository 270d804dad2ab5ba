import type { View } from "@dicetrace/ui";
import { written } from "../commands.ts";
import type { YahtzeeCommand, YahtzeeSetup, YahtzeeState } from "../types.ts";
import { Cards } from "./cards.tsx";
import { Tray } from "./tray.tsx";
import "./yahtzee.css";

export const view: View<YahtzeeState, YahtzeeCommand, YahtzeeSetup> = {
  Stage: (scene) => (
    <div class="yahtzee">
      <Tray {...scene} />
      <Cards {...scene} />
    </div>
  ),
  label: (command, { dice }) => written(command, dice),
  situation: ({ dice }) => (dice.length > 0 ? `The dice showed ${dice.join(" ")}.` : undefined),
  odds: {
    title: "Expected final total",
    format: (total) => total.toFixed(1),
    slow: "Judging each choice takes a table of best play. It is worked out here, in the background, in a few seconds.",
  },
};
