import { openContent, openFiles } from "../model/files.ts";
import type { Viewer } from "../model/viewer.ts";

const isIn = (event: Event, selector: string) =>
  event.target instanceof Element && event.target.closest(selector) !== null;

const isTyping = (event: Event) =>
  isIn(event, "input:not([type=range], [type=file]), textarea, select, dialog");

function actionFor(viewer: Viewer, event: KeyboardEvent): (() => void) | undefined {
  const go = (direction: 1 | -1) => () =>
    event.shiftKey ? viewer.skipMove(direction) : viewer.seek((viewer.current?.step ?? 0) + direction);
  const actions: Record<string, (() => void) | undefined> = {
    ArrowLeft: go(-1),
    ArrowRight: go(1),
    Home: () => viewer.seek(0),
    End: () => viewer.seek(Infinity),
    // Space presses a focused control, except those for stepping: Enter presses these.
    " ":
      isIn(event, "button, summary, input[type=file]") && !isIn(event, ".transport, .moves")
        ? undefined
        : () => viewer.togglePlaying(),
    "?": () => viewer.set({ dialog: { kind: "help" } }),
  };
  return actions[event.key];
}

/** Listens for keys, drops and pastes on the whole page. Gives the function that stops. */
export function listenForInput(viewer: Viewer): () => void {
  const stop = new AbortController();
  const on = <K extends keyof DocumentEventMap>(type: K, listener: (event: DocumentEventMap[K]) => void) =>
    document.addEventListener(type, listener, { signal: stop.signal });
  const take = (event: Event, data: DataTransfer | null, name: string) => {
    const text = data?.getData("text");
    if (!data || (data.files.length === 0 && (!text || isTyping(event)))) return;
    event.preventDefault();
    if (data.files.length > 0) void openFiles(viewer, data.files);
    else viewer.attempt(() => openContent(viewer, name, text!));
  };

  on("keydown", (event) => {
    const action =
      event.ctrlKey || event.metaKey || event.altKey || viewer.dialog || isTyping(event)
        ? undefined
        : actionFor(viewer, event);
    if (action) event.preventDefault();
    action?.();
  });
  on("dragover", (event) => event.preventDefault());
  on("drop", (event) => take(event, event.dataTransfer, "Dropped text"));
  on("paste", (event) => take(event, event.clipboardData, "Pasted text"));
  return () => stop.abort();
}
