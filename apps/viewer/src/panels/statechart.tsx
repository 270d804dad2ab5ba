import type { Chart, Trace } from "@dicetrace/engine";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { failuresHere } from "../model/scene.ts";
import type { GameProps } from "../shell/props.ts";
import { LINE_HEIGHT, layOut } from "./chart-layout.ts";
import { DepartureNote } from "./departure-note.tsx";
import { Guards } from "./guards.tsx";
import { Arrow } from "./path.tsx";

/** A chart that would have to shrink more than this to fit is scrolled instead, so that it can be read. */
const SMALLEST_SCALE = 0.7;

const centred = ({ width, height }: { width: number; height: number }, inset = 0) => ({
  x: inset - width / 2,
  y: inset - height / 2,
  width: width - 2 * inset,
  height: height - 2 * inset,
});

function visitedStates({ arrows }: Chart, path: readonly number[]): string[] {
  const visited: string[] = [];
  for (const { from, to } of path.flatMap((index) => arrows[index] ?? [])) {
    if (visited.at(-1) !== from) visited.push(from);
    visited.push(to);
  }
  return visited;
}

interface DiagramProps {
  chart: Chart;
  trace: Trace;
  untaken: readonly number[];
}

function Diagram({ chart, trace: { path, guards }, untaken }: DiagramProps) {
  const { width, height, states, frames, lines } = useMemo(() => layOut(chart), [chart]);
  const visited = visitedStates(chart, path);
  const labelClass = (index: number) => {
    if (path.includes(index)) return "label lit";
    if (untaken.includes(index)) return "label untaken";
    return guards.some(({ arrow }) => arrow === index) ? "label asked" : "label";
  };
  const lineClass = (arrows: readonly { index: number }[]) => {
    if (arrows.some(({ index }) => path.includes(index))) return "arrow lit";
    return arrows.every(({ index }) => untaken.includes(index)) ? "arrow untaken" : "arrow";
  };
  return (
    <svg
      class="statechart"
      viewBox={`0 0 ${width} ${height}`}
      style={{ "--width": `${width}px`, "--height": `${height}px`, "--least": SMALLEST_SCALE }}
      role="img"
      aria-label="The machine that decides each move"
    >
      <defs>
        {["arrow", "arrow-lit"].map((id) => (
          <marker
            key={id}
            id={id}
            viewBox="0 0 8 8"
            refX="7"
            refY="4"
            markerWidth="8"
            markerHeight="8"
            markerUnits="userSpaceOnUse"
            orient="auto"
          >
            <path d="M0 0L8 4 0 8z" />
          </marker>
        ))}
      </defs>
      {frames.map((frame) => (
        <rect
          key={frame.id}
          class="around"
          transform={`translate(${frame.x} ${frame.y})`}
          {...centred(frame)}
          rx="12"
        />
      ))}
      {lines.map((line) => (
        <path key={line.path} d={line.path} class={lineClass(line.arrows)} />
      ))}
      {lines.flatMap(({ arrows, label: { x, y } }) =>
        arrows.map(({ index, label }, row) => (
          <text
            key={index}
            class={labelClass(index)}
            x={x}
            y={y + LINE_HEIGHT * (row - (arrows.length - 1) / 2)}
          >
            {label}
          </text>
        )),
      )}
      {states.map((state) => (
        <g
          key={state.id}
          class={visited.includes(state.id) ? "state lit" : "state"}
          transform={`translate(${state.x} ${state.y})`}
        >
          <rect {...centred(state)} rx="9" />
          {state.final && <rect {...centred(state, 3)} rx="6" />}
          {state.initial && <circle cx={-state.width / 2 - 7} r="4" />}
          <text>{state.name}</text>
        </g>
      ))}
    </svg>
  );
}

/** Centres a chart that is larger than its room on the path that was taken. */
function bringPathIntoView(room: HTMLElement | null): void {
  const parts = Array.from(room?.querySelectorAll(".lit") ?? [], (part) => part.getBoundingClientRect());
  if (!room || parts.length === 0) return;
  const { x, y, width, height } = room.getBoundingClientRect();
  const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
  room.scrollLeft += middle(parts.flatMap(({ left, right }) => [left, right])) - (x + width / 2);
  room.scrollTop += middle(parts.flatMap(({ top, bottom }) => [top, bottom])) - (y + height / 2);
}

/** The move whose path to show: one that failed before it could be recorded, or else the one on show. */
function tracedMove({ game, scene: { move } }: GameProps): { seq: number; trace: Trace } | undefined {
  const { narrator, moves } = game.playback;
  const { seq, before, attempt, guards } =
    failuresHere(game).find((failure) => failure.seq > moves.length) ?? {};
  if (seq && before && attempt)
    return {
      seq,
      trace: narrator.trace?.(seq, before, attempt) ?? { path: [], legs: [], guards: guards ?? [] },
    };
  const trace = move && narrator.trace?.(move.seq, move.before, move);
  return trace && { seq: move.seq, trace };
}

/** The game's own machine, with the path of the current move lit. */
export function Statechart(props: GameProps) {
  const { viewer, game } = props;
  const check = viewer.dev?.check;
  const coverage =
    check?.outcome === "passed" && check.coverage.game === game.playback.header.game
      ? check.coverage
      : undefined;
  const { chart } = game.playback.narrator;
  const traced = tracedMove(props);
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => bringPathIntoView(scroller.current), [traced?.seq]);
  if (!chart) return null;
  const trace = traced?.trace ?? { path: [], legs: [], guards: [] };
  const names = visitedStates(chart, trace.path).map(
    (id) => chart.states.find((state) => state.id === id)?.name,
  );
  const route = names.filter((name, index) => name !== names[index - 1]).join(" → ");
  return (
    <div class="chart-panel">
      {traced && <DepartureNote game={game} seq={traced.seq} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a large chart scrolls, and keys must reach it */}
      <div ref={scroller} class="chart-room" tabIndex={0}>
        <Diagram chart={chart} trace={trace} untaken={coverage?.untaken ?? []} />
      </div>
      <p class="faint">
        {traced
          ? `Move ${traced.seq}: ${route || "no arrow is taken"}`
          : "Step forward to see the path of a move."}
      </p>
      {traced && <Guards {...props} guards={trace.guards} />}
      {coverage && coverage.untaken.length > 0 && (
        <section class="path" aria-label="Untaken transitions">
          <p class="faint">
            The check took none of these, which are marked in the chart.{" "}
            {coverage.proven
              ? "It is proven that no game of the searched setup does."
              : "That is no proof: a longer search may."}
          </p>
          {coverage.untaken.map((index) => (
            <Arrow key={index} {...props} index={index} />
          ))}
        </section>
      )}
    </div>
  );
}
