import { copyOf, type GameEvent, type Move, type State } from "@dicetrace/engine";

/** Applies the event that is step number `step`, from 1. It may change `state` in place. */
export type Stepper = (state: State, event: GameEvent, step: number) => State;

const MOVES_PER_CHECKPOINT = 16;

/** A game to seek in. Step N is the game after its Nth event; step 0 is the start. */
export class Timeline {
  readonly moves: Move[] = [];
  readonly #stepper: Stepper;
  /** For each move, the number of its last step. The start counts as move 0. */
  readonly #ends = [0];
  readonly #checkpoints: State[];
  #latest: State;

  constructor(initial: State, stepper: Stepper) {
    this.#stepper = stepper;
    this.#checkpoints = [copyOf(initial)];
    this.#latest = copyOf(initial);
  }

  get steps(): number {
    return this.#ends.at(-1)!;
  }

  append(move: Move): void {
    let step = this.steps;
    for (const event of move.events) this.#latest = this.#stepper(this.#latest, event, ++step);
    this.moves.push(move);
    this.#ends.push(step);
    if (this.moves.length % MOVES_PER_CHECKPOINT === 0) this.#checkpoints.push(copyOf(this.#latest));
  }

  /** The last step of a move. A move past either end gives that end. */
  stepAfter(seq: number): number {
    return this.#ends[Math.max(0, Math.min(seq, this.moves.length))]!;
  }

  /** The number of the move that holds a step, or 0 for the start. */
  seqAt(step: number): number {
    let low = 0;
    let high = this.moves.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#ends[middle]! < step) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  eventAt(step: number): GameEvent | undefined {
    const seq = this.seqAt(step);
    return this.moves[seq - 1]?.events[step - this.#ends[seq - 1]! - 1];
  }

  stateAt(step: number): State {
    const checkpoint = Math.floor(Math.max(0, this.seqAt(step) - 1) / MOVES_PER_CHECKPOINT);
    let seq = checkpoint * MOVES_PER_CHECKPOINT;
    let state = copyOf(this.#checkpoints[checkpoint]!);
    for (let at = this.#ends[seq]!; at < step && seq < this.moves.length; seq++) {
      for (const event of this.moves[seq]!.events.slice(0, step - at))
        state = this.#stepper(state, event, ++at);
    }
    return state;
  }
}
