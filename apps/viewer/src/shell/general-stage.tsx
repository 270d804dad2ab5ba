import { messageOf } from "@dicetrace/engine";
import { DiceRow, Players } from "@dicetrace/ui";
import { useState } from "preact/hooks";
import { Fields } from "./fields.tsx";
import type { GameProps } from "./props.ts";
import { StateCard } from "./state-card.tsx";

const MOST_PLAYERS_SHOWN = 100;

function orProblem<T>(problems: string[], ask: () => T): T | undefined {
  try {
    return ask();
  } catch (error) {
    problems.push(messageOf(error));
    return undefined;
  }
}

/** In an image, nothing of an SVG can run or load. It needs the namespace that HTML lets one leave out. */
function imageOf(svg: string | undefined): string | undefined {
  if (svg === undefined) return undefined;
  const whole = String(svg)
    .trim()
    .replace(/<svg(?![^>]*\sxmlns=)/, '<svg xmlns="http://www.w3.org/2000/svg"');
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(whole)}`;
}

/** Shows a game that has no view: by its drawing, else by its state, else by its raw events. */
export function GeneralStage(props: GameProps) {
  const { playback } = props.game;
  const { setup, state, step, move, faces, turn } = props.scene;
  const { narrator, moves } = playback;
  const [brokenImage, setBrokenImage] = useState<string>();
  const problems: string[] = [];
  const scores = orProblem(problems, () => narrator.scores(state, step));
  const commands = turn && orProblem(problems, turn.commands);
  const image = orProblem(problems, () => imageOf(narrator.drawing?.(state, step)));
  if (image && image === brokenImage)
    problems.push("The game's draw function gave something that is not well-formed SVG.");

  const rawEvents = (move?.events ?? []).map(({ type, ...rest }) => [type, rest] as const);
  const rules = Object.entries(setup.rules ?? {})
    .map(([name, value]) => `${name}=${value}`)
    .join(", ");
  return (
    <div class="general">
      <div class="stage-bar">
        <Players names={setup.players.slice(0, MOST_PLAYERS_SHOWN)} state={state} figures={scores} />
        <DiceRow faces={faces} />
      </div>
      {turn && (
        <div class="row commands">
          {commands?.map((command, index) => (
            <button key={index} type="button" class="primary roll" onClick={() => turn.play(command)}>
              {props.game.labelOf(moves.length + 1, command, playback.stateBefore(Infinity))}
            </button>
          ))}
        </div>
      )}
      {problems.map((problem) => (
        <p key={problem} class="problem" role="alert">
          {problem}
        </p>
      ))}
      {image && image !== brokenImage ? (
        <img
          class="drawing"
          src={image}
          alt={`The board of ${narrator.title}`}
          decoding="sync"
          onError={() => setBrokenImage(image)}
        />
      ) : narrator.knowsRules ? (
        <StateCard {...props} />
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a large state scrolls, and keys must reach it
        <div class="card state" tabIndex={0}>
          <h2>Raw events of this move</h2>
          <Fields fields={rawEvents} />
        </div>
      )}
      {rules && <p class="faint house-rules">House rules: {rules}</p>}
    </div>
  );
}
