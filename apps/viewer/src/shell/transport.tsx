import { useMemo } from "preact/hooks";
import type { Marks } from "../model/marks.ts";
import { Icon, type IconName } from "./icon.tsx";
import { MarkStrip } from "./marks.tsx";
import type { GameProps } from "./props.ts";

const TICK_PLACES = 400;

export function Transport({ game: { cursor, playback }, marks }: GameProps & { marks: Marks }) {
  const { step, found, playing } = cursor;
  const { steps } = playback.timeline;
  const ticks = useMemo(() => {
    const places = new Set(found.map((each) => Math.round((TICK_PLACES * each) / Math.max(1, steps))));
    return Array.from(places, (x) => `M${x} 0v8`).join("");
  }, [found, steps]);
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
        <MarkStrip marks={marks} steps={steps} onSeek={(marked) => cursor.seek(marked)} />
        <svg class="found" viewBox={`0 0 ${TICK_PLACES} 8`} preserveAspectRatio="none" aria-hidden="true">
          <path class="marks" d={ticks} />
        </svg>
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={steps}
          value={step}
          onInput={(event) => cursor.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="buttons">
        {button("first", "First", () => cursor.seek(0))}
        {button("back", "Back", () => cursor.seek(cursor.step - 1))}
        {button(playing ? "pause" : "play", playing ? "Pause" : "Play", () => cursor.togglePlaying())}
        {button("forward", "Forward", () => cursor.seek(cursor.step + 1))}
        {button("last", "Last", () => cursor.seek(Infinity))}
      </div>
    </div>
  );
}
