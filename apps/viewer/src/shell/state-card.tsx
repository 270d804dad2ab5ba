import { changesBetween, grouped, isRecord, type State } from "@dicetrace/engine";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Playback } from "../model/playback.ts";
import { OddsGraph } from "../panels/odds-graph.tsx";
import { shownValue } from "./fields.tsx";
import type { GameProps } from "./props.ts";

const LONGEST_OLD_VALUE = 24;
const MOST_MOVES_GRAPHED = 2000;

type Branch = Record<string, unknown>;

/** The game's own fields. Those of a reducer stand under `game`. */
function ownFields({ player: _player, over: _over, winners: _winners, ...own }: State): Branch {
  const { game, ...others }: Branch = own;
  return isRecord(game) && Object.keys(others).length === 0 ? game : own;
}

/** A value as JSON, with a mark on each smallest part that was something else before. */
function marked(value: unknown, before: unknown): ComponentChildren {
  const changes = changesBetween(before, value);
  if (changes.length === 0) return shownValue(value);
  if (changes.some(({ path, after }) => path.length === 0 || (path.length === 1 && after === undefined))) {
    const was = shownValue(before);
    const isTold = before !== undefined && was.length <= LONGEST_OLD_VALUE;
    return (
      <mark data-was={isTold ? was : undefined} title={`was ${was}`}>
        {shownValue(value)}
      </mark>
    );
  }
  const isList = Array.isArray(value);
  const parts = Object.entries(value as Branch).map(([key, part], index) => [
    index > 0 && ", ",
    !isList && `${JSON.stringify(key)}: `,
    marked(part, (before as Branch)[key]),
  ]);
  return isList ? ["[", parts, "]"] : ["{", parts, "}"];
}

/** Each player's score after each move, unless there are too many moves, or no score that ever tells them apart. */
function scoresOf({ narrator, timeline, moves }: Playback): number[][] | undefined {
  if (moves.length > MOST_MOVES_GRAPHED) return undefined;
  const steps = Array.from({ length: moves.length + 1 }, (_, seq) => timeline.stepAfter(seq));
  try {
    const series = steps.map((step) => narrator.scores(timeline.stateAt(step), step) ?? []);
    const beforeTheEnd = new Set(series.slice(0, -1).flat());
    return beforeTheEnd.size > 1 && series.flat().every(Number.isFinite) ? series : undefined;
  } catch {
    // The stage tells of it, at the step where it throws.
    return undefined;
  }
}

/** What stands in for a board: the state, with what the step changed, and how the scores went. */
export function StateCard({ game: { playback, cursor }, scene: { state, step, move, eventAt } }: GameProps) {
  // Passing the turn changes little, and a seek by move lands there: the whole move is then marked.
  const isWholeMove = move && eventAt(step)?.type === "TurnPassed";
  const before = ownFields(isWholeMove ? move.before : playback.timeline.stateAt(Math.max(0, step - 1)));
  const fields = ownFields(state);
  const scores = useMemo(() => {
    const series = scoresOf(playback);
    return series && { series, marks: [], marksTitle: "", notes: [] };
  }, [playback, playback.moves.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a large state scrolls, and keys must reach it
    <div class="card state" tabIndex={0}>
      <h2>
        State {move && <span class="faint">with what this {isWholeMove ? "move" : "step"} changed</span>}
      </h2>
      <dl class="fields">
        {Object.keys({ ...fields, ...before }).map((name) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{marked(fields[name], before[name])}</dd>
          </div>
        ))}
      </dl>
      {scores && <h2>Scores</h2>}
      {scores && (
        <OddsGraph
          odds={scores}
          seq={cursor.seq}
          title="Scores"
          format={grouped}
          onSeek={(seq) => cursor.seekMove(seq)}
        />
      )}
    </div>
  );
}
