import {
  type AskedGuard,
  type Attempt,
  Decider,
  describeCommand,
  describeGuards,
  type Game,
  type GameEvent,
  indented,
  isRefusal,
  messageOf,
  type Refusal,
  type Setup,
  type State,
  spelledOut,
} from "@dicetrace/engine";

/** One account of a move, to set beside another. */
export interface Side {
  title: string;
  lines: string[];
}

/** Every failure is of one of four kinds, by who is at fault. Their names stand in saved files. */
const KINDS = {
  /** The log: it is not what the rules give. */
  rule: "A rule is broken",
  /** The rules: they break something that is claimed of them. */
  property: "Property failed",
  /** The game's code: it breaks down, by a throw or by doing what no game may. */
  throw: "The game's code threw",
  /** Either of two versions, which differ: someone's implementation, an earlier game or a mutant. */
  implementation: "The implementation differs from the rules",
};

/** Something wrong at one move, as plain data that a terminal or a page can show. */
export interface Failure {
  kind: keyof typeof KINDS;
  /** The move. One that could not be made is the move after the log's last. */
  seq: number;
  /** The id of the rule, or the name of the property. It is empty where none can be named. */
  rule: string;
  /** A heading, where that of its kind would mislead. */
  title?: string;
  /** A sentence or more, beginning in lower case. */
  message: string;
  /** What the property's `explain` says. */
  explanation?: string;
  attempt?: Attempt;
  before?: State;
  guards?: AskedGuard[];
  sides?: Side[];
  /** The events that the other side has for this move. The page opens on the first of the log's that differs. */
  expected?: GameEvent[];
}

export function titleOf({ kind, rule, title }: Failure): string {
  if (title) return title;
  if (kind === "property") return `${KINDS.property}: ${rule}`;
  return kind === "rule" && rule === "log" ? "The log is damaged" : KINDS[kind];
}

export function failureOfThrow(
  error: unknown,
  seq: number,
  { command, faces }: Attempt,
  before: State,
): Failure {
  return { kind: "throw", seq, rule: "", message: messageOf(error), attempt: { command, faces }, before };
}

const REFUSED = "The game refuses a command that it offers";

export function failureOfRefusal(
  { game, setup }: { game: Game; setup: Setup },
  refusal: Refusal,
  seq: number,
  attempt: Attempt,
  before: State,
): Failure {
  const message = `${describeCommand(game, attempt.command, before, setup)} is on offer, but is refused: ${refusal.message}`;
  return { ...failureOfThrow(message, seq, attempt, before), rule: refusal.rule, title: REFUSED };
}

/** A throw or a refusal as the game's code gives it today, if it still does. Any other failure stays as it is. */
export function triedAgain(game: Game, setup: Setup, failure: Failure): Failure | undefined {
  const { kind, title, seq, attempt, before } = failure;
  if (kind !== "throw" || (title && title !== REFUSED) || !attempt || !before) return failure;
  try {
    const move = new Decider(game, setup).play(before, attempt.command, attempt.faces, seq);
    return title && isRefusal(move)
      ? failureOfRefusal({ game, setup }, move, seq, attempt, before)
      : undefined;
  } catch (error) {
    return { ...failureOfThrow(error, seq, attempt, before), guards: failure.guards };
  }
}

/** `Roll with 3 4` */
export const describeAttempt = ({ command, faces }: Attempt, words = spelledOut(command)): string =>
  `${words}${faces.length > 0 ? ` with ${faces.join(" ")}` : ""}`;

/** The same of a failure's attempt, by the game's `label`. */
export const describeFailingMove = (game: Game, setup: Setup, attempt: Attempt, before?: State): string =>
  describeAttempt(attempt, before && describeCommand(game, attempt.command, before, setup));

export const sideLines = (sides: readonly Side[]): string[] =>
  sides.flatMap(({ title, lines }) => [`${title}:`, ...indented(lines)]);

/** All that is known of a failure beside its message. */
export function failureDetails(game: Game, setup: Setup, failure: Failure): string[] {
  const { explanation, attempt, before, guards, sides = [] } = failure;
  return [
    ...(explanation ? [explanation] : []),
    ...(attempt ? [`move: ${describeFailingMove(game, setup, attempt, before)}`] : []),
    ...(before ? [`state before: ${JSON.stringify(before)}`] : []),
    ...(guards?.length ? [`guards asked: ${describeGuards(guards)}`] : []),
    ...sideLines(sides),
  ];
}
