import { openFiles, openTexts } from "../model/opening.ts";
import type { Viewer } from "../model/viewer.ts";

const isIn = (event: Event, selector: string) =>
  event.target instanceof Element && event.target.closest(selector) !== null;

const isTyping = (event: Event) => isIn(event, "input:not([type=range], [type=file]), textarea, dialog");

/** Space presses a focused control, except those for stepping: Enter presses these. In play, it never rewinds. */
function spacePlays({ open }: Viewer, event: KeyboardEvent): boolean {
  if (isIn(event, ".transport, .moves")) return true;
  return (
    !isIn(event, "button, summary, select, input[type=file]") &&
    !(open?.save && open.cursor.keepsUp && isIn(event, ".stage"))
  );
}

function actionFor(viewer: Viewer, event: KeyboardEvent): (() => void) | undefined {
  if (event.key === "?") return () => viewer.set({ dialog: { kind: "help" } });
  const cursor = viewer.open?.cursor;
  if (!cursor) return undefined;
  const go = (direction: 1 | -1) => () =>
    event.shiftKey ? cursor.skipMove(direction) : cursor.seek(cursor.step + direction);
  // These step even from a list of choices, which has ↑ and ↓.
  const actions: Record<string, (() => void) | undefined> = {
    ArrowLeft: go(-1),
    ArrowRight: go(1),
    Home: () => cursor.seek(0),
    End: () => cursor.seek(Infinity),
    " ": spacePlays(viewer, event) ? () => cursor.togglePlaying() : undefined,
  };
  return actions[event.key];
}

/** Where a click has made a move or changed the game, the rest of a double or triple click would do so again. */
function repeatedClickGuard(viewer: Viewer): (event: MouseEvent) => void {
  let atFirstClick = "";
  return (event) => {
    const now = `${viewer.current?.address} ${viewer.open?.playback.moves.length}`;
    if (event.detail === 1) atFirstClick = now;
    if (event.detail < 2 || now === atFirstClick) return;
    event.preventDefault();
    event.stopPropagation();
  };
}

/** Listens for keys, clicks, drops and pastes on the whole page. Gives the function that stops. */
export function listenForInput(viewer: Viewer): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  const take = (event: Event, data: DataTransfer | null, name: string) => {
    if (!data || event.defaultPrevented) return;
    const text = data.getData("text");
    if (data.files.length === 0 && (!text || isTyping(event))) return;
    event.preventDefault();
    void (data.files.length > 0 ? openFiles(viewer, data.files) : openTexts(viewer, [{ name, text }]));
  };
  const onKey = (event: KeyboardEvent) => {
    // A held Enter would go on to make the next player's move.
    if (event.repeat && event.key === "Enter" && isIn(event, ".stage")) event.preventDefault();
    const isForOthers = event.ctrlKey || event.metaKey || event.altKey || viewer.dialog || isTyping(event);
    const action = isForOthers ? undefined : actionFor(viewer, event);
    if (action) event.preventDefault();
    action?.();
  };

  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener("click", repeatedClickGuard(viewer), { signal, capture: true });
  document.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  document.addEventListener("drop", (event) => take(event, event.dataTransfer, "Dropped text"), { signal });
  document.addEventListener("paste", (event) => take(event, event.clipboardData, "Pasted text"), { signal });
  return () => stop.abort();
}
