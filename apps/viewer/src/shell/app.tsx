import { useLayoutEffect, useReducer } from "preact/hooks";
import { Dialogs } from "../dialogs/dialogs.tsx";
import type { Unreadable } from "../model/open-game.ts";
import type { Viewer } from "../model/viewer.ts";
import { withoutFlags } from "../model/wording.ts";
import { Boundary } from "./boundary.tsx";
import { GameScreen } from "./game-screen.tsx";
import { Header } from "./header.tsx";
import { listenForInput } from "./input.ts";
import { Messages } from "./messages.tsx";

function Welcome({ viewer }: { viewer: Viewer }) {
  return (
    <main class="welcome">
      <h2>No game is open</h2>
      {viewer.isLost && (
        <p class="problem" role="alert">
          The game at this address is not in this page. One that was opened, pasted or found here is gone
          after a reload, and a saved one stays in the browser that played it.
        </p>
      )}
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

function CannotRead({ viewer, entry: { log, problem } }: { viewer: Viewer; entry: Unreadable }) {
  const { text, advisesIgnoringSums } = withoutFlags(problem);
  return (
    <main class="welcome">
      <h2>{log.name} cannot be read</h2>
      <p class="problem" role="alert">
        {text}
      </p>
      {advisesIgnoringSums && (
        <button type="button" onClick={() => viewer.replace({ ...log, ignoreSums: true })}>
          Ignore the sums
        </button>
      )}
    </main>
  );
}

function Screen({ viewer }: { viewer: Viewer }) {
  const { current } = viewer;
  if (!current) return <Welcome viewer={viewer} />;
  if ("problem" in current) return <CannotRead viewer={viewer} entry={current} />;
  return <GameScreen key={current.address} viewer={viewer} game={current} />;
}

export function App({ viewer }: { viewer: Viewer }) {
  const [drawings, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => viewer.subscribe(() => redraw()), [viewer]);
  useLayoutEffect(() => listenForInput(viewer), [viewer]);
  return (
    <>
      <Header viewer={viewer} />
      {!viewer.open && !viewer.dialog && <Messages viewer={viewer} />}
      <Boundary attempt={drawings}>
        <Screen viewer={viewer} />
      </Boundary>
      <Dialogs viewer={viewer} />
    </>
  );
}
