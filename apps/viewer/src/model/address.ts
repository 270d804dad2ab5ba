import type { Viewer } from "./viewer.ts";

/** Browsers refuse to change the address more than a few times a second for long. */
const PAUSE_MILLISECONDS = 120;

function readAddress(viewer: Viewer): void {
  const address = new URLSearchParams(location.hash.slice(1));
  const number = (name: string) =>
    /^\d+$/.test(address.get(name) ?? "") ? Number(address.get(name)) : undefined;
  const [log, step, move] = [number("log"), number("step"), number("move")];
  if (log === undefined && step === undefined && move === undefined) return;
  viewer.select(viewer.recordings[(log ?? 1) - 1] ?? viewer.recordings[0]);
  if (step !== undefined) viewer.seek(step);
  else if (move !== undefined) viewer.seekMove(move);
}

function addressOf({ current, recordings, live }: Viewer): string {
  if (!current) return "#";
  const log = recordings.indexOf(current) + 1;
  // Without a step, a reload comes back to the end of the game, however soon after a move it comes.
  if (live) return `#log=${log}`;
  return `#step=${current.step}${log > 1 ? `&log=${log}` : ""}`;
}

/** Keeps the page and its address (`#step=N`, `move=SEQ`, `log=K`) in step, both ways. */
export function followAddress(viewer: Viewer): void {
  readAddress(viewer);
  addEventListener("hashchange", () => readAddress(viewer));
  let [written, pausing] = [addressOf(viewer), false];
  const write = () => {
    if (pausing || addressOf(viewer) === written) return;
    [written, pausing] = [addressOf(viewer), true];
    history.replaceState(null, "", written);
    setTimeout(() => {
      pausing = false;
      write();
    }, PAUSE_MILLISECONDS);
  };
  viewer.subscribe(write);
}
