// The stricter way to define a game. All of this file is for the compiler: at run time it only calls `defineGame`.
import type { AnyStateMachine, EmittedFrom, EventFromLogic, MachineContext } from "xstate";
import { defineGame } from "./define.ts";
import type {
  Command,
  CommonEvent,
  EdgeCase,
  Game,
  HouseRule,
  Refusal,
  Setup,
  SetupInput,
  State,
} from "./game.ts";
import type { MachineFor, NarrowingInput } from "./typed-machine.ts";

/** What is inferred from values: each rule's id, and each house rule's name and values. */
interface Rules {
  rules: Readonly<Record<string, string>>;
  houseRules?: Readonly<Record<string, HouseRule>>;
}

/** What an author declares, since no value shows it. */
interface Types {
  /** The game's own fields. The engine adds `player`, `over` and `winners`. */
  state: object;
  command: Command;
  /** The game's own events, without `rule`. */
  event: { type: string };
  /** What the machine remembers during one move. */
  context?: MachineContext;
  /** What a setup has beside `players` and `rules`. */
  setup?: object;
  /** Those fields as a person gives them. Default: the same, each optional. */
  input?: object;
}

type Field<T, Name extends string, Otherwise> = T extends Record<Name, infer Value> ? Value : Otherwise;
type Empty = Record<never, never>;

type HouseRuleValue<Rule> =
  | (Rule extends { values: readonly (infer Listed)[] } ? Listed : never)
  | (Rule extends { others: { read(text: string): infer Read } } ? NonNullable<Read> : never);

type HouseRulesOf<R extends Rules> = {
  -readonly [Name in keyof Field<R, "houseRules", Empty>]: Extract<
    HouseRuleValue<Field<R, "houseRules", Empty>[Name]>,
    Setup["rules"][string]
  >;
};

/** A game without house rules takes none, where an empty type would take any. */
type ChosenRules<R extends Rules> = keyof HouseRulesOf<R> extends never
  ? Record<string, never>
  : Partial<HouseRulesOf<R>>;

type RuleId<R extends Rules> = (keyof R["rules"] | keyof HouseRulesOf<R>) & string;

type StateOf<T extends Types> = State & T["state"];
type EventOf<T extends Types> = CommonEvent | (T["event"] & { rule?: string });
export type CommonSetup<R extends Rules> = { players: string[]; rules: HouseRulesOf<R> };
type SetupOf<R extends Rules, T extends Types> = CommonSetup<R> & Field<T, "setup", unknown>;
type InputOf<R extends Rules, T extends Types> = {
  players?: SetupInput["players"];
  rules?: ChosenRules<R>;
} & Field<T, "input", Partial<Field<T, "setup", unknown>>>;

/** A log may hold any `rule`, or none. A machine must cite one of its game's. */
type Citing<Event, Id> = Event extends unknown ? Omit<Event, "rule"> & { rule: Id } : never;

interface MachineTypes<R extends Rules, T extends Types> {
  context: Extract<Field<T, "context", MachineContext>, MachineContext>;
  events: NarrowingInput<StateOf<T>, T["command"], SetupOf<R, T>>;
  emitted: Citing<CommonEvent | T["event"] | Refusal, RuleId<R>>;
}

/** Nothing more for a machine that fits. For another, a sentence that the compiler's error then shows. */
type Fitting<M extends AnyStateMachine, Wanted extends { events: unknown; emitted: unknown }> = [
  Wanted["events"],
  EmittedFrom<M>,
] extends [EventFromLogic<M>, Wanted["emitted"]]
  ? unknown
  : "a machine that was set up with this game's `types`";

type GameOf<R extends Rules, T extends Types> = Game<
  StateOf<T>,
  T["command"],
  EventOf<T>,
  SetupOf<R, T>,
  Extract<InputOf<R, T>, SetupInput>
>;

type Cases<R extends Rules, T extends Types, Name extends string> = Record<
  Name,
  Omit<EdgeCase<StateOf<T>, T["command"], EventOf<T>, SetupOf<R, T>>, "needs"> & { needs?: ChosenRules<R> }
>;

/** A game that declares fields of its setup must fill them in. */
type SetupStep<R extends Rules, T extends Types> = T extends { setup: object }
  ? { setup(common: CommonSetup<R>, input: InputOf<R, T>, seed: number): SetupOf<R, T> }
  : { setup?(common: CommonSetup<R>, input: InputOf<R, T>, seed: number): SetupOf<R, T> };

type Definition<R extends Rules, T extends Types, M extends AnyStateMachine, Name extends string> = Omit<
  GameOf<R, T>,
  keyof Rules | "machine" | "cases" | "cites" | "setup"
> &
  SetupStep<R, T> & {
    machine: M & MachineFor<StateOf<T>> & NoInfer<Fitting<M, MachineTypes<R, T>>>;
    cases?: Cases<R, T, Name>;
    cites?: Record<keyof NonNullable<Game["cites"]>, RuleId<R>>;
  };

/** A game that knows its machine, its rules and its edge cases. */
export type TypedGame<R extends Rules, T extends Types, M, Name extends string> = Omit<
  GameOf<R, T>,
  keyof Rules | "machine" | "cases"
> &
  R &
  CaseNames<Name> & { machine: M & MachineFor<StateOf<T>>; cases: Cases<R, T, Name> };

export type Rulebook<R extends Rules, T extends Types> = {
  /** For XState's `setup({ types })`. It holds no values: use it, and its fields, only as types. */
  types: MachineTypes<R, T>;
  /** Types edge cases that are written apart from the game, and keeps their names. */
  defineCases<Name extends string>(cases: Cases<R, T, Name>): Cases<R, T, Name>;
  /** `defineGame`, with the rules and house rules filled in. */
  defineGame<M extends AnyStateMachine, Name extends string = never>(
    game: Definition<R, T, M, Name>,
  ): TypedGame<R, T, M, Name>;
};

/** Carries the names of a game's edge cases to `find`. The field never has a value. */
export type CaseNames<Known extends string> = { "~cases"?: Known };

/** What `find` takes as a case: one of the `Known` names, or a string that the compiler cannot know. */
export type CaseName<Given extends string, Known extends string> = string extends Given ? Given : Known;

/** Starts a game from its rules, so that the compiler can hold the rest of it to them. */
export function defineRules<const R extends Rules>(
  rules: R,
): { withTypes<T extends Types>(): Rulebook<R, T> } {
  const rulebook = {
    types: {},
    defineCases: (cases: Game["cases"]) => cases,
    defineGame: (game: Game) => defineGame({ cases: {}, ...game, ...rules }),
  };
  return { withTypes: <T extends Types>() => rulebook as unknown as Rulebook<R, T> };
}
