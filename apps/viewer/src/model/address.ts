// The address names a game (`log=K` or `game=ID`) and a place in it (`step=N` or `move=SEQ`).
import { OpenGame } from "./open-game.ts";
import { savedIds } from "./saves.ts";
import { addressOfId, addressOfOwn, type Viewer } from "./viewer.ts";

/** Older Safari allows 100 changes of the address in 30 seconds. A burst and a steady trickle stay below that. */
const WRITES_IN_A_BURST = 20;
const MILLISECONDS_PER_WRITE = 400;

/** Earlier releases counted on from the page's own logs through the saved games. */
function addressOfNumber({ ownLogs }: Viewer, number: number): string {
  const id = savedIds()[number - ownLogs.length - 1];
  return id === undefined ? addressOfOwn(number) : addressOfId(id);
}

function readAddress(viewer: Viewer): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const number = (name: string) =>
    /^\d+$/.test(fields.get(name) ?? "") ? Number(fields.get(name)) : undefined;
  const id = fields.get("game");
  const step = number("step");
  const move = number("move");

  if (id !== null) viewer.show(addressOfId(id));
  else if (fields.has("log")) viewer.show(addressOfNumber(viewer, number("log") ?? 0));
  else if (step !== undefined || move !== undefined || viewer.ownLogs.length > 0)
    viewer.show(addressOfNumber(viewer, 1));
  else if (viewer.entries.length > 0) viewer.show(viewer.entries.at(-1)!.address);

  const game = viewer.open;
  if (move !== undefined && step === undefined) game?.cursor.seekMove(move);
  else game?.cursor.seek(step ?? game.openingStep);
}

function hashOf({ current, isLost }: Viewer): string {
  if (!current) return isLost ? location.hash : "#";
  // Without a step, a reload comes back to the end of the game, however soon after a move it comes.
  if (!(current instanceof OpenGame) || (current.save && current.cursor.keepsUp))
    return `#${current.address}`;
  const step = `#step=${current.cursor.step}`;
  return current.address === addressOfOwn(1) ? step : `${step}&${current.address}`;
}

const gameIn = (hash: string) => hash.replace(/step=\d+&?/, "");

/** Keeps the page and its address in step, both ways. */
export function followAddress(viewer: Viewer): void {
  /** The hash that needs no writing. It is unset while the address is being read. */
  let settled: string | undefined;
  /** The address of the game that this hash shows. */
  let settledGame = "";
  let allowance = WRITES_IN_A_BURST;

  const write = () => {
    const hash = hashOf(viewer);
    if (settled === undefined || hash === settled) return;
    // Another step can wait for its turn. Another game cannot, or a reload would show the wrong one.
    if (allowance <= 0 && gameIn(hash) === gameIn(settled)) return;
    allowance--;
    try {
      // Back returns to the game that another has taken the place of, unless it was closed.
      const isLeft = settledGame !== viewer.current?.address && viewer.entryAt(settledGame);
      history[isLeft ? "pushState" : "replaceState"](null, "", hash);
      settled = hash;
      settledGame = viewer.current?.address ?? "";
    } catch {
      // The browser wants a rest. The timer will try again.
    }
  };
  const read = () => {
    settled = undefined;
    readAddress(viewer);
    settledGame = viewer.current?.address ?? "";
    // A saved game is written into the address at once, so that this tab keeps it whatever others start.
    settled = viewer.current?.save ? location.hash : hashOf(viewer);
    write();
  };

  read();
  addEventListener("hashchange", read);
  viewer.subscribe(write);
  setInterval(() => {
    allowance = Math.min(allowance + 1, WRITES_IN_A_BURST);
    write();
  }, MILLISECONDS_PER_WRITE);
}
