import {
  type Command,
  type Game,
  type GameEvent,
  indented,
  ruleSentence,
  type Setup,
  type SetupInput,
  type State,
} from "@dicetrace/engine";
import { gameInWords } from "../../describe.ts";
import { saveFailure } from "../../node/failure-files.ts";
import { checkCall } from "../../options.ts";
import type { AuditOptions } from "../implementation.ts";
import {
  type Agreement,
  assertImplementation,
  auditImplementation,
  type Disagreement,
  headlineOf,
  type Implementation,
} from "../index.ts";
import { mustBeAwaited } from "./awaited.ts";

const OPTIONS = ["setup", "runs", "seed", "maxMoves"] as const;

type Tried = Omit<Agreement, "disagreements">;

const FORGOTTEN = "This implementation is async, so assertAgrees must be awaited: await assertAgrees(…).";

function inWords(game: Game, disagreement: Disagreement): string[] {
  const { log, failure, wrongScore } = disagreement;
  const [headline, ...rest] = headlineOf(disagreement).split("\n");
  const sentence = ruleSentence(game, failure.rule);
  return [
    headline!,
    ...indented([
      ...rest,
      ...(sentence ? [`rule ${failure.rule}: ${sentence}`] : []),
      ...(wrongScore ? [] : gameInWords(game, log)),
      ...saveFailure(game, log, failure),
    ]),
  ];
}

function triedOrThrow(game: Game, { disagreements, ...tried }: Agreement): Tried {
  if (disagreements.length === 0) return tried;
  const told = disagreements.flatMap((disagreement) => inWords(game, disagreement));
  throw new Error([`Your code does not agree with ${game.title}:`, ...told].join("\n"));
}

/**
 * Fails where your own code first differs from a game's rules, with a short game, its log and its page.
 * For code that is not async it throws at once, and need not be awaited.
 */
export function assertAgrees<
  S extends State,
  C extends Command,
  E extends GameEvent,
  U extends Setup,
  I extends SetupInput,
>(
  game: Game<S, C, E, U, I>,
  implementation: NoInfer<Implementation<S, C, U>>,
  options: Pick<AuditOptions<NoInfer<I>>, (typeof OPTIONS)[number]> = {},
): Promise<Tried> {
  checkCall("assertAgrees", game, options, OPTIONS);
  const given: unknown = implementation;
  assertImplementation(given);
  const agreement = auditImplementation(game, given, { ...options, quick: true });
  if (!(agreement instanceof Promise)) return Promise.resolve(triedOrThrow(game, agreement));
  const tried = agreement.then((settled) => triedOrThrow(game, settled));
  return mustBeAwaited(tried, new Error(FORGOTTEN));
}
