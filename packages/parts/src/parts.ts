import {
  type Command,
  partsOf as declaredPartsOf,
  type Game,
  type GameEvent,
  type Setup,
  type SetupInput,
  type State,
  type Strategy,
  withParts as withDeclaredParts,
} from "@dicetrace/engine";
import type { Simulator } from "@dicetrace/replay";
import type { SamplingHints, ScoreSheet, SearchHints } from "@dicetrace/testkit";
import type { Evidence } from "@dicetrace/transcripts";
import type { View } from "@dicetrace/ui";
import type { Audit } from "./audit.ts";
import type { Odds } from "./odds.ts";
import type { SetupField, SetupReader } from "./setup.ts";
import type { Transcripts } from "./transcripts.ts";

/** The names of the edge cases that no game of a setup can show. */
export interface ImpossibleCases {
  byRules: string[];
  byBoard: string[];
}

/**
 * All that a built-in game can bring beyond its rules. Where a part is absent, a host takes the general way.
 * A part that is a function loads its code when it is called. Those that the library needs cannot wait for that.
 */
export interface Parts<S = State, C = Command, U = Setup, I = SetupInput> {
  /** Other names for it on the command line. */
  aliases?: readonly string[];
  /** What a setup has beside players and house rules. Flags and forms are made from these. */
  fields?: readonly SetupField[];
  setupReader?(): Promise<SetupReader>;
  transcripts?(): Promise<Transcripts>;
  audit?(): Promise<Audit>;
  /** What a roll is worth to the tests of dice, if its log may come from a transcript. Default: its faces. */
  diceEvidence?(before: S, setup: U): Evidence;
  /** Default: those whose `needs` all have their defaults. */
  impossibleCases?(setup: U): ImpossibleCases;
  odds?(): Promise<Odds<S, C, U>>;
  /** Its board or card in the viewer. */
  view?(): Promise<View<S, C, U>>;
  /** What a person who typed a game sees at its end. */
  epilogue?(state: S, setup: U): string[];

  sampling?: SamplingHints<U, I>;
  search?: SearchHints<S, C, U, I>;
  scoreSheet?: ScoreSheet;
  /** `best` for the library, which cannot wait for `odds` to load. Default: solved on the game's graph. */
  best?(setup: U): Strategy<S, C, U>;
  simulator?: Simulator<U>;
}

/** A game with its parts. A variant that changes a rule keeps only those that serve under any rules. */
export function withParts<
  S extends State,
  C extends Command,
  E extends GameEvent,
  U extends Setup,
  I extends SetupInput,
>(
  game: Game<S, C, E, U, I>,
  parts: NoInfer<{ underAnyRules: Parts<S, C, U, I>; underOwnRules: Parts<S, C, U, I> }>,
): Game<S, C, E, U, I> {
  return withDeclaredParts(game, parts);
}

export const partsOf = (game: Game): Parts => declaredPartsOf<Parts>(game);

/** A game's own odds, or else those of its graph. */
export const oddsOf = async (game: Game): Promise<Odds> =>
  (await partsOf(game).odds?.()) ?? (await import("./graph-odds.ts")).graphOdds(game);
