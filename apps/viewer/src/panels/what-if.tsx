import { freshSeed, isRefusal, Match, recorded, seededDice, typedFaces } from "@dicetrace/engine";
import { headerFor } from "@dicetrace/log";
import { useState } from "preact/hooks";
import type { GameView } from "../games/view.ts";
import { OtherRules } from "./other-rules.tsx";
import type { PanelProps } from "./panels.tsx";

type Props = PanelProps & { view: GameView };

/** Plays the move numbered `seq` another way, in a copy of the game. */
function OtherMove({ viewer, scene: { recording, setup }, view, seq }: Props & { seq: number }) {
  const { game } = view;
  const state = recording.stateBefore(seq);
  const original = recording.moves[seq - 1];
  const allowed = state.over ? [] : game.commands(state, setup);
  const commands = new Map(allowed.map((command) => [view.label(command, state), command]));
  const [label, setLabel] = useState(original && view.label(original.command, state));
  const [problem, setProblem] = useState<string>();
  const command = commands.get(label!) ?? allowed[0];
  if (!command) return <p>No move can be made here.</p>;
  const need = game.dice(command, setup, state);

  const branch = (event: SubmitEvent) => {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget as HTMLFormElement).get("faces") ?? "");
    const faces = text.trim() === "" ? seededDice(freshSeed())(need, seq)! : typedFaces(text, need);
    if (typeof faces === "string") return setProblem(`${faces}.`);
    const move = new Match(game, setup, { state, moves: seq - 1 }).play(command, faces);
    if (isRefusal(move)) return setProblem(move.message);
    const header = headerFor(game, setup, recording.header.seed ?? freshSeed());
    viewer.start(`Branch at move ${seq}`, {
      header,
      moves: [...recording.moves.slice(0, seq - 1), recorded(move)],
    });
  };

  return (
    <form onSubmit={branch}>
      <h2>…move {seq} had gone another way?</h2>
      <div class="row">
        {commands.size > 1 && (
          <label class="field grow">
            Choice
            <select
              value={view.label(command, state)}
              onChange={(event) => setLabel(event.currentTarget.value)}
            >
              {[...commands.keys()].map((each) => (
                <option key={each}>{each}</option>
              ))}
            </select>
          </label>
        )}
        {need.count > 0 && (
          <label class="field grow">
            {need.count === 1 ? "Face of the die" : `Faces of ${need.count} dice`}
            <input name="faces" inputMode="numeric" autocomplete="off" placeholder="at random" />
          </label>
        )}
        <button type="submit">Branch</button>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

export function WhatIf(props: Props) {
  const { recording, move } = props.scene;
  // Where a fault has cut the log short, the move to try again is the one that is missing.
  const atCut =
    recording.fault?.seq === recording.moves.length + 1 && props.scene.step === recording.timeline.steps;
  const seq = (move?.seq ?? 0) + Number(atCut || !move);
  return (
    <>
      <OtherMove key={seq} {...props} seq={seq} />
      <OtherRules {...props} />
    </>
  );
}
