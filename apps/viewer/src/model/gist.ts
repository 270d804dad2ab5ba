import { type Move, spelledOut } from "@dicetrace/engine";
import type { Gist } from "@dicetrace/ui";
import type { OpenGame } from "./open-game.ts";

/** A row shows these by its dice, by the next row's name and by a mark. */
const SHOWN_OTHERWISE = ["Rolled", "TurnPassed", "Won"];

/** A move in short. Unless the game's view says, that is where a throw led in the end, or what a choice did first. */
export function gistOf(game: OpenGame, move: Move): Gist {
  const { playback, view } = game;
  const { narrator, timeline, setup } = playback;
  const { seq, faces, events, command } = move;
  // Finding a state takes a replay, which a seek would pay for in every row.
  const lazy = {
    ...move,
    get before() {
      return playback.stateBefore(seq);
    },
  };
  if (view?.gist && !narrator.drawing) return view.gist(lazy);

  const telling = events.filter(({ type }) => !SHOWN_OTHERWISE.includes(type));
  const event = telling.at(faces.length > 0 ? -1 : 0);
  const choice = faces.length > 0 && command.type === "Roll" ? "" : game.labelOf(seq, command, lazy.before);
  // A label tells a choice better than a list of what a reducer changed.
  const isToldByLabel = event?.type === "Changed" && faces.length === 0 && choice !== spelledOut(command);
  if (!event || isToldByLabel) return { dice: faces, text: choice };

  const sentence = narrator.sentence(event, timeline.stepAfter(seq - 1) + events.indexOf(event) + 1);
  const name = setup.players[playback.moverOf(seq)] ?? "";
  const subject = [`${name} `, `${name}: `, `${name}'s `].find((start) => sentence.startsWith(start));
  const outcome = sentence.slice(subject?.length);
  // What a reducer changed does not tell which command it was.
  return { dice: faces, text: event.type === "Changed" && choice ? `${choice} · ${outcome}` : outcome };
}
