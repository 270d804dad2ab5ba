import {
  type CaseName,
  type CaseNames,
  type Command,
  type Game,
  type GameEvent,
  InputError,
  type MoveWithHistory,
  resolveSetup,
  type Setup,
  type SetupInput,
  type State,
} from "@dicetrace/engine";
import { type Analysis, analyze as analyzeSetup, type MoveQuestion } from "@dicetrace/odds";
import { checkCall } from "../options.ts";

/** A game's exact odds, from the graph of its states. A figure that is out of reach is `null`, and `game.reason` says why. */
export function analyze<
  S extends State,
  C extends Command,
  E extends GameEvent,
  U extends Setup,
  I extends SetupInput,
  Known extends string = string,
  Given extends string = string,
>(
  game: Game<S, C, E, U, I> & CaseNames<Known>,
  options: {
    setup?: NoInfer<I>;
    /** One name, or one for each seat. Default: `best`, or `simple` for more than two players. */
    strategy?: string | readonly string[];
    /** Asks for the chance that a game has a move that shows this edge case. */
    case?: CaseName<Given, NoInfer<Known>>;
    /** The same, for a move of which this is true. */
    where?(move: NoInfer<MoveWithHistory<S, C, E, U>>): unknown;
    /** Default: 2,000,000. */
    maxStates?: number;
  } = {},
): Analysis {
  checkCall("analyze", game, options, ["setup", "strategy", "case", "where", "maxStates"]);
  const { setup = {}, strategy, case: name, where, maxStates } = options;
  if (name !== undefined && where) throw new InputError("analyze takes case or where, not both.");
  const question = (where ? { where } : name === undefined ? undefined : { case: name }) as
    | MoveQuestion
    | undefined;
  return analyzeSetup(game, resolveSetup(game, setup), { strategy, question, maxStates });
}
