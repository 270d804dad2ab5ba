import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { marksOf } from "../model/marks.ts";
import type { OpenGame } from "../model/open-game.ts";
import { sceneOf } from "../model/scene.ts";
import { Panels } from "../panels/panels.tsx";
import { Boundary } from "./boundary.tsx";
import { FailureCard } from "./failure.tsx";
import { GeneralStage } from "./general-stage.tsx";
import { Messages } from "./messages.tsx";
import { MoveList } from "./move-list.tsx";
import { Narration } from "./narration.tsx";
import { Footnotes, Notices } from "./notices.tsx";
import type { GameProps } from "./props.ts";
import { Saved } from "./saved.tsx";
import { Standing } from "./standing.tsx";
import { Transport } from "./transport.tsx";

/** How long each step stays when the game plays itself. Steps in which little happens pass sooner. */
const STEP_MILLISECONDS = 650;
const QUICK_STEP_MILLISECONDS = 300;

function useAutoplay({ cursor, playback, save }: OpenGame): void {
  const { step, playing } = cursor;
  useEffect(() => {
    if (!playing) return;
    const isQuick = save || playback.timeline.eventAt(step)?.type === "TurnPassed";
    const timer = setTimeout(
      () => cursor.seek(step + 1, { playing }),
      isQuick ? QUICK_STEP_MILLISECONDS : STEP_MILLISECONDS,
    );
    return () => clearTimeout(timer);
  }, [cursor, playback, save, step, playing]);
}

function Stage(props: GameProps) {
  const { game, scene } = props;
  const { narrator, moves } = game.playback;
  const section = useRef<HTMLElement>(null);

  // A move may take away the button that made it, and a new game the form. Keys then carry on from here.
  useLayoutEffect(() => {
    if (!game.save || document.activeElement !== document.body) return;
    const next = section.current?.querySelector<HTMLElement>(".roll") ?? section.current;
    next?.focus({ preventScroll: true });
  }, [game, moves.length, scene.turn?.ready]);

  const general = <GeneralStage {...props} />;
  // A variant that draws its own board has asked not to have its base's.
  const Own = narrator.drawing ? undefined : game.view?.Stage;
  return (
    <section ref={section} class="stage" aria-label={narrator.title} tabIndex={-1}>
      <Boundary attempt={scene} fallback={Own && general}>
        {Own ? <Own {...scene} /> : general}
      </Boundary>
    </section>
  );
}

export function GameScreen({ viewer, game }: Omit<GameProps, "scene">) {
  useAutoplay(game);
  useLayoutEffect(() => scrollTo(0, 0), []);
  const props = { viewer, game, scene: sceneOf(viewer, game) };
  const { playback, checker, failures, odds } = game;
  const marks = useMemo(
    () => marksOf(game),
    [game, playback.moves.length, checker.checking, failures.length, odds],
  );
  return (
    <main class="game">
      <div class="table">
        {!viewer.dialog && <Messages viewer={viewer} />}
        <Notices {...props} />
        <FailureCard {...props} />
        <Saved {...props} />
        <Stage {...props} />
        <Footnotes {...props} />
      </div>
      <div class="side">
        <div class="controls">
          <Narration {...props} />
          <Transport {...props} marks={marks} />
          <Standing {...props} />
        </div>
        <Panels {...props} />
        <MoveList {...props} marks={marks} />
      </div>
    </main>
  );
}
