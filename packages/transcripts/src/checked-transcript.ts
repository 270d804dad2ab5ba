import {
  CaseCounter,
  counted,
  type Game,
  listed,
  located,
  type Move,
  type PlayedMove,
  recorded,
  type Setup,
} from "@dicetrace/engine";
import { type Header, headerFor, type LogSource } from "@dicetrace/log";
import type { Evidence } from "./dice-tally.ts";
import type { Fits } from "./fitting.ts";
import { Contradiction, type NameOf, type TranscriptVerdict } from "./verdict.ts";

/** A move of a transcript that keeps the rules. */
export interface ToldMove<M = PlayedMove> {
  move: M;
  line: number;
  /** Present if no line tells this move: what was assumed before `line`, as in "An overshoot". */
  assumption?: string;
  evidence: Evidence;
}

/** What a game's reader makes of a file. */
export interface Reading<M = PlayedMove> {
  game: Game;
  setup: Setup;
  file: string | undefined;
  /** How many lines tell no move. */
  skipped: number;
  tellsWin: boolean;
  notes: string[];
  /** The lines that were not surely understood, and are not held against the game. */
  leftOut?: readonly number[];
  /** Plays the moves from the start. It throws a `Contradiction` at a fault, and may add to those lines. */
  play(
    warn: (line: number, message: string) => void,
    leaveOut: (line: number) => void,
  ): Iterable<ToldMove<M>>;
  fittingRules(): Fits;
}

/** How far one pass through the moves has got. */
interface Progress<D> {
  moves: number;
  over: boolean;
  line?: number;
  cases: CaseCounter;
  /** The lines of each assumption. */
  assumed: Map<string, Set<number>>;
  warnings: string[];
  leftOut: Set<number>;
  contradiction?: Contradiction<D>;
  ended: boolean;
}

const MOST_LINES_LISTED = 10;

function linesListed(lines: readonly number[]): string {
  const shown = lines.length > MOST_LINES_LISTED ? [...lines.slice(0, MOST_LINES_LISTED), "more"] : lines;
  return `line ${listed(shown)}`;
}

function assumptionNote(assumption: string, lines: readonly number[], nameOf: NameOf | undefined): string {
  const advice = nameOf ? `; ${nameOf("strict")} makes that a fault` : "";
  return `a turn is missing before ${linesListed(lines)}. ${assumption} is assumed${advice}.`;
}

function fitsSentence(fits: readonly string[][], nameOf: NameOf | undefined): string {
  if (fits.length === 0) return "";
  const sets = fits.map((set) =>
    nameOf ? set.map((rule) => `${nameOf("rule")} ${rule}`).join(" ") : set.join(" with "),
  );
  return ` The whole transcript fits ${nameOf ? "" : "the house rule "}${listed(sets, "or")}.`;
}

/**
 * A transcript held against the rules. As a log, it has the moves up to its first fault.
 * Going through them throws an `InputError` if a line that cannot be read comes before any fault.
 */
export class CheckedTranscript<M extends PlayedMove = PlayedMove, D = unknown> implements LogSource {
  readonly kind = "transcript";
  readonly game: Game;
  readonly header: Header;
  readonly #reading: Reading<M>;
  #progress: Progress<D> | undefined;
  #fits: Fits | undefined;

  constructor(reading: Reading<M>) {
    this.#reading = reading;
    this.game = reading.game;
    this.header = headerFor(reading.game, reading.setup, 0);
  }

  /** The line of the move that was given last. */
  get place() {
    return { file: this.#reading.file, line: this.#progress?.line };
  }

  get moves(): Iterable<Move> {
    return this.#recorded();
  }

  /** The game's own account of the first fault. */
  get cause(): D | undefined {
    return this.#finished().contradiction?.cause;
  }

  /** The good moves, from the start each time. None is kept, since there may be a million. */
  *toldMoves(): Generator<ToldMove<M>> {
    const progress: Progress<D> = {
      moves: 0,
      over: false,
      cases: new CaseCounter(this.game),
      assumed: new Map(),
      warnings: [],
      leftOut: new Set(this.#reading.leftOut),
      ended: false,
    };
    this.#progress = progress;
    const warn = (line: number, message: string) =>
      progress.warnings.push(located({ file: this.#reading.file, line, message }));
    try {
      for (const told of this.#reading.play(warn, (line) => progress.leftOut.add(line))) {
        const { move, line, assumption } = told;
        Object.assign(progress, { moves: move.seq, over: move.after.over, line });
        progress.cases.add(move);
        if (assumption)
          progress.assumed.set(assumption, (progress.assumed.get(assumption) ?? new Set()).add(line));
        yield told;
      }
    } catch (error) {
      if (!(error instanceof Contradiction)) throw error;
      progress.contradiction = error;
    }
    progress.ended = true;
  }

  /** Without `nameOf` its words name no flag or field, so they may be shown anywhere. */
  verdict(nameOf?: NameOf): TranscriptVerdict {
    const { moves, over, cases, assumed, warnings, leftOut, contradiction } = this.#finished();
    const { file, skipped, tellsWin } = this.#reading;
    this.#fits ??= contradiction ? this.#reading.fittingRules() : { sets: [], isWhole: true };
    const fault = contradiction && {
      ...contradiction.fault,
      seq: moves + 1,
      message: contradiction.message + fitsSentence(this.#fits.sets, nameOf),
    };
    const winLineMissing = over && !fault && !tellsWin;
    const notes = [
      skipped > 0 && `skipped ${counted(skipped, "line")} that ${skipped === 1 ? "tells" : "tell"} no move.`,
      leftOut.size > 0 &&
        `what is not surely understood is left out, on ${linesListed([...leftOut].sort((a, b) => a - b))}.`,
      !this.#fits.isWhole && "the game is too long to try every house rule on it.",
      ...Array.from(assumed, ([assumption, lines]) => assumptionNote(assumption, [...lines], nameOf)),
      winLineMissing && "the game is won, but no line says so.",
    ].flatMap((message) => (message ? [located({ file, message })] : []));
    const assumedLines = new Set([...assumed.values()].flatMap((lines) => [...lines]));
    return {
      ok: !fault,
      moves,
      over,
      fault: fault ?? null,
      cases: cases.counts,
      fits: this.#fits.sets,
      assumed: [...assumedLines].sort((a, b) => a - b),
      skipped,
      winLineMissing,
      notes: [...this.#reading.notes, ...notes],
      warnings,
    };
  }

  *#recorded(): Generator<Move> {
    for (const { move } of this.toldMoves()) yield recorded(move);
  }

  #finished(): Progress<D> {
    if (!this.#progress?.ended) for (const _told of this.toldMoves());
    return this.#progress!;
  }
}
