import type { Command } from "@dicetrace/engine";
import { useEffect, useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { Dialogs } from "../dialogs/dialogs.tsx";
import type { Scene } from "../games/view.ts";
import type { Recording } from "../model/recording.ts";
import type { Viewer } from "../model/viewer.ts";
import { Panels } from "../panels/panels.tsx";
import { GeneralStage } from "./general-stage.tsx";
import { Header } from "./header.tsx";
import { listenForInput } from "./input.ts";
import { MoveList } from "./move-list.tsx";
import { Narration } from "./narration.tsx";
import { Transport } from "./transport.tsx";
import { Trust } from "./trust.tsx";

/** How long each step stays when the game plays itself. Steps in which little happens pass sooner. */
const STEP_MILLISECONDS = 650;
const QUICK_STEP_MILLISECONDS = 300;

function useAutoplay(viewer: Viewer, recording: Recording): void {
  const { step, timeline } = recording;
  const { playing } = viewer;
  useEffect(() => {
    if (!playing) return;
    const quick = timeline.eventAt(step)?.type === "TurnPassed" || recording.match;
    const timer = setTimeout(
      () => viewer.seek(step + 1, { playing }),
      quick ? QUICK_STEP_MILLISECONDS : STEP_MILLISECONDS,
    );
    return () => clearTimeout(timer);
  }, [viewer, recording, timeline, step, playing]);
}

function Game({ viewer, recording }: { viewer: Viewer; recording: Recording }) {
  useAutoplay(viewer, recording);
  const { step, timeline, setup, match, view } = recording;
  const state = useMemo(() => timeline.stateAt(step), [timeline, step]);
  const seq = timeline.seqAt(step);
  const goesOn = match !== undefined && !match.state.over && !match.stuck;
  const play = goesOn && viewer.live ? (command: Command) => viewer.play(command) : undefined;
  const scene: Scene = { recording, setup, step, state, move: recording.moves[seq - 1], play };
  const Stage = view?.Stage ?? GeneralStage;
  return (
    <main class="game">
      <section class="stage" aria-label={recording.narrator.title}>
        <Stage {...scene} />
      </section>
      <div class="side">
        <div class="controls">
          <Narration scene={scene} />
          <Transport viewer={viewer} recording={recording} />
        </div>
        {goesOn && !viewer.live && (
          <button type="button" class="primary" onClick={() => viewer.seek(Infinity)}>
            Return to the game
          </button>
        )}
        {match?.stuck && <p class="notice">This game can no longer end.</p>}
        <Trust viewer={viewer} recording={recording} />
        <MoveList viewer={viewer} recording={recording} seq={seq} />
        <Panels viewer={viewer} scene={scene} />
      </div>
    </main>
  );
}

function Welcome({ viewer }: { viewer: Viewer }) {
  return (
    <main class="welcome">
      <h2>No game is open</h2>
      <p>Drop or paste a log or a transcript anywhere on this page, or start from here.</p>
      <p class="row">
        <button type="button" class="primary" onClick={() => viewer.set({ dialog: { kind: "new" } })}>
          Play a game
        </button>
        <button type="button" onClick={() => viewer.set({ dialog: { kind: "cases" } })}>
          See a rule at work
        </button>
      </p>
    </main>
  );
}

export function App({ viewer }: { viewer: Viewer }) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => viewer.subscribe(() => redraw()), [viewer]);
  useLayoutEffect(() => listenForInput(viewer), [viewer]);
  const { current, problem } = viewer;
  return (
    <>
      <Header viewer={viewer} />
      {problem && (
        <div class="problem banner" role="alert">
          <p>{problem}</p>
          <button type="button" onClick={() => viewer.set({ problem: undefined })}>
            Dismiss
          </button>
        </div>
      )}
      {current ? <Game key={current} viewer={viewer} recording={current} /> : <Welcome viewer={viewer} />}
      <Dialogs viewer={viewer} />
    </>
  );
}
