import type { CommonEvent, Game, Move, Setup, State } from "@dicetrace/engine";
import { type Header, LogDamage, LogReader, linesOf } from "@dicetrace/log";
import type { EmbeddedLog } from "@dicetrace/page";
import { Replayer, Timeline } from "@dicetrace/replay";
import { codeNarrator, type Narrator, precomputedNarrator, rawNarrator } from "./narrators.ts";

/** A log that has been read, with a timeline over its good part. It asks no rule. */
export class Playback {
  readonly header: Header;
  readonly setup: Setup;
  readonly narrator: Narrator;
  readonly timeline: Timeline;
  readonly sealed: boolean;
  /** The number of a last line that was cut short. */
  readonly torn: number | undefined;
  readonly damage: LogDamage | undefined;
  /** The sum that a further line must follow, or `null` in an unsealed log. */
  readonly lastSum: string | null;
  /** Absent where the page lacks the game's code. */
  readonly game: Game | undefined;
  readonly #lines: number[] = [];
  readonly #movers: number[] = [];

  /** Throws if not even the header can be used. Damage further on only ends the timeline. */
  constructor(
    { name: file, text, ignoreSums, precomputed }: EmbeddedLog,
    gameWithId: (id: string) => Game | undefined,
  ) {
    const reader = new LogReader(linesOf(text, file), { file, ignoreSums });
    this.header = reader.header;
    this.sealed = reader.sealed && !ignoreSums;
    this.game = gameWithId(reader.header.game);
    const replayer = this.game && new Replayer(this.game, reader);
    this.setup = replayer?.setup ?? reader.header.setup;
    if (this.game) this.narrator = codeNarrator(this.game, this.setup);
    else this.narrator = precomputed ? precomputedNarrator(precomputed) : rawNarrator(reader.header.game);
    this.timeline = new Timeline(this.narrator.initial, this.narrator.stepper);

    const last = !this.game && precomputed ? precomputed.moves.length : Infinity;
    try {
      for (const move of replayer?.through() ?? reader.moves) {
        // Where the precomputed moves stop short, the game's code could not apply this one.
        if (move.seq > last)
          throw new LogDamage(`move ${move.seq} is impossible in this game.`, reader.place, move.seq);
        this.timeline.append(move);
        this.#lines.push(reader.place.line);
      }
    } catch (error) {
      if (!(error instanceof LogDamage)) throw error;
      this.damage = error;
    }
    this.torn = reader.torn;
    this.lastSum = reader.sealed ? reader.lastSum : null;
  }

  get moves(): Move[] {
    return this.timeline.moves;
  }

  /** The line of the file on which a move stood when the log was read. */
  lineOf(seq: number): number | undefined {
    return this.#lines[seq - 1];
  }

  stateBefore(seq: number): State {
    return this.timeline.stateAt(this.timeline.stepAfter(seq - 1));
  }

  /** The seat of the player whose move this is. */
  moverOf(seq: number): number {
    while (this.#movers.length < seq) {
      const events = (this.moves[this.#movers.length - 1]?.events ?? []) as CommonEvent[];
      const passed = events.findLast((event) => event.type === "TurnPassed");
      this.#movers.push(passed?.player ?? this.#movers.at(-1) ?? Math.max(0, this.narrator.initial.player));
    }
    return this.#movers[seq - 1]!;
  }

  linesOf(move: Move): string[] {
    return this.narrator.lines(move, () => this.stateBefore(move.seq + 1));
  }

  /** The last step of a move in which something happens: passing the turn says little. */
  tellingStep(seq: number): number {
    const events = this.moves[seq - 1]?.events ?? [];
    const passesTurn = events.length > 1 && events.at(-1)?.type === "TurnPassed";
    return this.timeline.stepAfter(seq) - (passesTurn ? 1 : 0);
  }
}
