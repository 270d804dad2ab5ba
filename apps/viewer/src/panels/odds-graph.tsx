import type { OddsGraph as Odds } from "@dicetrace/parts";
import { seatClass } from "@dicetrace/ui";
import { useMemo } from "preact/hooks";

const WIDTH = 400;
const HEIGHT = 150;
const LEFT = 44;
const RIGHT = 394;
const TOP = 10;
const BOTTOM = 128;
const MOST_POINTS = 500;
const DASHES = ["", "7 3", "2 3", "9 3 2 3"];

interface Props {
  odds: Odds;
  seq: number;
  title: string;
  format(value: number): string;
  onSeek(seq: number): void;
}

function rangeOf({ series, range }: Odds): [low: number, high: number] {
  if (range) return range;
  const values = series.flat();
  return [Math.floor(Math.min(...values) / 20) * 20, Math.floor(Math.max(...values) / 20 + 1) * 20];
}

export function OddsGraph({ odds, seq, title, format, onSeek }: Props) {
  const { series, marks } = odds;
  const last = Math.max(1, series.length - 1);
  const [low, high] = useMemo(() => rangeOf(odds), [odds]);
  const x = (at: number) => LEFT + ((RIGHT - LEFT) * at) / last;
  const y = (value: number) => BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low);
  const lines = useMemo(() => {
    const count = Math.min(series.length, MOST_POINTS);
    const moves = Array.from({ length: count }, (_, point) =>
      Math.round((point * (series.length - 1)) / Math.max(1, count - 1)),
    );
    return series[0]!.map((_, seat) =>
      moves.map((at) => `${x(at).toFixed(1)},${y(series[at]![seat]!).toFixed(1)}`).join(" "),
    );
  }, [odds]);
  const seek = (event: MouseEvent) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    onSeek(Math.round((((event.clientX - left) * (WIDTH / width) - LEFT) / (RIGHT - LEFT)) * last));
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys seek from anywhere on the page
    <svg
      class="odds-graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`${title}, move by move`}
      onClick={seek}
    >
      {[low, (low + high) / 2, high].map((value) => (
        <g key={value} class="axis">
          <path d={`M${LEFT} ${y(value)}H${RIGHT}`} />
          <text x={LEFT - 6} y={y(value)}>
            {format(value).replace(".0", "")}
          </text>
        </g>
      ))}
      <text class="axis" x={RIGHT} y={HEIGHT - 8}>
        move {series.length - 1}
      </text>
      {seq < series.length && <path class="cursor" d={`M${x(seq)} ${TOP}V${BOTTOM}`} />}
      {lines.map((points, seat) => (
        <polyline
          key={seat}
          class={seatClass(seat)}
          points={points}
          stroke-dasharray={DASHES[seat % DASHES.length]}
        />
      ))}
      {marks.map((mark) => (
        <circle
          key={mark.seq}
          class={seatClass(mark.player)}
          cx={x(mark.seq)}
          cy={y(series[mark.seq]![mark.player]!)}
          r="3.5"
        >
          <title>{`Move ${mark.seq}: ${mark.text}`}</title>
        </circle>
      ))}
    </svg>
  );
}
