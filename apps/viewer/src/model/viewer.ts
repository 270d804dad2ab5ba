import { type Command, messageOf } from "@dicetrace/engine";
import { type Log, writeLog } from "@dicetrace/log";
import type { Exhibit } from "@dicetrace/replay";
import { Recording } from "./recording.ts";
import { deleteGame, newSaveKey, savedGames, saveGame } from "./saves.ts";

export type Dialog = { kind: "new" | "cases" | "help" } | { kind: "paste"; name?: string; text?: string };

const CHECK_PAUSE_MILLISECONDS = 50;

/** Everything that the page shows, and all that can change it. */
export class Viewer {
  /** The page's own logs, then the saved games, then the rest: so `log=K` means the same after a reload. */
  recordings: Recording[] = [];
  current: Recording | undefined;
  playing = false;
  dialog: Dialog | undefined;
  /** Something that went wrong, until it is dismissed. */
  problem: string | undefined;
  /** The steps to mark on the slider. */
  marks: readonly number[] = [];

  readonly #listeners = new Set<() => void>();
  #lasting = 0;
  #checkTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(exhibits: readonly Exhibit[]) {
    for (const exhibit of exhibits) this.attempt(() => this.recordings.push(opened(exhibit)));
    const own = this.recordings.length;
    for (const [index, { key, text }] of savedGames().entries()) {
      this.attempt(() =>
        this.recordings.push(
          Object.assign(opened({ name: `Saved game ${index + 1}`, text, at: Infinity }), { saveKey: key }),
        ),
      );
    }
    this.#lasting = this.recordings.length;
    this.current = this.recordings.at(own > 0 ? 0 : -1);
    this.#changed();
  }

  /** Whether the page keeps up with a game that is being played: at its end, or playing out its last move. */
  get live(): boolean {
    if (!this.current?.match) return false;
    const { step, timeline, moves } = this.current;
    return step === timeline.steps || (this.playing && timeline.seqAt(step) === moves.length);
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  set(fields: Partial<Pick<Viewer, "playing" | "dialog" | "problem" | "marks">>): void {
    Object.assign(this, fields);
    this.#changed();
  }

  /** Runs something that may fail on what the user gave. A failure is shown, and changes nothing. */
  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.set({ problem: messageOf(error) });
    }
  }

  select(recording: Recording | undefined): void {
    this.current = recording;
    this.set({ playing: false, marks: [] });
  }

  seek(step: number, { playing = false } = {}): void {
    if (!this.current) return;
    this.current.step = Math.max(0, Math.min(step, this.current.timeline.steps));
    this.set({ playing: playing && this.current.step < this.current.timeline.steps });
  }

  seekMove(seq: number): void {
    if (this.current) this.seek(this.current.timeline.stepAfter(seq));
  }

  /** Goes to the end of the next move, or of the previous one. */
  skipMove(direction: 1 | -1): void {
    if (!this.current) return;
    const { timeline, step } = this.current;
    this.seekMove(direction > 0 ? timeline.seqAt(step + 1) : timeline.seqAt(step) - 1);
  }

  togglePlaying(): void {
    if (!this.current) return;
    const { step, timeline } = this.current;
    this.seek(!this.playing && step === timeline.steps ? 0 : step, { playing: !this.playing });
  }

  open(exhibit: Exhibit): void {
    this.#show(opened(exhibit), this.recordings.length);
  }

  /** Opens a game to play on in, and saves it. */
  start(name: string, log: Log): void {
    const recording = opened({ name, text: writeLog(log), at: Infinity });
    recording.saveKey = newSaveKey();
    this.#show(recording, this.#lasting++);
    this.#save(recording);
  }

  /** Plays a move in the current game, and shows its steps one by one. */
  play(command: Command): void {
    const recording = this.current!;
    const before = recording.timeline.steps;
    const refused = recording.play(command);
    if (refused) {
      this.set({ problem: `${refused.message} (rule ${refused.rule})` });
      return;
    }
    // Listeners hear of the move with the seek. Before it, the page would seem to have left the game's end.
    this.problem = undefined;
    this.#save(recording);
    this.seek(matchMedia("(prefers-reduced-motion: reduce)").matches ? Infinity : before + 1, {
      playing: true,
    });
  }

  close(recording: Recording): void {
    const index = this.recordings.indexOf(recording);
    if (recording.saveKey) deleteGame(recording.saveKey);
    if (index < this.#lasting) this.#lasting--;
    this.recordings.splice(index, 1);
    this.select(this.recordings[Math.max(0, index - 1)]);
  }

  #show(recording: Recording, index: number): void {
    this.recordings.splice(index, 0, recording);
    [this.dialog, this.problem] = [undefined, undefined];
    this.select(recording);
  }

  #save(recording: Recording): void {
    try {
      recording.saveKey = saveGame(recording.saveKey!, recording.exhibit.text);
    } catch {
      this.set({
        problem:
          "This browser will not store the game, so a reload would lose it. Download its log to keep it.",
      });
    }
  }

  /** Checking a long log against the rules waits while the user is busy, so that a seek has its frame to itself. */
  #changed(): void {
    this.#checkIn(CHECK_PAUSE_MILLISECONDS);
    this.#redraw();
  }

  #redraw(): void {
    for (const listener of this.#listeners) listener();
  }

  #checkIn(milliseconds: number): void {
    clearTimeout(this.#checkTimer);
    if (this.current?.checking) this.#checkTimer = setTimeout(() => this.#checkOn(), milliseconds);
  }

  #checkOn(): void {
    const recording = this.current!;
    const before = recording.percentChecked;
    recording.check();
    this.#checkIn(0);
    if (!recording.checking || recording.percentChecked > before) this.#redraw();
  }
}

/** A recording, at the step where it should open. */
function opened(exhibit: Exhibit): Recording {
  const recording = new Recording(exhibit);
  recording.check();
  recording.step = recording.timeline.stepAfter(exhibit.at ?? exhibit.transcript?.fault?.seq ?? 0);
  return recording;
}
