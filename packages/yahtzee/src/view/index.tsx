import type { Move } from "@dicetrace/engine";
import type { Gist, View } from "@dicetrace/ui";
import { keptFaces } from "../commands.ts";
import type { Sheet } from "../scoring.ts";
import type { CardCommand, CardEvent, CardSetup, CardState } from "../types.ts";
import { Cards } from "./cards.tsx";
import { Tray } from "./tray.tsx";
import "./yahtzee.css";

/** A score shows no dice, as the row above it has them. */
function gist({ command, events, before }: Move<CardCommand> & { before: CardState }): Gist {
  const [first] = events as CardEvent[];
  if (first?.type === "Scored") return { dice: [], text: `${first.points} in ${first.box}` };
  const dice = first?.type === "Rolled" ? first.dice : [];
  if (command.type !== "Reroll") return { dice, text: "" };
  return { dice, text: `kept ${keptFaces(before.dice, command.places).join(" ") || "nothing"}` };
}

export const viewOf = (sheet: Sheet): View<CardState, CardCommand, CardSetup> => ({
  Stage: (scene) => (
    <div class="yahtzee">
      <Tray {...scene} />
      <Cards sheet={sheet} {...scene} />
    </div>
  ),
  gist,
  marks: { BonusEarned: { kind: "bonus", label: "bonus" } },
  situation: ({ dice }) => (dice.length > 0 ? `The dice showed ${dice.join(" ")}.` : undefined),
  odds: {
    title: "Expected final total",
    format: (total) => total.toFixed(1),
    slow: "Judging each choice takes a table of best play. It is worked out here, in the background, in some seconds.",
  },
});
