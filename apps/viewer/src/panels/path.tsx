import type { Leg, RunAction } from "@dicetrace/engine";
import type { GameProps } from "../shell/props.ts";
import { At } from "./at.tsx";

/** One of the chart's transitions, in words. */
export function Arrow({ index, ...props }: GameProps & { index: number }) {
  const { arrows = [], states = [] } = props.game.playback.narrator.chart ?? {};
  const { from, to, label, stays } = arrows[index] ?? {};
  const nameOf = (id?: string) => states.find((state) => state.id === id)?.name;
  return (
    <div>
      {stays ? nameOf(from) : `${nameOf(from)} → ${nameOf(to)}`}
      {label && `: ${label}`} <At {...props} part={(places) => places.arrows[index]} />
    </div>
  );
}

export function Action({ action: { name }, ...props }: GameProps & { action: RunAction }) {
  return (
    <>
      <b>{name ?? "an action without a name"}</b>{" "}
      {name !== undefined && <At {...props} part={({ actions }) => actions[name]} />}
    </>
  );
}

export const emits = ({ emitted }: RunAction, event: number | undefined): boolean =>
  emitted.some(({ index }) => index === event);

/** The transitions of a move, each with its actions and their events. `differs` is the index of an event to mark. */
export function Path({ legs, differs, ...props }: GameProps & { legs: readonly Leg[]; differs?: number }) {
  if (legs.length === 0) return <p class="faint">No transition was taken.</p>;
  return (
    <ol class="path" aria-label="Path of the move">
      {legs.map(({ arrows, actions }, leg) => (
        <li key={leg}>
          {arrows.map((index) => (
            <Arrow key={index} {...props} index={index} />
          ))}
          {actions.map((action, index) => (
            <div key={index} class={emits(action, differs) ? "action differs" : "action"}>
              <Action {...props} action={action} />
              {action.emitted.length > 0 && `emits ${action.emitted.map(({ type }) => type).join(", ")}`}
              {emits(action, differs) && " ← first difference"}
            </div>
          ))}
        </li>
      ))}
    </ol>
  );
}
