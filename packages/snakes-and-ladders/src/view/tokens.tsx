import type { GameEvent } from "@dicetrace/engine";
import { TokenShape } from "@dicetrace/ui";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isHop } from "../events.ts";
import { crowding, type Grid, type Point, spine } from "./geometry.ts";

const MOST_SQUARES_WALKED = 24;

/** The way that a token takes in an event: along its squares, down a snake, or straight. */
function wayOf(event: GameEvent | undefined, seat: number, grid: Grid): Point[] | undefined {
  if (!event || !("player" in event && "from" in event && "to" in event) || event.player !== seat)
    return undefined;
  const from = event.from as number;
  const to = event.to as number;
  if (from === to) return undefined;
  if (event.type === "Bitten") return spine(grid.centre(from), grid.centre(to));
  const distance = Math.abs(to - from);
  const walks = isHop(event) && ["Moved", "Bounced"].includes(event.type) && distance <= MOST_SQUARES_WALKED;
  const squares = walks
    ? Array.from({ length: distance + 1 }, (_, index) => from + index * Math.sign(to - from))
    : [from, to];
  return squares.map((square) => grid.centre(square));
}

interface Props {
  grid: Grid;
  positions: readonly number[];
  step: number;
  width: number;
  eventAt(step: number): GameEvent | undefined;
}

function Token({ grid, positions, step, width, eventAt, seat }: Props & { seat: number }) {
  const square = positions[seat]!;
  const sharers = [...positions.keys()].filter((other) => positions[other] === square);
  const offset = crowding(sharers.indexOf(seat), sharers.length, square, width);
  const centre = grid.centre(square);
  const at = ({ x, y }: Point) => `translate(${x}px, ${y}px)`;
  const resting = { x: centre.x + offset.x, y: centre.y + offset.y };

  const element = useRef<SVGGElement>(null);
  const before = useRef({ step, resting });
  useLayoutEffect(() => {
    const from = before.current;
    before.current = { step, resting };
    const stepped = Math.abs(step - from.step) === 1;
    const way = stepped ? wayOf(eventAt(Math.max(step, from.step)), seat, grid) : undefined;
    if (way || !stepped) for (const animation of element.current!.getAnimations()) animation.cancel();
    if (!way || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const between = (step > from.step ? way : way.reverse()).slice(1, -1);
    const frames = [from.resting, ...between, resting].map((point) => ({ transform: at(point) }));
    element.current!.animate(frames, {
      duration: way.length > 2 && way.length < 8 ? 70 * way.length : 550,
      easing: "ease-in-out",
    });
  }, [step]);

  return (
    <g ref={element} class="token" data-square={square} style={{ transform: at(resting) }}>
      <g transform={`scale(${offset.scale})`}>
        <TokenShape seat={seat} />
      </g>
    </g>
  );
}

export function Tokens(props: Props) {
  return (
    <g>
      {props.positions.map((_, seat) => (
        <Token key={seat} {...props} seat={seat} />
      ))}
    </g>
  );
}
