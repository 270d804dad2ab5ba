import { canonical } from "@dicetrace/log";
import type { PanelProps } from "./panels.tsx";

type Change = { path: string; before: unknown; after: unknown };

const isBranch = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function changesBetween(before: unknown, after: unknown, path: string): Change[] {
  if (canonical(before) === canonical(after)) return [];
  const resized = Array.isArray(before) && Array.isArray(after) && before.length !== after.length;
  if (!isBranch(before) || !isBranch(after) || resized) return [{ path, before, after }];
  const inner = (key: string) => (Array.isArray(after) ? `${path}[${key}]` : `${path}${path && "."}${key}`);
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    changesBetween(before[key], after[key], inner(key)),
  );
}

const shown = (value: unknown) => JSON.stringify(value) ?? "nothing";

export function Why({ viewer, scene }: PanelProps) {
  const { recording, step, state, move } = scene;
  const event = recording.timeline.eventAt(step);
  if (!event || !move) return <p>Nothing has happened yet. Step forward to see each event with its rule.</p>;
  const first = recording.timeline.stepAfter(move.seq - 1) + 1;
  const changes = changesBetween(recording.timeline.stateAt(step - 1), state, "");
  const cases = [...recording.cases].filter(([, moves]) => moves.includes(move.seq)).map(([name]) => name);
  return (
    <dl class="facts">
      <dt>Steps</dt>
      <dd>
        <ol class="marked-moves">
          {move.events.map((each, index) => (
            <li key={index}>
              <button
                type="button"
                aria-current={first + index === step}
                onClick={() => viewer.seek(first + index)}
              >
                {recording.narrator.sentence(each, first + index)}
              </button>
            </li>
          ))}
        </ol>
      </dd>
      <dt>Rule</dt>
      <dd>
        {event.rule === undefined ? "The log does not say." : <code>{event.rule}</code>}{" "}
        {event.rule && recording.narrator.rule(event.rule)}
      </dd>
      <dt>Event</dt>
      <dd>
        <code>{canonical(event)}</code>
      </dd>
      {recording.checkable && <dt>State</dt>}
      {recording.checkable && (
        <dd>
          {changes.length === 0 && "Nothing changed."}
          {changes.map(({ path, before, after }) => (
            <div key={path}>
              <code>{path}</code> <del>{shown(before)}</del> → <ins>{shown(after)}</ins>
            </div>
          ))}
        </dd>
      )}
      {cases.length > 0 && <dt>Edge cases</dt>}
      {cases.length > 0 && <dd>{cases.join(", ")}</dd>}
    </dl>
  );
}
