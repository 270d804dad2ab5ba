import { useMemo } from "preact/hooks";
import type { Recording } from "../model/recording.ts";
import type { Viewer } from "../model/viewer.ts";
import { Icon, type IconName } from "./icon.tsx";

const MARK_PLACES = 400;

export function Transport({ viewer, recording }: { viewer: Viewer; recording: Recording }) {
  const { step, timeline, fault } = recording;
  const { steps } = timeline;
  const { marks, playing } = viewer;
  const placeOf = (at: number) => Math.round((MARK_PLACES * at) / Math.max(1, steps));
  const ticks = useMemo(
    () => [...new Set(marks.map(placeOf))].map((x) => `M${x} 0v8`).join(""),
    [marks, steps],
  );
  const button = (name: IconName, label: string, onClick: () => void) => (
    <button
      type="button"
      class={name === "play" || name === "pause" ? "primary" : undefined}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={name} />
    </button>
  );
  return (
    <div class="transport">
      <div class="slider">
        <svg viewBox={`0 0 ${MARK_PLACES} 8`} preserveAspectRatio="none" aria-hidden="true">
          <path class="marks" d={ticks} />
          {fault && <path class="fault-mark" d={`M${placeOf(timeline.stepAfter(fault.seq))} 0v8`} />}
        </svg>
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={steps}
          value={step}
          onInput={(event) => viewer.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="buttons">
        {button("first", "First", () => viewer.seek(0))}
        {button("back", "Back", () => viewer.seek(recording.step - 1))}
        {button(playing ? "pause" : "play", playing ? "Pause" : "Play", () => viewer.togglePlaying())}
        {button("forward", "Forward", () => viewer.seek(recording.step + 1))}
        {button("last", "Last", () => viewer.seek(Infinity))}
      </div>
    </div>
  );
}
