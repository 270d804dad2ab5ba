import { Graph, layout } from "@dagrejs/dagre";
import type { Chart, ChartState } from "@dicetrace/engine";

export type Point = { x: number; y: number };
/** Around its centre. */
type Box = Point & { width: number; height: number };

const CHAR_WIDTH = 7.25;
export const LINE_HEIGHT = 15;
const LOOP = 22;
const MARGIN = 12;

/** All the arrows between two states, drawn as one line with a label for each. */
interface Bundle {
  from: string;
  to: string;
  arrows: { index: number; label: string }[];
}

export interface ChartLayout {
  width: number;
  height: number;
  states: (ChartState & Box)[];
  /** A frame around each state that has others in it, and around those. */
  frames: (Box & { id: string })[];
  lines: (Bundle & { path: string; label: Point })[];
}

function labelOf({ arrows }: Chart, index: number): string {
  const { from, label } = arrows[index]!;
  const guarded = label ? `${label} [` : "[";
  const isLastResort =
    !label.includes("[") &&
    arrows.slice(0, index).some((other) => other.from === from && other.label.startsWith(guarded));
  return isLastResort ? `${label} [else]`.trim() : label || "always";
}

function bundlesOf(chart: Chart): Bundle[] {
  const bundles = new Map<string, Bundle>();
  for (const [index, { from, to }] of chart.arrows.entries()) {
    const bundle = bundles.get(`${from} ${to}`) ?? { from, to, arrows: [] };
    bundle.arrows.push({ index, label: labelOf(chart, index) });
    bundles.set(`${from} ${to}`, bundle);
  }
  return [...bundles.values()];
}

const sizeOf = ({ arrows }: Bundle) => ({
  width: CHAR_WIDTH * Math.max(...arrows.map(({ label }) => label.length)) + 4,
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

const frameOf = (id: string) => `frame of ${id}`;

/** Dagre cannot end an arrow on a frame. So a state with others in it is drawn too, as the first in its frame. */
function graphOf({ states }: Chart, bundles: readonly Bundle[]): Graph {
  const graph = new Graph({ compound: true });
  graph.setGraph({ nodesep: 10, edgesep: 2, ranksep: 16, marginx: MARGIN, marginy: 8 });
  for (const { id, name, parent, initial } of states) {
    graph.setNode(id, { width: 8 * name.length + 22, height: 28 });
    const hasChildren = states.some((state) => state.parent === id);
    if (hasChildren) graph.setNode(frameOf(id), {}).setParent(id, frameOf(id));
    if (parent) graph.setParent(hasChildren ? frameOf(id) : id, frameOf(parent));
    if (parent && initial) graph.setEdge(parent, id, {});
  }
  for (const bundle of bundles) graph.setEdge(bundle.from, bundle.to, { ...sizeOf(bundle), labelpos: "c" });
  return graph;
}

export function layOut(chart: Chart): ChartLayout {
  const bundles = bundlesOf(chart);
  const graph = graphOf(chart, bundles);
  layout(graph);
  const boxOf = (id: string) => graph.node(id) as Box;
  const lines = bundles.map((bundle) => {
    const edge = graph.edge(bundle.from, bundle.to) as Point & { points: Point[] };
    const shape =
      bundle.from === bundle.to
        ? loopAt(boxOf(bundle.from), sizeOf(bundle))
        : { path: curveThrough(edge.points), label: edge };
    return { ...bundle, ...shape };
  });
  const { width, height } = graph.graph() as Box;
  return {
    width: Math.max(width, ...lines.map((line) => line.label.x + sizeOf(line).width / 2)),
    height: height + 8,
    states: chart.states.map((state) => ({ ...boxOf(state.id), ...state })),
    frames: chart.states
      .filter(({ id }) => graph.hasNode(frameOf(id)))
      .map(({ id }) => ({ ...boxOf(frameOf(id)), id })),
    lines,
  };
}
