import {
  type Command,
  copyOf,
  Decider,
  type Game,
  type GameEvent,
  InputError,
  isRecord,
  isRefusal,
  Match,
  type Move,
  quote,
  type Refusal,
  recorded,
  resolveSetup,
  type Setup,
  type SetupInput,
  type State,
} from "@dicetrace/engine";
import { isLogText, type LogInput, sourceOf } from "@dicetrace/log";
import { sameMove } from "./comparing.ts";
import { Replayer } from "./replay.ts";

export interface Difference<C = Command, E = GameEvent> {
  same: boolean;
  /** The first move that differs, or `null`. */
  seq: number | null;
  /** That move in the first log, or `null` if the log ends before it. */
  ours: Move<C, E> | null;
  /** That move on the other side, or why the other rules refuse it. */
  theirs: Move<C, E> | Refusal | null;
  /** Set where the change is not the cause: today's rules give `theirs` under the log's own setup too. */
  regardless?: true;
}

const same = (): Difference => ({ same: true, seq: null, ours: null, theirs: null });

export function diffLogs(first: Replayer, second: Replayer): Difference {
  const left = first.through();
  const right = second.through();
  for (let seq = 1; ; seq++) {
    const ours: Move | null = left.next().value ?? null;
    const theirs: Move | null = right.next().value ?? null;
    if (!ours && !theirs) return same();
    if (!ours || !theirs || !sameMove(ours, theirs)) return { same: false, seq, ours, theirs };
  }
}

function sameOutcome(one: Move | Refusal, other: Move | Refusal): boolean {
  if (isRefusal(one) || isRefusal(other)) return isRefusal(one) && isRefusal(other);
  return sameMove(one, other);
}

/** Plays a log's own commands and dice under another setup. */
export function diffSetups(log: Replayer, setup: Setup): Difference {
  const match = new Match(log.game, setup);
  let before = copyOf(log.state);
  for (const ours of log.through()) {
    const { seq, command, faces } = ours;
    const played = match.play(command, faces);
    const theirs = isRefusal(played) ? played : recorded(played);
    if (!sameOutcome(ours, theirs)) {
      const unchanged = new Decider(log.game, log.setup).play(before, command, faces, seq);
      return { same: false, seq, ours, theirs, ...(sameOutcome(unchanged, theirs) && { regardless: true }) };
    }
    before = copyOf(log.state);
  }
  return same();
}

export function changedSetup(game: Game, setup: Setup, change: SetupInput, seed?: number): Setup {
  return resolveSetup(game, { ...setup, ...change, rules: { ...setup.rules, ...change.rules } }, seed);
}

const isLog = (value: unknown): value is LogInput =>
  isLogText(value) || (isRecord(value) && "header" in value);

/** The first move at which a log parts from another log, or from itself under a changed setup. */
export function diff<
  S extends State,
  C extends Command,
  E extends GameEvent,
  U extends Setup,
  I extends SetupInput,
>(game: Game<S, C, E, U, I>, log: LogInput, other: LogInput | NoInfer<I>): Difference<C, E> {
  if (!isLog(other) && !isRecord(other))
    throw new InputError(
      `diff compares a log with a log or a change to its setup, not with ${quote(other)}.`,
    );
  const source = sourceOf(log);
  const ours = new Replayer(game, source);
  const difference = isLog(other)
    ? diffLogs(ours, new Replayer(game, sourceOf(other)))
    : diffSetups(ours, changedSetup(game, ours.setup, other, source.header.seed));
  return copyOf(difference) as Difference<C, E>;
}
