import { counted, type GameEvent } from "@dicetrace/engine";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Recording } from "../model/recording.ts";
import type { PanelProps } from "./panels.tsx";

function stepsWhere({ moves }: Recording, test: (event: GameEvent) => boolean): number[] {
  const steps: number[] = [];
  let step = 0;
  for (const { events } of moves) {
    for (const event of events) {
      step++;
      if (test(event)) steps.push(step);
    }
  }
  return steps;
}

/** A target is `type:NAME`, `player:SEAT` or `case:NAME`. */
function stepsOf(recording: Recording, target: string): number[] {
  const name = target.slice(target.indexOf(":") + 1);
  if (target.startsWith("case:"))
    return (recording.cases.get(name) ?? []).map((seq) => recording.timeline.stepAfter(seq));
  if (target.startsWith("type:")) return stepsWhere(recording, (event) => event.type === name);
  return stepsWhere(
    recording,
    (event) => "player" in event && String(event.player) === name && event.type !== "TurnPassed",
  );
}

export function GoTo({ viewer, scene: { recording, setup, step } }: PanelProps) {
  const { moves, checking } = recording;
  const types = useMemo(() => {
    const found = new Set<string>();
    for (const { events } of moves) for (const { type } of events) found.add(type);
    return [...found].slice(0, 100).sort();
  }, [moves, moves.length]);
  const [chosen, choose] = useState<string>();
  const target = chosen ?? (types[0] ? `type:${types[0]}` : "player:0");
  const steps = useMemo(() => stepsOf(recording, target), [recording, target, moves.length, checking]);
  useEffect(() => {
    viewer.set({ marks: steps });
    return () => viewer.set({ marks: [] });
  }, [viewer, steps]);

  const [previous, next] = [steps.findLast((each) => each < step), steps.find((each) => each > step)];
  const group = (label: string, options: [value: string, text: string][]) =>
    options.length > 0 && (
      <optgroup label={label}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </optgroup>
    );
  return (
    <>
      <div class="row">
        <select
          class="grow"
          aria-label="What to look for"
          value={target}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {group(
            "Events",
            types.map((type) => [`type:${type}`, type]),
          )}
          {group(
            "Players",
            setup.players.map((name, seat) => [`player:${seat}`, name]),
          )}
          {group(
            "Edge cases",
            [...recording.cases.keys()].sort().map((name) => [`case:${name}`, name]),
          )}
        </select>
        <button type="button" disabled={previous === undefined} onClick={() => viewer.seek(previous!)}>
          Previous
        </button>
        <button type="button" disabled={next === undefined} onClick={() => viewer.seek(next!)}>
          Next
        </button>
      </div>
      <p class="faint">{counted(steps.length, "step")} in this game, marked on the slider.</p>
    </>
  );
}
