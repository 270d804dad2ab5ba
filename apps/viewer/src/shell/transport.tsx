import { useMemo } from "preact/hooks";
import { Icon, type IconName } from "./icon.tsx";
import type { GameProps } from "./props.ts";

const MARK_PLACES = 400;

export function Transport({ game: { cursor, playback, failures, log } }: GameProps) {
  const { step, marks, playing } = cursor;
  const { steps } = playback.timeline;
  const ticksAt = (marked: readonly number[]) => {
    const places = new Set(marked.map((each) => Math.round((MARK_PLACES * each) / Math.max(1, steps))));
    return Array.from(places, (x) => `M${x} 0v8`).join("");
  };
  const ticks = useMemo(() => ticksAt(marks), [marks, steps]);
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
          {log.changedAt !== undefined && (
            <path class="change-mark" d={ticksAt([playback.tellingStep(log.changedAt)])} />
          )}
          {failures.length > 0 && (
            <path class="fault-mark" d={ticksAt(failures.map(({ seq }) => playback.tellingStep(seq)))} />
          )}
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
