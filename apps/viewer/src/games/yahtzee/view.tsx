import { counted } from "@dicetrace/engine";
import {
  written,
  type YahtzeeCommand,
  type YahtzeeSetup,
  type YahtzeeState,
  yahtzee,
} from "@dicetrace/yahtzee/internal";
import { useState } from "preact/hooks";
import { Die } from "../../shell/die.tsx";
import type { GameView, Scene } from "../view.ts";
import { Cards } from "./cards.tsx";
import "./yahtzee.css";

type YahtzeeScene = Scene<YahtzeeState, YahtzeeSetup>;

const UNROLLED = [0, 0, 0, 0, 0];

function Tray({ state: { dice, rollsLeft, over }, move, play }: YahtzeeScene) {
  const [places, setPlaces] = useState<number[]>([]);
  const command = move?.command as YahtzeeCommand | undefined;
  const wasKept = (place: number) => command?.type === "Reroll" && !command.places.includes(place);
  const choosing = play && dice.length > 0 && rollsLeft > 0;
  const toggle = (place: number) =>
    setPlaces(places.includes(place) ? places.filter((each) => each !== place) : [...places, place].sort());
  const roll: YahtzeeCommand = dice.length === 0 ? { type: "Roll" } : { type: "Reroll", places };
  const advice = choosing ? "Click the dice to roll again, or a box to score." : "Click a box to score.";
  return (
    <div class="tray">
      <ul class="hand" aria-label="Dice">
        {(dice.length > 0 ? dice : UNROLLED).map((face, place) => {
          const mark = places.includes(place) ? "roll" : wasKept(place) ? "kept" : "";
          const label = face > 0 ? `Die ${place + 1} shows ${face}` : `Die ${place + 1} is not rolled`;
          return (
            <li key={place} class={mark && `marked-${mark}`}>
              {choosing ? (
                <button
                  type="button"
                  aria-label={label}
                  aria-pressed={places.includes(place)}
                  onClick={() => toggle(place)}
                >
                  <Die face={face} />
                </button>
              ) : (
                <Die face={face} label={label} />
              )}
              <span>{mark}</span>
            </li>
          );
        })}
      </ul>
      <div class="tray-side">
        {play && (
          <button
            type="button"
            class="primary roll"
            disabled={dice.length > 0 && places.length === 0}
            onClick={() => play(roll)}
          >
            Roll
          </button>
        )}
        {!over && <span>{counted(Math.max(0, rollsLeft), "roll")} left</span>}
      </div>
      {play && <p>{dice.length > 0 ? advice : "Roll to begin the turn."}</p>}
    </div>
  );
}

function YahtzeeStage(given: YahtzeeScene) {
  // While a move's last steps play out, the dice on show are no longer the ones to choose from.
  const scene = given.step === given.recording.timeline.steps ? given : { ...given, play: undefined };
  return (
    <div class="yahtzee">
      <Tray key={scene.step} {...scene} />
      <Cards {...scene} />
    </div>
  );
}

export const yahtzeeView: GameView<YahtzeeState, YahtzeeSetup> = {
  game: yahtzee,
  Stage: YahtzeeStage,
  label: (command, { dice }) => written(command as YahtzeeCommand, dice),
  odds: {
    title: "Expected final total",
    format: (total) => total.toFixed(1),
    slow: "Judging each choice takes a table of best play. It is worked out here, in the background, in a few seconds.",
  },
};
