import { counted, InputError, listed, located, type Move } from "@dicetrace/engine";
import { canonical, type Header, headerFor, type Line, type LogSource } from "@dicetrace/log";
import type { TranscriptVerdict } from "@dicetrace/transcripts";
import { boardFrom, DEFAULT_SIZE } from "../../board.ts";
import { snakesAndLadders } from "../../game.ts";
import type { SnakesSetupInput } from "../../types.ts";
import { type SetupSources, setupFrom } from "../setup-sources.ts";
import { fittingRules } from "./fits.ts";
import { Judge, type Seating } from "./judge.ts";
import { seat } from "./seating.ts";
import { readTranscript, type Transcript } from "./transcript.ts";

export interface ExamineOptions {
  file?: string;
  /** A turn that is not told is a fault, even if it could have been an overshoot. */
  strict?: boolean;
  /** For the `random` board. */
  seed?: number;
}

/** The transcript can be read, but not judged without a board. */
export class BoardMissing extends InputError {}

const MOST_LINES_LISTED = 10;

/** A transcript held against the rules. As a log, it has the moves up to its first fault. */
export class Examination implements LogSource {
  readonly header: Header;
  readonly #transcript: Transcript;
  readonly #input: SnakesSetupInput;
  readonly #seating: Seating;
  readonly #strict: boolean;
  readonly #notes: string[] = [];
  #judge: Judge | undefined;
  #judged = false;

  constructor(
    lines: Iterable<Line>,
    sources: SetupSources,
    { file, strict = false, seed = 0 }: ExamineOptions = {},
  ) {
    const given = setupFrom(sources, seed, { anyPlayers: true });
    this.#transcript = readTranscript(lines, file, Array.isArray(given.players) ? given.players : []);
    this.#strict = strict;
    this.#input = this.#withEchoedBoard(given, sources, seed);
    const { note, ...seating } = seat(this.#transcript, this.#input);
    if (note) this.#notes.push(located({ file, message: note }));
    this.#seating = seating;
    this.header = headerFor(snakesAndLadders, seating.setup, 0);
  }

  /** The line of the move that was given last. */
  get place() {
    return { file: this.#transcript.file, line: this.#judge?.line };
  }

  get moves(): Iterable<Move> {
    return this.#judging();
  }

  *#judging(): Generator<Move> {
    this.#judge = new Judge(this.#transcript, this.#seating, this.#strict);
    this.#judged = false;
    yield* this.#judge.moves();
    this.#judged = true;
  }

  verdict(): TranscriptVerdict {
    if (!this.#judged) for (const _move of this.moves);
    const { fault, good, assumed, cases, winTold } = this.#judge!;
    const { file, skipped } = this.#transcript;
    const fits = fault ? fittingRules(this.#transcript, this.#input, this.#strict) : [];
    const flags = fits.map((set) => set.map((rule) => `--rule ${rule}`).join(" "));
    const lines =
      assumed.length > MOST_LINES_LISTED ? [...assumed.slice(0, MOST_LINES_LISTED), "more"] : assumed;
    const notes = [
      skipped > 0 && `skipped ${counted(skipped, "line")} that ${skipped === 1 ? "tells" : "tell"} no move.`,
      assumed.length > 0 &&
        `a turn is missing before line ${listed(lines)}. An overshoot by the smallest roll is assumed; --strict makes that a fault.`,
      good.over && !fault && !winTold && "the game is won, but no line says so.",
    ].flatMap((message) => (message ? [located({ file, message })] : []));
    const message =
      fault && fits.length > 0
        ? `${fault.message} The whole transcript fits ${listed(flags, "or")}.`
        : fault?.message;
    return {
      ok: !fault,
      ...good,
      fault: fault && { ...fault, message: message! },
      cases: cases.counts,
      fits,
      assumed,
      skipped,
      notes: [...this.#notes, ...notes],
    };
  }

  #withEchoedBoard(given: SnakesSetupInput, sources: SetupSources, seed: number): SnakesSetupInput {
    const { echoed, file } = this.#transcript;
    if (echoed instanceof InputError && !given.board)
      throw new InputError(`${echoed.message} If the lines above the game are no board, pass --board.`);
    if (!echoed || echoed instanceof InputError) {
      if (given.board) return given;
      throw new BoardMissing(
        "no board stands above this game. Pass the one that it was played on, as --board FILE or --board classic.",
        { file },
      );
    }
    // Jumps typed in place are a whole board. A size alone only sizes the echoed one.
    if (sources.board === undefined && sources.jumps === undefined) {
      this.#notes.push(...echoed.notes);
      return setupFrom({ ...sources, board: echoed }, seed, { anyPlayers: true });
    }
    if (canonical(boardFrom({ ...echoed, size: echoed.size ?? DEFAULT_SIZE })) !== canonical(given.board)) {
      this.#notes.push(
        located({
          file,
          message: "the board above the game differs from the one given, which is the one used.",
        }),
      );
    }
    return given;
  }
}
