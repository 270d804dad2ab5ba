import { ownProperties, type Property } from "@dicetrace/engine";
import type { EmbeddedLog, OutsideProperties } from "@dicetrace/page";
import { type Failure, faultOfDamage, Verifier } from "@dicetrace/replay";
import type { Playback } from "./playback.ts";

/** Half a frame. */
const SLICE_MILLISECONDS = 8;
/** Enough for an ordinary game, which then opens with its verdict. */
const FIRST_SLICE_MILLISECONDS = 100;

export interface PlacedFailure extends Failure {
  /** Of the log's file, or of the transcript's. */
  line?: number;
}

/** The properties of `--properties`. They have a `list` if the page can run their code. */
export interface GivenProperties extends OutsideProperties {
  list?: readonly Property[];
}

/** Holds a log against its game's rules and properties, a little at a time, and gathers all that is wrong with it. */
export class Checker {
  /** By move. */
  failures: PlacedFailure[] = [];
  /** For each edge case, the moves that show it. */
  readonly cases = new Map<string, number[]>();

  readonly #playback: Playback;
  readonly #verifier: Verifier | undefined;
  readonly #given: GivenProperties | undefined;
  readonly #heldMoves: number;
  #checked = 0;

  constructor(playback: Playback, log: EmbeddedLog, given?: GivenProperties) {
    const { failures = [], transcript, precomputed, heldMoves = 0 } = log;
    const { game, header, damage } = playback;
    this.#given = given?.games.includes(header.game) ? given : undefined;
    this.#heldMoves = heldMoves;
    this.#playback = playback;
    this.#verifier =
      game &&
      new Verifier(game, { header, moves: [] }, [...ownProperties(game), ...(this.#given?.list ?? [])]);
    // What came with the page is noted first: only it knows the lines of the game's source.
    for (const failure of failures) this.#note(failure);
    if (transcript?.fault) this.#note({ kind: "rule", ...transcript.fault });
    const isExplained = failures.some(({ kind, seq }) => kind === "throw" && seq === damage?.seq);
    if (damage && !isExplained) this.#note({ kind: "rule", ...faultOfDamage(damage) });
    if (!game)
      for (const [index, { cases }] of precomputed?.moves.entries() ?? []) this.#noteCases(index + 1, cases);
  }

  get checking(): boolean {
    return this.#verifier?.stopped === false && this.#checked < this.#playback.moves.length;
  }

  /** The name of the given properties, if there are moves that nobody has held to them. */
  get unchecked(): string | undefined {
    const isHeldHere = this.#verifier && this.#given?.list;
    return !isHeldHere && this.#playback.moves.length > this.#heldMoves ? this.#given?.name : undefined;
  }

  get percent(): number {
    return Math.floor((100 * this.#checked) / this.#playback.moves.length);
  }

  /** The first recorded move that the rules do not give. A failed property is no such thing. */
  get departure(): number | undefined {
    const departs = ({ kind, seq }: Failure) =>
      (kind === "rule" || kind === "throw") && seq <= this.#playback.moves.length;
    return this.failures.find(departs)?.seq;
  }

  /** How many moves, from the first, agree with the rules. */
  get agreeing(): number {
    return (this.departure ?? this.#playback.moves.length + 1) - 1;
  }

  /** Checks the next moves. A long log takes many calls. */
  checkOn(): void {
    const end = performance.now() + (this.#checked === 0 ? FIRST_SLICE_MILLISECONDS : SLICE_MILLISECONDS);
    while (this.#verifier && this.checking && performance.now() < end) {
      const move = this.#playback.moves[this.#checked++]!;
      this.#noteCases(move.seq, this.#verifier.add(move));
    }
    for (const failure of this.#verifier?.failures ?? []) this.#note(failure);
  }

  #note(failure: PlacedFailure): void {
    const { kind, seq, rule } = failure;
    if (this.failures.some((each) => each.kind === kind && each.seq === seq && each.rule === rule)) return;
    const line = failure.line ?? (kind === "rule" ? this.#playback.lineOf(seq) : undefined);
    this.failures = [...this.failures, { ...failure, line }].sort((a, b) => a.seq - b.seq);
  }

  #noteCases(seq: number, names: readonly string[]): void {
    for (const name of names) {
      if (!this.cases.has(name)) this.cases.set(name, []);
      this.cases.get(name)!.push(seq);
    }
  }
}
