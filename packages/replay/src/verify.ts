import {
  CaseCounter,
  type Command,
  checkOptions,
  type Game,
  GameError,
  type GameEvent,
  initialState,
  isBuiltInProperty,
  isRefusal,
  Match,
  type Move,
  type PlayedMove,
  type Property,
  refuseFaultyGame,
  type Setup,
  type State,
  tracer,
} from "@dicetrace/engine";
import { LogDamage, type LogInput, type LogSource, sourceOf } from "@dicetrace/log";
import { firstOtherEvent } from "./comparing.ts";
import { disagreement } from "./disagreement.ts";
import { type Failure, failureOfThrow } from "./failure.ts";
import { setupOf } from "./header.ts";
import { History } from "./history.ts";
import { assertProperties, breach, failureFinder } from "./properties.ts";

export interface Fault {
  /** The line of the file. */
  line: number;
  /** The move's number, or 0 for the header. */
  seq: number;
  /** The id of the broken rule, or the name of the broken property. */
  rule: string;
  message: string;
}

export interface Verdict {
  ok: boolean;
  /** How many moves are good. */
  moves: number;
  over: boolean;
  fault: Fault | null;
  /** How many of the good moves show each edge case. */
  cases: Record<string, number>;
}

export const faultOfDamage = ({ line, seq, reason }: LogDamage): Fault => ({
  line: line ?? seq + 1,
  seq,
  rule: "log",
  message: reason,
});

/** Decides a log's moves again, one at a time, and compares. */
export class Verifier {
  /** The first failure, as `verify` reports it. */
  fault: Fault | null = null;
  /** The first failure of each property, and then the move at which the log left the rules or the rules threw. */
  readonly failures: Failure[] = [];
  /** Whether later moves can no longer be judged. A failed property does not stop that. */
  stopped = false;

  readonly #game: Game;
  readonly #setup: Setup;
  readonly #source: LogSource;
  readonly #cases: CaseCounter;
  readonly #history: History | undefined;
  #unbroken: readonly Property[];
  #match: Match | undefined;
  #thrown: GameError | undefined;
  #good = { moves: 0, over: false };

  constructor(game: Game, source: LogSource, properties: readonly Property[] = []) {
    this.#game = game;
    this.#setup = setupOf(game, source);
    this.#source = source;
    this.#cases = new CaseCounter(game);
    this.#unbroken = properties;
    // A million moves would not fit in memory, and the built-in properties never look back.
    this.#history = properties.every((each) => isBuiltInProperty(game, each)) ? undefined : new History();
  }

  /** Checks the next move, and gives the edge cases that it shows. `onAgreed` gets it if it is as the rules give it. */
  add(move: Move, onAgreed?: (move: PlayedMove) => void): string[] {
    const played = this.stopped ? undefined : this.#decide(move);
    if (!played) return [];
    onAgreed?.(played);
    if (this.#unbroken.length > 0) this.#checkProperties(played);
    this.#history?.add(played);
    if (!this.fault) this.#good = { moves: played.seq, over: played.after.over };
    return this.#cases.add(played, { counted: !this.fault });
  }

  /** Goes through the rest of the log, up to its first fault. Throws if the game's own code is at fault. */
  finish(onAgreed?: (move: PlayedMove) => void): Verdict {
    refuseFaultyGame(this.#game);
    try {
      for (const move of this.#source.moves) {
        this.add(move, onAgreed);
        if (this.fault) break;
      }
    } catch (error) {
      if (!(error instanceof LogDamage)) throw error;
      this.fault = faultOfDamage(error);
    }
    if (this.#thrown) throw this.#thrown;
    return this.verdict;
  }

  get verdict(): Verdict {
    return { ok: this.fault === null, ...this.#good, fault: this.fault, cases: { ...this.#cases.counts } };
  }

  /** The move as the rules give it, if that is how it was recorded. */
  #decide(move: Move): PlayedMove | undefined {
    const seq = (this.#match?.moves ?? 0) + 1;
    if (move.seq !== seq)
      return this.#stop({ kind: "rule", seq, rule: "log", message: `move ${seq} is numbered ${move.seq}.` });
    const before = this.#match?.state ?? initialState(this.#game, this.#setup);
    try {
      this.#match ??= new Match(this.#game, this.#setup, undefined, { remembers: true });
      const played = this.#match.play(move.command, move.faces);
      if (!isRefusal(played) && firstOtherEvent(move.events, played.events) < 0) return played;
      const failure = disagreement(
        this.#game,
        this.#setup,
        before,
        move,
        isRefusal(played) ? played : played.events,
      );
      return this.#stop({ ...failure, message: failure.message + this.#versionNote() });
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.#thrown = error;
      return this.#stop(failureOfThrow(error, seq, move, before));
    }
  }

  #checkProperties(played: PlayedMove): void {
    // The built-in properties change nothing, and are several times as quick on lists that are not frozen.
    const bare = { history: [], ...played };
    if (!this.#history && this.#unbroken.every((property) => !breach(property, bare))) return;
    const failureOf = failureFinder(played, this.#history?.view ?? (() => []));
    for (const property of this.#unbroken) {
      const failure = failureOf(property);
      if (!failure) continue;
      this.#unbroken = this.#unbroken.filter((each) => each !== property);
      this.#note(failure);
    }
  }

  #stop(failure: Failure): undefined {
    this.stopped = true;
    this.#note(failure);
  }

  #note(failure: Failure): void {
    const { seq, rule, message, before, attempt } = failure;
    const guards = before && attempt && tracer(this.#game, this.#setup)(before, attempt).guards;
    this.failures.push({ ...failure, guards });
    this.fault ??= { line: this.#source.place?.line ?? seq + 1, seq, rule, message };
  }

  #versionNote(): string {
    const recorded = this.#source.header.rulesVersion;
    const current = this.#game.rulesVersion;
    return recorded === current
      ? ""
      : ` It was recorded under rulesVersion ${recorded}, and decided under ${current}.`;
  }
}

/** Decides every move of a log again, and names the first that breaks a rule or one of `properties`. */
export function verify<S extends State, C extends Command, E extends GameEvent, U extends Setup>(
  game: Game<S, C, E, U>,
  log: LogInput,
  options: { properties?: readonly Property<S, C, E, U>[] } = {},
): Verdict {
  checkOptions("verify", options, ["properties"]);
  const { properties = [] } = options;
  if (!Array.isArray(properties) || properties.length > 0) assertProperties(properties as unknown);
  return new Verifier(game, sourceOf(log), properties).finish();
}
