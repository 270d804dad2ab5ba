// Holds what an implementation returned for a move against what the rules made of it.
import {
  type Change,
  changesBetween,
  type Game,
  InputError,
  inGame,
  isRecord,
  isSame,
  messageOf,
  type PlayedMove,
  quote,
  type Setup,
  type State,
  stateAfter,
  suggest,
} from "@dicetrace/engine";

export type Fields = Record<string, unknown>;

/** The fields that the implementation returned, as each side has them. */
export interface Mismatch {
  kind: "rule";
  expected: Fields;
  got: Fields;
}

function fieldsOf(game: Game, setup: Setup, state: State, names: readonly string[]): Fields {
  const field = (name: string): unknown =>
    name === "scores" && !Object.hasOwn(state, name)
      ? inGame(game, "scores", () => game.scores(state, setup))
      : Reflect.get(state, name);
  return Object.fromEntries(names.map((name) => [name, field(name)]));
}

/** A copy as JSON would hold it, in which a typed array is a list and NaN can still be told from null. */
export function asData(value: unknown): unknown {
  const text = JSON.stringify(value, (_key, each: unknown) => {
    if (ArrayBuffer.isView(each) || each instanceof Set) return Array.from(each as Iterable<unknown>);
    if (each instanceof Map) return Object.fromEntries(each);
    if (typeof each === "bigint") return Number(each);
    return typeof each === "number" && !Number.isFinite(each) ? String(each) : each;
  });
  return text && JSON.parse(text);
}

function checkAnswer(
  game: Game,
  { before, after, seq }: PlayedMove,
  answer: unknown,
): asserts answer is Fields {
  const known = () => [...Object.keys(after), "scores"];
  if (!isRecord(answer) || Object.values(answer).every((value) => value === undefined)) {
    throw new InputError(
      `play returned nothing to compare at move ${seq}: ${quote(answer)}. After every move, return an object with some of these fields: ${known().join(", ")}.`,
    );
  }
  const isKnown = (name: string) =>
    name === "scores" || Object.hasOwn(after, name) || Object.hasOwn(before, name);
  const unknown = Object.keys(answer).find((name) => !isKnown(name) && answer[name] !== undefined);
  if (unknown === undefined) return;
  throw new InputError(
    `play returned the field ${quote(unknown)}, which a state of ${game.title} does not have. ${suggest(unknown, known())}`,
  );
}

export function mismatchOf(game: Game, move: PlayedMove, answer: unknown): Mismatch | undefined {
  checkAnswer(game, move, answer);
  const expected = fieldsOf(game, move.setup, move.after, Object.keys(answer));
  if (isSame(expected, answer)) return undefined;
  let got: Fields;
  try {
    got = asData({ ...answer }) as Fields;
  } catch (error) {
    throw new InputError(`play returned what is not plain data: ${messageOf(error)}`);
  }
  return isSame(expected, got) ? undefined : { kind: "rule", expected, got };
}

const valueAt = (fields: Fields, path: Change["path"]): unknown =>
  path.reduce<unknown>((value, key) => (value as Fields | undefined)?.[key], fields);

/**
 * The rule that was broken, as nearly as can be told. An event that changes nothing records a rule that forbade
 * something, so it is the first suspect. Otherwise it is the first event whose work the implementation lacks.
 */
export function blamedRule(game: Game, move: PlayedMove, { expected, got }: Mismatch): string | undefined {
  const { events, before, setup } = move;
  const states = [before, ...events.map((_, index) => stateAfter(game, before, events.slice(0, index + 1)))];
  const forbidding = events.find(
    (event, index) => event.type !== "Rolled" && isSame(states[index], states[index + 1]),
  );
  if (forbidding) return forbidding.rule;

  const paths = changesBetween(expected, got).map(({ path }) => path);
  const disputed = (fields: Fields) => JSON.stringify(paths.map((path) => valueAt(fields, path)));
  const course = states.map((state) => disputed(fieldsOf(game, setup, state, Object.keys(expected))));
  const changing = [...events.keys()].filter((index) => course[index] !== course[index + 1]);
  const stoppedAt = course.lastIndexOf(disputed(got));
  const index = stoppedAt >= 0 ? stoppedAt : changing.at(-1);
  const blamed = index === undefined ? events.findLast(({ type }) => type !== "TurnPassed") : events[index];
  return blamed?.rule;
}
