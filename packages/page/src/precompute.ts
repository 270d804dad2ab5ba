import {
  baseOf,
  changedRules,
  changesBetween,
  chartOf,
  copyOf,
  describeCommand,
  describeEvent,
  describeThrow,
  evolve,
  frozen,
  type Game,
  type GameEvent,
  initialState,
  type Move,
  moveLines,
  ruleSentence,
  type Setup,
  type State,
  spelledOut,
  tracer,
  withPlayerNamed,
} from "@dicetrace/engine";
import type { PrecomputedReplay, PrecomputedStep } from "./data.ts";
import { drawingFrom } from "./drawings.ts";

/** In characters. Past it, steps go without a drawing. */
const ROOM_FOR_DRAWINGS = 30_000_000;

/** Runs a game's code over a log, move by move, and keeps what the viewer would have asked it. */
export class Precomputer {
  readonly replay: PrecomputedReplay;
  readonly #game: Game;
  readonly #setup: Setup;
  readonly #trace: ReturnType<typeof tracer>;
  readonly #failed = new Set<string>();
  #state: State;
  #room = ROOM_FOR_DRAWINGS;

  constructor(game: Game, setup: Setup) {
    this.#game = game;
    this.#setup = setup;
    this.#trace = tracer(game, setup);
    this.#state = frozen(initialState(game, setup));
    const ids = [...Object.keys(game.rules), ...Object.keys(game.houseRules ?? {})];
    const all = Object.entries(setup.rules).map(([name, value]) => [name, String(value)]);
    this.replay = {
      title: game.title,
      base: baseOf(game) === game ? undefined : baseOf(game).id,
      rules: Object.fromEntries(ids.map((id) => [id, ruleSentence(game, id)!])),
      houseRules: { all: Object.fromEntries(all), changed: changedRules(game, setup) },
      chart: chartOf(game),
      initial: this.#state,
      steps: [],
      moves: [],
      notes: [],
    };
    this.#addStep("", this.#state);
  }

  add(move: Move, cases: string[]): void {
    const { path, legs, guards } = this.#trace(this.#state, move);
    const label = describeCommand(this.#game, move.command, this.#state, this.#setup);
    for (const event of move.events) this.#addEvent(event);
    const lines = this.#ask("lines", () =>
      moveLines(this.#game, move, this.#setup, this.#state, withPlayerNamed),
    );
    this.replay.moves.push({ label, lines: lines ?? move.events.map(spelledOut), path, legs, guards, cases });
  }

  #addEvent(event: GameEvent): void {
    const after = copyOf(this.#state);
    evolve(this.#game, after, event);
    const sentence = this.#ask("describe", () =>
      describeEvent(this.#game, event, this.#setup, withPlayerNamed),
    );
    this.#addStep(sentence ?? spelledOut(event), frozen(copyOf(after)));
  }

  #addStep(sentence: string, state: State): void {
    const changes = changesBetween(this.#state, state).map(({ path, after }) => ({ path, after }));
    const scores = this.#ask("scores", () => [...this.#game.scores(state, this.#setup)]) ?? [];
    this.replay.steps.push({ sentence, changes, scores, drawing: this.#drawing(state) });
    this.#state = state;
  }

  #drawing(state: State): PrecomputedStep["drawing"] {
    const svg = this.#room > 0 ? this.#ask("draw", () => this.#game.draw?.(state, this.#setup)) : undefined;
    if (typeof svg !== "string") return undefined;
    const first = this.replay.steps[0]?.drawing;
    const drawing = typeof first === "string" ? drawingFrom(first, svg) : svg;
    this.#room -= (typeof drawing === "string" ? drawing : drawing.middle).length;
    if (this.#room <= 0)
      this.replay.notes.push(
        `Without the game's code, the board is drawn up to step ${this.replay.steps.length} only.`,
      );
    return drawing;
  }

  /** A game that cannot describe or draw one step can still be stepped through. */
  #ask<T>(field: string, call: () => T): T | undefined {
    try {
      return call();
    } catch (error) {
      const note = `The game's ${field} function failed at step ${this.replay.steps.length}: ${describeThrow(error)}`;
      if (!this.#failed.has(field)) this.replay.notes.push(note);
      this.#failed.add(field);
      return undefined;
    }
  }
}
