import {
  type Command,
  freshSeed,
  isRefusal,
  Match,
  type Move,
  type Refusal,
  recorded,
  type Setup,
  type State,
  seededDice,
} from "@dicetrace/engine";
import { type Header, LineWriter, LogDamage, LogReader, linesOf } from "@dicetrace/log";
import type { OddsGraph as Odds } from "@dicetrace/parts";
import {
  type Exhibit,
  faultOfDamage,
  type MarkedFault,
  Replayer,
  Timeline,
  Verifier,
} from "@dicetrace/replay";
import { viewOf } from "../games/index.ts";
import type { GameView } from "../games/view.ts";
import { gameNarrator, type Narrator, portraitNarrator, rawNarrator } from "./narrators.ts";

const CHECK_SLICE_MILLISECONDS = 8;

/** One open game: its log, a timeline over its good part, and what is known about it. */
export class Recording {
  readonly exhibit: Exhibit;
  readonly header: Header;
  readonly setup: Setup;
  /** Absent for a game whose code the page does not hold. */
  readonly view: GameView | undefined;
  readonly narrator: Narrator;
  readonly timeline: Timeline;
  readonly sealed: boolean;
  readonly torn: number | undefined;
  /** For each edge case, the moves that show it. */
  readonly cases = new Map<string, number[]>();
  /** Where it is saved, for a game that is played in this browser. */
  saveKey: string | undefined;
  /** The step to come back to. */
  step = 0;
  odds: Odds | undefined;

  readonly #writer: LineWriter;
  readonly #verifier: Verifier | undefined;
  readonly #damage: MarkedFault | null = null;
  readonly #lines: number[] = [];
  /** How many moves have been held against the rules. */
  #checked = 0;
  #match: Match | undefined;

  /** Throws if not even the header can be used. Damage further on only ends the timeline. */
  constructor(exhibit: Exhibit) {
    const { name: file, text, ignoreSums, portrait } = exhibit;
    const reader = new LogReader(linesOf(text, file), { file, ignoreSums });
    this.exhibit = exhibit;
    this.header = reader.header;
    this.sealed = reader.sealed && !ignoreSums;
    this.view = portrait ? undefined : viewOf(reader.header.game);
    const replayer = this.view && new Replayer(this.view.game, reader);
    this.setup = replayer?.setup ?? reader.header.setup;
    if (replayer) this.narrator = gameNarrator(replayer.game, this.setup);
    else this.narrator = portrait ? portraitNarrator(portrait) : rawNarrator(reader.header.game);
    this.timeline = new Timeline(this.narrator.initial, this.narrator.stepper);

    try {
      for (const move of replayer?.through() ?? reader.moves) {
        if (portrait && move.seq > portrait.moves.length) break;
        this.timeline.append(move);
        this.#lines.push(reader.place.line);
      }
    } catch (error) {
      if (!(error instanceof LogDamage)) throw error;
      this.#damage = faultOfDamage(error);
    }
    this.torn = reader.torn;
    this.#writer = new LineWriter(reader.sealed ? reader.lastSum : null);
    this.#verifier = this.view && new Verifier(this.view.game, { header: this.header, moves: [] });
    for (const [index, { cases }] of portrait?.moves.entries() ?? []) this.#noteCases(index + 1, cases);
  }

  get name(): string {
    return this.exhibit.name;
  }

  get moves(): Move[] {
    return this.timeline.moves;
  }

  get checkable(): boolean {
    return this.view !== undefined || this.exhibit.portrait !== undefined;
  }

  get checking(): boolean {
    return this.#verifier?.fault === null && this.#checked < this.moves.length;
  }

  get percentChecked(): number {
    return Math.floor((100 * this.#checked) / this.moves.length);
  }

  /** The first fault, as far as is known. */
  get fault(): MarkedFault | null {
    const broken = this.#verifier?.fault;
    if (broken) return { ...broken, line: this.#lines[broken.seq - 1] ?? broken.line };
    return this.exhibit.transcript?.fault ?? this.exhibit.portrait?.verdict.fault ?? this.#damage;
  }

  /** Holds the next moves against the rules, for half a frame. A long log takes many calls. */
  check(): void {
    for (
      const end = performance.now() + CHECK_SLICE_MILLISECONDS;
      this.checking && performance.now() < end;
    ) {
      const move = this.moves[this.#checked++]!;
      this.#noteCases(move.seq, this.#verifier!.add(move));
    }
  }

  stateBefore(seq: number): State {
    return this.timeline.stateAt(this.timeline.stepAfter(seq - 1));
  }

  linesOf(move: Move): string[] {
    return this.narrator.lines(move, () => this.stateBefore(move.seq + 1));
  }

  /** The game at the log's end, if this is one to play on. */
  get match(): Match | undefined {
    const playable = this.saveKey !== undefined && !this.#damage && this.torn === undefined;
    if (!this.view || !playable || this.header.rulesVersion !== this.view.game.rulesVersion) return undefined;
    this.#match ??= new Match(this.view.game, this.setup, {
      state: this.stateBefore(Infinity),
      moves: this.moves.length,
    });
    return this.#match;
  }

  /** Plays a command at the log's end, with these faces or the seed's. */
  play(command: Command, faces?: number[]): Refusal | undefined {
    const match = this.match!;
    const need = match.game.dice(command, match.setup, match.state);
    const move = match.play(
      command,
      faces ?? seededDice(this.header.seed ?? freshSeed())(need, match.moves + 1)!,
    );
    if (isRefusal(move)) return move;
    this.exhibit.text += this.#writer.move(move);
    this.timeline.append(recorded(move));
    this.check();
    return undefined;
  }

  #noteCases(seq: number, names: readonly string[]): void {
    for (const name of names) {
      if (!this.cases.has(name)) this.cases.set(name, []);
      this.cases.get(name)!.push(seq);
    }
  }
}
