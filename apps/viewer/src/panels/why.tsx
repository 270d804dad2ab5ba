import { spelledOut } from "@dicetrace/engine";
import { canonical } from "@dicetrace/log";
import type { ComponentChildren } from "preact";
import { differenceAt } from "../model/difference.ts";
import { failuresHere } from "../model/scene.ts";
import { Fields } from "../shell/fields.tsx";
import type { GameProps } from "../shell/props.ts";
import { At } from "./at.tsx";
import { Changes } from "./changes.tsx";
import { DepartureNote } from "./departure-note.tsx";
import { FailureDetails } from "./failure-details.tsx";
import { Guards } from "./guards.tsx";
import { Action, emits, Path } from "./path.tsx";

function Fact({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <>
      <dt>{title}</dt>
      <dd>{children}</dd>
    </>
  );
}

function Step(props: GameProps) {
  const { game, scene } = props;
  const { step, state, move, eventAt } = scene;
  const { narrator, timeline } = game.playback;
  const event = eventAt(step);
  if (!event || !move) return <p>Nothing has happened yet. Step forward to see each event with its rule.</p>;
  const first = timeline.stepAfter(move.seq - 1) + 1;
  // A reducer cites no rule and asks no guard.
  const isFromReducer = narrator.knowsRules && !narrator.chart;
  const trace = isFromReducer ? undefined : narrator.trace?.(move.seq, move.before, move);
  const cases = [...game.checker.cases].filter(([, moves]) => moves.includes(move.seq)).map(([name]) => name);
  const difference = differenceAt(game, move.seq);
  // Where the log has left the rules, no action of theirs emitted its events.
  const agrees = move.seq <= game.checker.agreeing;
  const actions = agrees && trace ? trace.legs.flatMap((leg) => leg.actions) : [];
  const emitter = actions.find((action) => emits(action, step - first));
  return (
    <dl class="facts">
      {emitter && (
        <Fact title="Emitted by">
          <span class={step - first === difference?.index ? "differs" : undefined}>
            <Action {...props} action={emitter} />
          </span>
        </Fact>
      )}
      {step === difference?.step &&
        difference.sides.map(({ title, event }) => (
          <Fact key={title} title={title}>
            {/* With their fields in one order, the two can be compared. */}
            {event ? spelledOut(JSON.parse(canonical(event))) : "no further event"}
          </Fact>
        ))}
      <Fact title="Steps">
        <ol class="marked-moves">
          {move.events.map((each, index) => (
            <li key={index}>
              <button
                type="button"
                aria-current={first + index === step}
                onClick={() => game.cursor.seek(first + index)}
              >
                {narrator.sentence(each, first + index)}
              </button>
            </li>
          ))}
        </ol>
      </Fact>
      {!isFromReducer && (
        <Fact title="Rule">
          {event.rule === undefined ? "The log does not say." : <code>{event.rule}</code>}{" "}
          {event.rule && narrator.rule(event.rule)}
        </Fact>
      )}
      {trace && (
        <Fact title="Guards">
          <DepartureNote game={game} seq={move.seq} />
          <Guards {...props} guards={trace.guards} />
        </Fact>
      )}
      {trace && (
        <Fact title="Path">
          <Path {...props} legs={trace.legs} differs={difference?.index} />
        </Fact>
      )}
      <Fact title="Event">
        <code>{canonical(event)}</code>
      </Fact>
      {narrator.knowsRules && (
        <Fact title="State">
          <Changes before={timeline.stateAt(step - 1)} after={state} />
          <At {...props} part={({ evolve }) => evolve} before="by evolve, " />
        </Fact>
      )}
      {cases.length > 0 && <Fact title="Edge cases">{cases.join(", ")}</Fact>}
      {narrator.drawing && (
        <Fact title="Now">
          <Fields fields={Object.entries(state)} />
        </Fact>
      )}
    </dl>
  );
}

export function Why(props: GameProps) {
  const { game, scene } = props;
  // The steps tell all of a move that only fails a property.
  const hasMore = failuresHere(game).some(({ sides, seq }) => sides || seq !== scene.move?.seq);
  return (
    <>
      {hasMore && <FailureDetails {...props} />}
      <Step {...props} />
    </>
  );
}
