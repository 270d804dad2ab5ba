import { Graph, layout } from "@dagrejs/dagre";
import type { Chart } from "@dicetrace/engine";
import { useMemo } from "preact/hooks";
import type { Scene } from "../games/view.ts";

type Point = { x: number; y: number };
type Box = Point & { width: number; height: number };

const CHAR_WIDTH = 6.6;
const LINE_HEIGHT = 15;
const LOOP = 26;

/** All the arrows between two states, drawn as one line with a label for each. */
interface Bundle {
  from: string;
  to: string;
  arrows: { index: number; label: string }[];
}

function bundlesOf({ arrows }: Chart): Bundle[] {
  const bundles: Bundle[] = [];
  for (const [index, { from, to, label }] of arrows.entries()) {
    const bundle =
      bundles.find((each) => each.from === from && each.to === to) ??
      bundles[bundles.push({ from, to, arrows: [] }) - 1]!;
    const isLastResort = arrows.some(
      (other, at) => at < index && other.from === from && other.label.startsWith(label ? `${label} [` : "["),
    );
    bundle.arrows.push({
      index,
      label: isLastResort && !label.includes("[") ? `${label} [else]`.trim() : label || "always",
    });
  }
  return bundles;
}

const sizeOf = ({ arrows }: Bundle) => ({
  width: CHAR_WIDTH * Math.max(...arrows.map(({ label }) => label.length)) + 6,
  height: LINE_HEIGHT * arrows.length,
});

function curveThrough(points: Point[]): string {
  const bends = points.slice(1, -1).map((point, index) => {
    const next = points[index + 2]!;
    const end = index + 3 === points.length ? next : { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 };
    return `Q${point.x} ${point.y} ${end.x} ${end.y}`;
  });
  return `M${points[0]!.x} ${points[0]!.y}${bends.join("")}`;
}

/** A loop hangs on the right of its state, in the room that the layout kept for its label. */
function loopAt({ x, y, width }: Box, label: { width: number }): { path: string; label: Point } {
  const right = x + width / 2;
  return {
    path: `M${right} ${y - 8}c${LOOP} -16 ${LOOP} 32 0 16`,
    label: { x: right + LOOP + label.width / 2, y },
  };
}

function layOut(chart: Chart) {
  const graph = new Graph().setGraph({ nodesep: 18, edgesep: 14, ranksep: 34, marginx: 22, marginy: 12 });
  const bundles = bundlesOf(chart);
  for (const { id, name } of chart.states) graph.setNode(id, { width: 8 * name.length + 28, height: 32 });
  for (const bundle of bundles) graph.setEdge(bundle.from, bundle.to, { ...sizeOf(bundle), labelpos: "c" });
  layout(graph);
  const lines = bundles.map((bundle) => {
    const edge = graph.edge(bundle.from, bundle.to) as Point & { points: Point[] };
    const shape =
      bundle.from === bundle.to
        ? loopAt(graph.node(bundle.from) as Box, sizeOf(bundle))
        : { path: curveThrough(edge.points), label: edge };
    return { ...bundle, ...shape };
  });
  const { width, height } = graph.graph() as Box;
  return {
    width: Math.max(width, ...lines.map((line) => line.label.x + sizeOf(line).width / 2)),
    height: height + 8,
    states: chart.states.map((state) => ({ ...state, ...(graph.node(state.id) as Box) })),
    lines,
  };
}

/** The game's own machine, with the path of the current move lit. */
export function Statechart({ scene: { recording, move }, chart }: { scene: Scene; chart: Chart }) {
  const { width, height, states, lines } = useMemo(() => layOut(chart), [chart]);
  const path = useMemo(
    () => (move && recording.narrator.path?.(move, recording.stateBefore(move.seq))) ?? [],
    [recording, move],
  );
  const taken = path.map((index) => chart.arrows[index]!);
  const visited = taken.length > 0 ? [taken[0]!.from, ...taken.map(({ to }) => to)] : [];
  const told = visited.map((id) => chart.states.find((state) => state.id === id)?.name).join(" → ");
  const lit = (on: boolean) => (on ? "lit" : undefined);
  return (
    <>
      <svg
        class="statechart"
        viewBox={`0 0 ${width} ${height}`}
        style={{ maxWidth: `${width * 1.15}px` }}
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
              markerWidth="9"
              markerHeight="9"
              markerUnits="userSpaceOnUse"
              orient="auto"
            >
              <path d="M0 0L8 4 0 8z" />
            </marker>
          ))}
        </defs>
        {lines.map((line) => (
          <path
            key={line.path}
            d={line.path}
            class={line.arrows.some(({ index }) => path.includes(index)) ? "arrow lit" : "arrow"}
          />
        ))}
        {lines.flatMap(({ arrows, label: { x, y } }) =>
          arrows.map(({ index, label }, row) => (
            <text
              key={index}
              class={path.includes(index) ? "label lit" : "label"}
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
            class={`state ${lit(visited.includes(state.id)) ?? ""}`}
            transform={`translate(${state.x} ${state.y})`}
          >
            <rect
              x={-state.width / 2}
              y={-state.height / 2}
              width={state.width}
              height={state.height}
              rx="9"
            />
            {state.final && (
              <rect
                x={3 - state.width / 2}
                y={3 - state.height / 2}
                width={state.width - 6}
                height={state.height - 6}
                rx="6"
              />
            )}
            {state.initial && <circle cx={-state.width / 2 - 9} r="4" />}
            <text>{state.name}</text>
          </g>
        ))}
      </svg>
      <p class="faint">
        {move
          ? `Move ${move.seq}: ${told || "the machine refuses it"}`
          : "Step forward to see the path of a move."}
      </p>
    </>
  );
}
