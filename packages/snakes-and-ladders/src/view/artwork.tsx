import type { Board } from "../types.ts";
import { type Area, CELL, contains, type Grid, type Point, spine } from "./geometry.ts";

const SKINS = 4;

const degrees = (from: Point, to: Point) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
const listed = (points: Point[]) => points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

function Ladder({ foot, top }: { foot: Point; top: Point }) {
  const length = Math.hypot(top.x - foot.x, top.y - foot.y);
  const rails = `M6-14H${length - 6}M6 14H${length - 6}`;
  return (
    <g class="ladder" transform={`translate(${foot.x} ${foot.y}) rotate(${degrees(foot, top)})`}>
      <path class="rungs" d={`M16 0H${length - 12}`} />
      <path class="edge" d={rails} />
      <path class="rails" d={rails} />
    </g>
  );
}

function Snake({ head, tail, skin }: { head: Point; tail: Point; skin: number }) {
  const line = spine(head, tail);
  const side = (sign: number) =>
    line.map((point, index) => {
      const before = line[index - 1] ?? point;
      const after = line[index + 1] ?? point;
      const girth =
        (sign * 11 * Math.min(1, 0.06 + 2.2 * (1 - index / (line.length - 1)))) /
        Math.hypot(after.x - before.x, after.y - before.y);
      return { x: point.x - (after.y - before.y) * girth, y: point.y + (after.x - before.x) * girth };
    });
  return (
    <g class={`snake skin-${skin}`}>
      <polygon points={listed([...side(1), ...side(-1).reverse()])} />
      <polyline points={listed(line.slice(1, Math.floor(line.length * 0.8)))} />
      <g transform={`translate(${head.x} ${head.y}) rotate(${degrees(line[1]!, head)})`}>
        <path class="tongue" d="M18 0h11l6-5m-6 5l6 5" />
        <path class="head" d="M-14-10C-6-20 14-15 21-3v6C14 15-6 20-14 10" />
        <path class="eyes" d="M6-7h0M6 7h0" />
        <path class="pupils" d="M7-7h0M7 7h0" />
      </g>
    </g>
  );
}

/** Everything on the board that does not move, within `area`. */
export function Artwork({
  board,
  grid,
  area,
  start,
}: {
  board: Board;
  grid: Grid;
  area: Area;
  start: number;
}) {
  const squares = grid.squaresIn(area).map((square) => ({ square, ...grid.centre(square) }));
  const jumps = board.jumps
    .filter((jump) => !grid.isWindowed || jump.some((square) => contains(area, grid.centre(square))))
    .map(([from, to]) => ({ from, to, ends: [grid.centre(from), grid.centre(to)] as const }));
  const starts = new Map(jumps.map(({ from, to }) => [from, to]));
  const shadeOf = (square: number) => {
    if (square === board.size) return "goal";
    if (starts.has(square)) return starts.get(square)! > square ? "up" : "down";
    return square % 2 ? "odd" : "even";
  };
  return (
    <g>
      {squares.map(({ square, x, y }) => (
        <rect
          key={square}
          class={`square ${shadeOf(square)}`}
          x={x - CELL / 2 + 2}
          y={y - CELL / 2 + 2}
          width={CELL - 4}
          height={CELL - 4}
          rx="10"
        />
      ))}
      <g class={jumps.length > squares.length / 3 ? "jumps crowded" : "jumps"}>
        {jumps.map(({ from, to, ends }) => to > from && <Ladder key={from} foot={ends[0]} top={ends[1]} />)}
        {jumps.map(
          ({ from, to, ends }) =>
            to < from && <Snake key={from} head={ends[0]} tail={ends[1]} skin={(from + to) % SKINS} />,
        )}
      </g>
      {squares.map(({ square, x, y }) => (
        <text key={square} class="number" x={x - CELL / 2 + 8} y={y - CELL / 2 + 27}>
          {square}
        </text>
      ))}
      {jumps.map(({ from, to, ends: [{ x, y }] }) => (
        <text key={from} class="target" x={x + CELL / 2 - 7} y={y + CELL / 2 - 9}>
          {to > from ? "↑" : "↓"}
          {to}
        </text>
      ))}
      <text class="start" x="12" y={grid.centre(0).y}>
        {start === 0 ? "START" : ""}
      </text>
    </g>
  );
}
