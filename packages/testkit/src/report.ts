// A counterexample in words, for a terminal or a failing test.
import {
  changedRules,
  counted,
  describeGuards,
  type Game,
  indented,
  playerNames,
  reducerOf,
  resolveSetup,
  type Setup,
  type SetupInput,
} from "@dicetrace/engine";
import { canonical } from "@dicetrace/log";
import { describeFailingMove, type Failure, sideLines } from "@dicetrace/replay";
import type { PropertyResult } from "./check.ts";
import type { Broken } from "./claims.ts";
import type { Counterexample } from "./counterexample.ts";
import { gameInWords } from "./describe.ts";

/** In characters. A huge board would fill the terminal. */
const LONGEST_SETUP = 5000;

/** A value as one would write it in JavaScript. */
function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([name, field]) => `${/^[a-z]\w*$/i.test(name) ? name : JSON.stringify(name)}: ${literal(field)}`);
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}

function gives(game: Game, input: SetupInput, setup: Setup): boolean {
  try {
    return canonical(resolveSetup(game, input)) === canonical(setup);
  } catch {
    return false;
  }
}

/** A setup without what has its default. */
function shortestInput(game: Game, setup: Setup): SetupInput {
  const count = setup.players.length;
  const changed = changedRules(game, setup).map((rule) => rule.slice(0, rule.indexOf("=")));
  const plainer: Record<string, unknown> = {
    players: canonical(playerNames(count)) === canonical(setup.players) ? count : setup.players,
    rules:
      changed.length > 0 ? Object.fromEntries(changed.map((name) => [name, setup.rules[name]])) : undefined,
  };
  let input: SetupInput = setup;
  for (const field of Object.keys(setup)) {
    const candidate = { ...input, [field]: plainer[field] };
    if (gives(game, candidate, setup)) input = candidate;
  }
  return input;
}

/** `my-game` → `myGame` */
const variableFor = ({ id }: Game): string =>
  /^[a-z][\w-]*$/i.test(id) ? id.replace(/-+(.?)/g, (_, letter: string) => letter.toUpperCase()) : "game";

/**
 * A test of the failing move. One of the game's own properties is asked again, so the test fails until the game is mended.
 * Any other property is not ours to name, so the test states what happens now.
 */
function testOf(
  game: Game,
  { readsHistory, own }: PropertyResult,
  { log, failure }: Counterexample,
): string[] {
  const { attempt, before, rule, kind } = failure;
  const written = literal(shortestInput(game, log.header.setup));
  const setup = written.length > LONGEST_SETUP ? "readLog(theLogsText).header.setup" : written;
  const start = readsHistory ? setup : `${setup}, ${literal(before)}`;
  const moves = (readsHistory ? log.moves : [attempt!]).map(
    ({ command, faces }) => `.when(${literal(command)}, ${literal(faces)})`,
  );
  const expectation = own
    ? [`.thenHolds(${literal(rule)})`]
    : [
        "// This is what happens now. Put what should.",
        ".thenEvents([",
        ...indented(log.moves.at(-1)?.events.map((event) => `${literal(event)},`) ?? []),
        "])",
      ];
  const calls = [...moves, ...(kind === "throw" ? [] : expectation)];
  return [`given(${variableFor(game)}, ${start})`, ...indented(calls.with(-1, `${calls.at(-1)};`))];
}

const failingMoveOf = (game: Game, { log, failure }: Counterexample) =>
  describeFailingMove(game, log.header.setup, failure.attempt!, failure.before);

function headlines(
  game: Game,
  { name, inherited, doubt }: PropertyResult,
  counterexample: Counterexample,
  seed: number,
): string[] {
  const { failure, how, shortest } = counterexample;
  const origin = `(${shortest ? "shortest games were tried first" : "shortened"}; seed ${seed})`;
  if (failure.title)
    return [`${failure.title}, at move ${failure.seq} ${origin}:`, ...indented(how.split("\n"))];
  if (failure.kind === "throw") {
    const move = `move ${failure.seq}, ${failingMoveOf(game, counterexample)}`;
    return [`The game's code throws at ${move}, after this game ${origin}:`, ...indented(how.split("\n"))];
  }
  const notes = [
    failure.explanation,
    doubt && `Take care: ${doubt}.`,
    inherited &&
      "It is inherited: it states a rule of the game that this variant changes. If the change is meant, give the variant properties of its own.",
  ];
  return [
    `The property "${name}" ${how} at move ${failure.seq} of this game ${origin}:`,
    ...indented(notes.filter((note) => typeof note === "string")),
  ];
}

/** All that is told of a failure. `viewing` says where to see it. */
export function failureInWords(
  game: Game,
  result: PropertyResult,
  seed: number,
  viewing: string[],
): string[] {
  const counterexample = result.counterexample!;
  const { log, failure, after } = counterexample;
  const story = [
    ...headlines(game, result, counterexample, seed),
    ...indented(gameInWords(game, log)),
    ...viewing,
  ];
  if (!failure.attempt) return [...story, "", `State: ${literal(failure.before)}`];
  const test = [
    "",
    "As a test, with given from dicetrace/testing:",
    ...indented(testOf(game, result, counterexample)),
  ];
  return [
    ...story,
    "",
    `Move ${failure.seq}: ${failingMoveOf(game, counterexample)}`,
    `  before: ${literal(failure.before)}`,
    ...(after ? [`  after:  ${literal(after)}`] : []),
    ...(reducerOf(game) ? [] : [`  guards: ${describeGuards(failure.guards ?? [])}`]),
    ...(failure.sides ? indented(sideLines(failure.sides)) : test),
  ];
}

/** A game that shows something, under a headline and above where to see it. */
export const storyOf = (
  game: Game,
  headline: string,
  { log, failure }: Broken,
  viewing: string[],
): string[] => [
  headline,
  ...indented([...gameInWords(game, log), ...sideLines(failure.sides ?? [])]),
  ...viewing,
];

export const stuckHeadline = ({ log }: Broken): string =>
  log.moves.length > 0
    ? `The game can get stuck. After ${counted(log.moves.length, "move")} no commands and dice lead to an end:`
    : "The game can never end: no commands and dice lead to an end.";

export const NOT_KNOWN_TO_END =
  "It is not known whether the game can always end. That takes a search of every game.";

export const survivorHeadline = ({ name, log }: Broken): string =>
  `${name[0]!.toUpperCase()}${name.slice(1)}, all properties hold. The difference shows at move ${log.moves.length} of this game:`;

const LONGEST_STEM = 60;

/** The start of a file's name that says what failed. */
export function failureStem({ kind, rule }: Pick<Failure, "kind" | "rule">): string {
  const words = `failure ${rule || kind}`
    .toLowerCase()
    .replaceAll("'", "")
    .match(/[a-z\d]+/g)!;
  const stem = words.join("-");
  return stem.length > LONGEST_STEM ? stem.slice(0, stem.lastIndexOf("-", LONGEST_STEM)) : stem;
}
