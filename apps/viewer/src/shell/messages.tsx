import { useLayoutEffect, useRef } from "preact/hooks";
import type { Message, Viewer } from "../model/viewer.ts";
import { IconButton } from "./icon.tsx";

function Lines({ messages }: { messages: readonly Message[] }) {
  return messages.map(({ text, remedy }, index) => (
    <p key={index}>
      {text}{" "}
      {remedy && (
        <button type="button" class="link" onClick={remedy.apply}>
          {remedy.label}
        </button>
      )}
    </p>
  ));
}

/** Problems, and what files were taken for. They take their room from the board, and so cover no control. */
export function Messages({ viewer }: { viewer: Viewer }) {
  const { problems, notes } = viewer;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [problems, notes]);
  if (problems.length + notes.length === 0) return null;
  return (
    <div ref={box} class="messages card">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: many messages scroll, and keys must reach them */}
      <div class="stack" tabIndex={0}>
        {problems.length > 0 && (
          <div class="problem" role="alert">
            <Lines messages={problems} />
          </div>
        )}
        {notes.length > 0 && (
          <div class="notes" role="log">
            <Lines messages={notes} />
          </div>
        )}
      </div>
      <IconButton icon="close" label="Dismiss" onClick={() => viewer.set({ problems: [], notes: [] })} />
    </div>
  );
}
