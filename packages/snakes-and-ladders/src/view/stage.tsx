import { listed } from "@dicetrace/engine";
import { DiceRow, Players, type Scene, seatClass } from "@dicetrace/ui";
import { useMemo, useState } from "preact/hooks";
import { isHop, journeyOf } from "../events.ts";
import type { SnakesCommand, SnakesEvent, SnakesSetup, SnakesState } from "../types.ts";
import { Artwork } from "./artwork.tsx";
import { type Area, CELL, contains, Grid } from "./geometry.ts";
import { Tokens } from "./tokens.tsx";

type SnakesScene = Scene<SnakesState, SnakesCommand, SnakesSetup>;

const SIDES = ["claimed", "right"] as const;
type Side = (typeof SIDES)[number];

function disputedSquares({ dispute }: SnakesScene): Record<Side, number> | undefined {
  if (!dispute) return undefined;
  if ("fault" in dispute) return (dispute.fault as { squares?: Record<Side, number> }).squares;
  const claimed = journeyOf(dispute.claimed as SnakesEvent[])?.to;
  const right = journeyOf(dispute.right as SnakesEvent[])?.to;
  return claimed === undefined || right === undefined || claimed === right ? undefined : { claimed, right };
}

function Frame({ grid, square, kind, label }: { grid: Grid; square: number; kind: string; label?: string }) {
  if (square < 0 || square > grid.size || (square === 0 && !label)) return null;
  const { x, y } = grid.centre(square);
  const half = CELL / 2 - 2;
  return (
    <g class={`frame ${kind}`} data-square={square} transform={`translate(${x} ${y})`}>
      <rect x={-half} y={-half} width={2 * half} height={2 * half} rx="10" />
      {label && <rect class="ribbon" x={-half} y={half - 26} width={2 * half} height="26" rx="6" />}
      {label && <text y={half - 12}>{label}</text>}
    </g>
  );
}

/** The whole of a large board, with the window and the tokens on it. */
function Overview({ grid, area, positions }: { grid: Grid; area: Area; positions: readonly number[] }) {
  const { width, height } = grid.whole;
  return (
    <svg
      class="overview"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label="Where on the board the window is"
    >
      <rect {...area} />
      {positions.map((square, seat) => (
        <circle
          key={seat}
          class={seatClass(seat)}
          cx={grid.centre(square).x}
          cy={grid.centre(square).y}
          r={width / 22}
        />
      ))}
    </svg>
  );
}

export function Stage(scene: SnakesScene) {
  const { setup, state, step, move, faces, turn, eventAt } = scene;
  const { board, players, rules } = setup;
  const { positions } = state;
  const grid = useMemo(() => new Grid(board.size), [board]);
  const event = eventAt(step);
  const disputed = disputedSquares(scene);
  const [watched, watch] = useState<Side>("right");
  const followed = disputed?.[watched] ?? positions[move?.before.player ?? state.player]!;
  const area = grid.areaAround(Math.min(followed, board.size));
  const farApart =
    disputed && grid.isWindowed && !contains(grid.areaAround(disputed.right), grid.centre(disputed.claimed));
  const artwork = useMemo(
    () => <Artwork board={board} grid={grid} area={area} start={rules.start} />,
    [grid, area.x, area.y],
  );
  const standings = listed(players.map((name, seat) => `${name} on ${positions[seat]}`));
  const dispute = disputed ? ` Square ${disputed.claimed} is claimed; ${disputed.right} is right.` : "";
  return (
    <div class="snakes">
      <div class="stage-bar">
        <Players names={players} state={state} figures={positions} />
        {grid.isWindowed && <Overview grid={grid} area={area} positions={positions} />}
        <DiceRow faces={faces} />
        {turn?.commands().map((command, index) => (
          <button key={index} type="button" class="primary roll" onClick={() => turn.play(command)}>
            {command.type}
          </button>
        ))}
      </div>
      {farApart && (
        <div class="row">
          {SIDES.map((side) => (
            <button key={side} type="button" aria-pressed={side === watched} onClick={() => watch(side)}>
              Show {side} square {disputed[side]}
            </button>
          ))}
        </div>
      )}
      <svg
        class="board"
        viewBox={`${area.x} ${area.y} ${area.width} ${area.height}`}
        role="img"
        aria-label={`A board of ${board.size} squares: ${standings}.${dispute}`}
      >
        {/* The picture may be wider than the window on the board, which must not show what lies beside it. */}
        <clipPath id="window">
          <rect {...area} />
        </clipPath>
        <g clip-path={grid.isWindowed ? "url(#window)" : undefined}>
          {artwork}
          {event &&
            isHop(event) &&
            !disputed &&
            [event.from, event.to].map((square, end) => (
              <Frame key={end} grid={grid} square={square} kind={`hop ${seatClass(event.player)}`} />
            ))}
          <Tokens grid={grid} positions={positions} step={step} width={area.width} eventAt={eventAt} />
          {disputed &&
            SIDES.map((side) => (
              <Frame key={side} grid={grid} square={disputed[side]} kind={side} label={side} />
            ))}
        </g>
      </svg>
    </div>
  );
}
