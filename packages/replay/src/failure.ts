import {
  type AskedGuard,
  type Attempt,
  describeGuards,
  indented,
  messageOf,
  type State,
  spelledOut,
} from "@dicetrace/engine";

/** One account of a move, to set beside another. */
export interface Side {
  title: string;
  lines: string[];
}

/** Something wrong at one move, as plain data that a terminal or a page can show. */
export interface Failure {
  /** The log breaks a rule; a property does not hold; the game's code throws; someone's implementation differs. */
  kind: "rule" | "property" | "throw" | "implementation";
  /** The move. One that threw may be the move after the log's last. */
  seq: number;
  /** The id of the rule, or the name of the property. It is empty where none can be named. */
  rule: string;
  /** A sentence or more, beginning in lower case. */
  message: string;
  /** What the property's `explain` says. */
  explanation?: string;
  attempt?: Attempt;
  before?: State;
  guards?: AskedGuard[];
  sides?: Side[];
}

export function failureOfThrow(
  error: unknown,
  seq: number,
  { command, faces }: Attempt,
  before: State,
): Failure {
  return { kind: "throw", seq, rule: "", message: messageOf(error), attempt: { command, faces }, before };
}

/** `Roll with 3 4` */
export const describeAttempt = ({ command, faces }: Attempt): string =>
  `${spelledOut(command)}${faces.length > 0 ? ` with ${faces.join(" ")}` : ""}`;

/** All that is known of a failure beside its message. */
export function failureDetails({ explanation, attempt, before, guards, sides = [] }: Failure): string[] {
  return [
    ...(explanation ? [explanation] : []),
    ...(attempt ? [`move: ${describeAttempt(attempt)}`] : []),
    ...(before ? [`state before: ${JSON.stringify(before)}`] : []),
    ...(guards?.length ? [`guards asked: ${describeGuards(guards)}`] : []),
    ...sides.flatMap(({ title, lines }) => [`${title}:`, ...indented(lines)]),
  ];
}
