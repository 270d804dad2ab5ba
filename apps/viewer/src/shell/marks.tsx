import type { Mark } from "@dicetrace/ui";
import { useMemo } from "preact/hooks";
import type { Marks, PlacedMark } from "../model/marks.ts";

/** Each stands about its middle, within 12 by 12. Kinds differ by shape as well as by colour. */
const SHAPES: Record<Mark["kind"], string> = {
  up: "m0-5 5.5 10h-11z",
  down: "m0 5 5.5-10h-11z",
  capture: "m0-2 3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3-3-3 2-2z",
  bonus: "m0-6 1.8 3.8 4.2.6-3 2.9.7 4.2-3.7-2-3.7 2 .7-4.2-3-2.9 4.2-.6z",
  win: "m-5.5-4 3 3.5 2.5-4.5 2.5 4.5 3-3.5-1 8.5h-9z",
  mistake: "m0-5.5 5.5 5.5-5.5 5.5-5.5-5.5z",
  change: "m-4-4h8v8h-8z",
  fault: "m-2-6h4l-.5 7.5h-3zm.2 9h3.6v3h-3.6z",
  case: "m-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0z",
};

const lookOf = ({ kind, hue }: PlacedMark) =>
  hue === undefined ? { class: `mark ${kind}-mark` } : { class: "mark hued", style: { "--hue": hue } };

function Chip({ mark }: { mark: PlacedMark }) {
  return (
    <span {...lookOf(mark)}>
      {mark.kind !== "case" && (
        <svg viewBox="-6 -6 12 12" aria-hidden="true">
          <path d={`M0 0${SHAPES[mark.kind]}`} />
        </svg>
      )}
      <span>{mark.label}</span>
    </span>
  );
}

/** A row's marks. Those with a shape always show; other edge cases get the room that is left. */
export function Chips({ marks }: { marks: readonly PlacedMark[] }) {
  const chips = (wanted: (mark: Mark) => boolean) =>
    marks.filter(wanted).map((mark) => <Chip key={mark.label} mark={mark} />);
  return (
    <>
      <span class="chips spare">{chips(({ kind }) => kind === "case")}</span>
      <span class="chips">{chips(({ kind }) => kind !== "case")}</span>
    </>
  );
}

/** Marks closer than this share of the strip are drawn as one. */
const PLACES = 200;

const placeOf = (step: number, steps: number): number =>
  Math.round((PLACES * step) / Math.max(1, steps)) / PLACES;

/** Good luck runs above bad, so that neither hides the other. */
const UPPER_LANE: readonly Mark["kind"][] = ["up", "bonus", "win", "case"];

/** Where marks overlap, these lie on top of the others, and the last on top of all. */
const LAYERS: readonly Mark["kind"][] = ["bonus", "up", "capture", "down", "mistake", "change", "fault"];

/** The marks along the slider. A click on one goes to its step. */
export function MarkStrip({
  marks,
  steps,
  onSeek,
}: {
  marks: Marks;
  steps: number;
  onSeek(step: number): void;
}) {
  return useMemo(() => {
    const all = [...marks.values()].flat();
    const keyed = all.map((mark) => [`${mark.kind} ${mark.hue} ${placeOf(mark.step, steps)}`, mark] as const);
    const layerOf = ({ kind }: Mark) => LAYERS.indexOf(kind);
    const drawn = [...new Map(keyed).values()].sort((a, b) => layerOf(a) - layerOf(b));
    return (
      <svg class="mark-strip" aria-hidden="true">
        {drawn.map((mark, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: keys reach the same moves in the list, and by Go to
          <svg
            key={index}
            x={`${100 * placeOf(mark.step, steps)}%`}
            y={UPPER_LANE.includes(mark.kind) ? 6 : 17}
            onClick={() => onSeek(mark.step)}
          >
            <title>{mark.label}</title>
            <path {...lookOf(mark)} d={`M0 0${SHAPES[mark.kind]}`} />
          </svg>
        ))}
      </svg>
    );
  }, [marks, steps]);
}
