import type { Timeline } from "@dicetrace/replay";

/** The step that is shown of a game, and whether it goes on by itself. */
export class Cursor {
  step: number;
  playing = false;
  /** The steps that Go to has found, for the slider to show. */
  found: readonly number[] = [];
  readonly #timeline: Timeline;
  readonly #onChange: () => void;

  constructor(timeline: Timeline, step: number, onChange: () => void) {
    this.#timeline = timeline;
    this.#onChange = onChange;
    this.step = Math.min(step, timeline.steps);
  }

  /** The move that holds the step, or 0 at the start. */
  get seq(): number {
    return this.#timeline.seqAt(this.step);
  }

  get atEnd(): boolean {
    return this.step === this.#timeline.steps;
  }

  /** Whether it keeps up with the game: at its end, or playing out its last move. */
  get keepsUp(): boolean {
    return this.atEnd || (this.playing && this.seq === this.#timeline.moves.length);
  }

  seek(step: number, { playing = false } = {}): void {
    this.step = Math.max(0, Math.min(step, this.#timeline.steps));
    this.playing = playing && !this.atEnd;
    this.#onChange();
  }

  seekMove(seq: number): void {
    this.seek(this.#timeline.stepAfter(seq));
  }

  /** Goes to the end of the next move, or of the previous one. */
  skipMove(direction: 1 | -1): void {
    this.seekMove(direction > 0 ? this.#timeline.seqAt(this.step + 1) : this.seq - 1);
  }

  togglePlaying(): void {
    this.seek(!this.playing && this.atEnd ? 0 : this.step, { playing: !this.playing });
  }

  showFound(steps: readonly number[]): void {
    this.found = steps;
    this.#onChange();
  }
}
