import { counted } from "@dicetrace/engine";
import { Die, type Scene } from "@dicetrace/ui";
import { useState } from "preact/hooks";
import type { CardCommand, CardSetup, CardState } from "../types.ts";

type CardScene = Scene<CardState, CardCommand, CardSetup>;

const UNROLLED = [0, 0, 0, 0, 0];

/** In a replay, dice that were scored stay in view to the end of their move. */
function diceOnShow({ state, move, turn }: CardScene): readonly number[] {
  const dice = state.dice.length === 0 && move && !turn ? move.before.dice : state.dice;
  return dice.length > 0 ? dice : UNROLLED;
}

function caption({ setup, state, move, turn }: CardScene, mayReroll: boolean): string {
  if (turn && state.dice.length === 0) return "Roll to begin the turn.";
  if (turn) return mayReroll ? "Pick dice to roll again, or a box." : "Pick a box to score.";
  if (move?.command.type === "Score")
    return `${setup.players[move.before.player]} scored in ${move.command.box}.`;
  return move?.command.type === "Reroll"
    ? `The dice were ${move.before.dice.join(" ")} before this roll.`
    : "";
}

export function Tray(scene: CardScene) {
  const { state, step, move, turn } = scene;
  const [picked, setPicked] = useState({ step, places: [] as number[] });
  const places = picked.step === step ? picked.places : [];
  const toggle = (place: number) => {
    const others = places.filter((each) => each !== place);
    setPicked({ step, places: places.includes(place) ? others : [...others, place].sort() });
  };

  const offers = (type: string) => turn?.ready === true && turn.commands().some((each) => each.type === type);
  const mayReroll = offers("Reroll");
  const roll: CardCommand = places.length > 0 ? { type: "Reroll", places } : { type: "Roll" };
  const markOf = (place: number) => {
    if (places.includes(place)) return "roll";
    return move?.command.type === "Reroll" && !move.command.places.includes(place) ? "kept" : "";
  };
  const isBetweenTurns = !turn && move?.command.type === "Score";
  return (
    <div class="tray">
      <ul class="hand" aria-label="Dice">
        {diceOnShow(scene).map((face, place) => {
          const mark = markOf(place);
          const label = face > 0 ? `Die ${place + 1} shows ${face}` : `Die ${place + 1} is not rolled`;
          return (
            <li key={place} class={mark && `marked-${mark}`}>
              {mayReroll ? (
                <button
                  type="button"
                  aria-label={label}
                  aria-pressed={mark === "roll"}
                  onClick={() => toggle(place)}
                >
                  <Die face={face || undefined} />
                </button>
              ) : (
                <Die face={face || undefined} label={label} />
              )}
              <span>{mark}</span>
            </li>
          );
        })}
      </ul>
      {turn && (
        // A `disabled` button would drop the keyboard's focus.
        <button
          type="button"
          class="primary roll"
          aria-disabled={!offers(roll.type)}
          onClick={() => offers(roll.type) && turn.play(roll)}
        >
          Roll
        </button>
      )}
      <p>
        {caption(scene, mayReroll)}{" "}
        {!state.over && !isBetweenTurns && <b>{counted(Math.max(0, state.rollsLeft), "roll")} left</b>}
      </p>
    </div>
  );
}
