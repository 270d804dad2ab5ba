import { Decider, isRefusal, listed } from "@dicetrace/engine";
import type { MarkedFault } from "@dicetrace/replay";
import {
  isHop,
  journeyOf,
  type SnakesEvent,
  type SnakesSetup,
  type SnakesState,
  snakesAndLadders,
} from "@dicetrace/snakes-and-ladders/internal";
import { useMemo } from "preact/hooks";
import { DiceRow } from "../../shell/die.tsx";
import { Players } from "../../shell/players.tsx";
import { seatClass } from "../../shell/token.tsx";
import type { Scene } from "../view.ts";
import { Artwork } from "./artwork.tsx";
import { type Area, CELL, Grid } from "./geometry.ts";
import { Tokens } from "./tokens.tsx";

type SnakesScene = Scene<SnakesState, SnakesSetup>;

/** The claimed and the right square, while the scene is at a fault. */
function disputedSquares({ recording, setup, step, move }: SnakesScene): MarkedFault["squares"] {
  const { fault, timeline } = recording;
  if (!fault) return undefined;
  if (fault.seq !== move?.seq) return step === timeline.stepAfter(fault.seq) ? fault.squares : undefined;
  const events = new Decider(snakesAndLadders, setup).decide(
    recording.stateBefore(move.seq) as SnakesState,
    { type: "Roll" },
    move.faces,
  );
  const [claimed, right] = [
    journeyOf(move.events as SnakesEvent[]),
    isRefusal(events) ? undefined : journeyOf(events),
  ];
  return claimed && right && claimed.to !== right.to ? { claimed: claimed.to, right: right.to } : undefined;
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

export function SnakesStage(scene: SnakesScene) {
  const { recording, setup, state, step, move, play } = scene;
  const { board, players, rules } = setup;
  const { positions } = state;
  const grid = useMemo(() => new Grid(board.size), [board]);
  const event = recording.timeline.eventAt(step);
  const disputed = disputedSquares(scene);
  const area = grid.areaAround(
    disputed?.right ??
      positions[(move?.events as SnakesEvent[] | undefined)?.find(isHop)?.player ?? state.player]!,
  );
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
        <DiceRow faces={move?.faces ?? []} />
        {play && (
          <button type="button" class="primary roll" onClick={() => play({ type: "Roll" })}>
            Roll
          </button>
        )}
      </div>
      <svg
        class="board"
        viewBox={`${area.x} ${area.y} ${area.width} ${area.height}`}
        role="img"
        aria-label={`A board of ${board.size} squares: ${standings}.${dispute}`}
      >
        {artwork}
        {event &&
          isHop(event) &&
          !disputed &&
          [event.from, event.to].map((square, end) => (
            <Frame key={end} grid={grid} square={square} kind={`hop ${seatClass(event.player)}`} />
          ))}
        <Tokens
          grid={grid}
          positions={positions}
          step={step}
          width={area.width}
          eventAt={(at) => recording.timeline.eventAt(at)}
        />
        {disputed && <Frame grid={grid} square={disputed.claimed} kind="claimed" label="claimed" />}
        {disputed && <Frame grid={grid} square={disputed.right} kind="right" label="right" />}
      </svg>
    </div>
  );
}
