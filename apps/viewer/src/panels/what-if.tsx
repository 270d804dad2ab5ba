import {
  type Command,
  type DiceNeed,
  diceFor,
  freshSeed,
  type Game,
  InputError,
  isRefusal,
  Match,
  messageOf,
  offeredCommands,
  recorded,
  seededDice,
  spelledOut,
  typedFaces,
} from "@dicetrace/engine";
import { headerFor } from "@dicetrace/log";
import { useState } from "preact/hooks";
import { bound } from "../forms/bound.ts";
import { useForm } from "../model/drafts.ts";
import { failuresHere } from "../model/scene.ts";
import type { GameProps } from "../shell/props.ts";
import { OtherRules } from "./other-rules.tsx";

function facesTitle({ count, next }: DiceNeed): string {
  if (next) return "Faces of all its dice, in order";
  return count === 1 ? "Face of the die" : `Faces of ${count} dice`;
}

/** Plays the move numbered `seq` another way, in a copy of the game. */
function OtherMove({ viewer, game, rules, seq }: GameProps & { rules: Game; seq: number }) {
  const { playback, view, log } = game;
  const { setup, moves } = playback;
  const state = playback.stateBefore(seq);
  const form = useForm(`what if ${game.address} ${seq}`);
  const [problem, setProblem] = useState<string>();

  const labelOf = (command: Command) => game.labelOf(seq, command, state);
  const allowed = state.over ? [] : offeredCommands(rules, state, setup);
  const original = moves[seq - 1]?.command;
  const isOriginal = (command: Command) => original && spelledOut(command) === spelledOut(original);
  // Commands that a view calls the same are the same to a player. A game's own labels may just be too short.
  const keyOf = view?.label ? labelOf : spelledOut;
  const commands = new Map(
    [...allowed, ...allowed.filter(isOriginal)].map((command) => [keyOf(command), command]),
  );
  const command = commands.get(form.draft.choice ?? "") ?? allowed.find(isOriginal) ?? allowed[0];
  if (!command) return <p>No move can be made here.</p>;
  const need = diceFor(rules, command, setup, state);
  // A phone's pad of digits has no minus and no space.
  const isDigits = !need.next && !need.values && need.sides < 10;
  const facesField = bound(form, "faces");

  const branch = () => {
    const isRandom = need.count === 0 || facesField.value.trim() === "";
    const faces = isRandom ? seededDice(freshSeed())(need, seq)! : typedFaces(facesField.value, need);
    if (typeof faces === "string") throw new InputError(`${faces}.`);
    const move = new Match(rules, setup, { state, moves: seq - 1 }).play(command, faces);
    if (isRefusal(move)) throw new InputError(move.message);
    const header = headerFor(rules, setup, playback.header.seed ?? freshSeed());
    viewer.start(
      { header, moves: [...moves.slice(0, seq - 1), recorded(move)] },
      "Branch",
      `Branch of ${log.name} at move ${seq}`,
    );
  };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    try {
      branch();
    } catch (error) {
      setProblem(messageOf(error));
    }
  };

  return (
    <form onSubmit={submit}>
      <h2>
        …move {seq} had gone another way? <span class="faint">{view?.situation?.(state)}</span>
      </h2>
      <div class="row">
        {commands.size > 1 && (
          <label class="field grow">
            Choice
            <select {...bound(form, "choice", keyOf(command))}>
              {[...commands].map(([key, each]) => (
                <option key={key} value={key}>
                  {labelOf(each)}
                </option>
              ))}
            </select>
          </label>
        )}
        {need.count > 0 && (
          <label class="field grow">
            {facesTitle(need)}
            <input
              {...facesField}
              inputMode={isDigits ? "numeric" : "text"}
              autocomplete="off"
              placeholder="at random"
            />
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

export function WhatIf(props: GameProps) {
  const { game, scene } = props;
  const { checker, playback } = game;
  if (!playback.game) return null;
  // Where a failure has cut the log short, the move to try again is the one that is missing.
  const isAtCut = failuresHere(game).some(({ seq }) => seq > playback.moves.length);
  const wanted = isAtCut ? playback.moves.length + 1 : (scene.move?.seq ?? 1);
  const seq = Math.min(wanted, checker.agreeing + 1);
  return (
    <>
      {seq < wanted && (
        <p class="notice">The log left the rules at move {seq}, so a branch begins there at the latest.</p>
      )}
      <OtherMove key={seq} {...props} rules={playback.game} seq={seq} />
      <OtherRules {...props} rules={playback.game} />
    </>
  );
}
