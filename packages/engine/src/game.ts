import type { AnyStateMachine } from "xstate";

export type RuleValue = string | number | boolean | readonly number[];

/** Everything that is fixed before the first move. It is stored in the log's header. */
export interface Setup {
  players: string[];
  rules: Record<string, RuleValue>;
}

/** A setup as a person gives it. What is left out has its default. */
export interface SetupInput {
  /** A count, or names. */
  players?: number | readonly string[];
  rules?: Readonly<Record<string, RuleValue>>;
}

/** The part of every game's state that the engine keeps, from `TurnPassed` and `Won`. */
export interface State {
  player: number;
  over: boolean;
  winners: number[];
}

export interface Command {
  type: string;
}

export interface GameEvent {
  type: string;
  /** The id of the rule that caused the event. Another program's log may leave it out. */
  rule?: string;
}

/** The events that all games share. */
export type CommonEvent =
  | { type: "Rolled"; player: number; dice: number[]; rule?: string }
  | { type: "TurnPassed"; player: number; rule?: string }
  | { type: "Won"; players: number[]; rule?: string };

/** Why a command is not allowed. A machine emits one in place of a move's events. */
export interface Refusal {
  type: "Refused";
  rule: string;
  message: string;
}

/** One accepted command with its dice and events: one line of the log. */
export interface Move<C = Command, E = GameEvent> {
  seq: number;
  command: C;
  faces: number[];
  events: E[];
}

/** A move together with the states on both sides of it. */
export interface PlayedMove<S = State, C = Command, E = GameEvent, U = Setup> extends Move<C, E> {
  before: S;
  after: S;
  setup: U;
}

/** What a property sees: a move, and the moves before it. */
export type MoveWithHistory<S = State, C = Command, E = GameEvent, U = Setup> = PlayedMove<S, C, E, U> & {
  history: readonly PlayedMove<S, C, E, U>[];
};

/** A command with its dice, before the machine has decided it. */
export interface Attempt<C = Command> {
  command: C;
  faces: number[];
}

/** What the engine sends to a game's machine for each command. */
export interface MachineInput<S = State, C extends Command = Command, U = Setup> {
  type: C["type"];
  command: C;
  faces: number[];
  state: S;
  setup: U;
}

/** The dice that a command throws. */
export interface DiceNeed {
  count: number;
  sides: number;
  /** What each side shows, if not 1 to `sides`: any integers. Repeats load the die. */
  values?: readonly number[];
  /** Puts these faces in rising order before anything sees them, so that a search has fewer throws to try. */
  sorted?: boolean;
  /** More dice for the same move, given all its faces so far. They may have a `next` of their own. */
  next?(faces: number[]): DiceNeed | undefined;
}

export interface HouseRule {
  sentence: string;
  /** The first value is the default, and must never change: old logs rely on it. */
  values: readonly RuleValue[];
  /** Values too many to list. `read` gives `undefined` for text that is not one of them. */
  others?: { hint: string; read(text: string): RuleValue | undefined };
}

/** Something that must be true of every move. */
export interface Property<S = State, C = Command, E = GameEvent, U = Setup> {
  name: string;
  holds(move: MoveWithHistory<S, C, E, U>): boolean;
  /** A sentence to show beside a failure. */
  explain?(move: MoveWithHistory<S, C, E, U>): string;
}

/** Something notable that one move can do. */
export interface EdgeCase<S = State, C = Command, E = GameEvent, U = Setup> {
  sentence: string;
  /** House rules that make the case possible, where the defaults do not. */
  needs?: Readonly<Record<string, RuleValue>>;
  shows(move: PlayedMove<S, C, E, U>, previous: Move<C, E> | undefined): boolean;
}

/** For each type of command or event, a test of each of its fields. */
export type Shapes = Readonly<Record<string, Readonly<Record<string, (value: unknown) => boolean>>>>;

/** Typed as a method, like a game's other functions, so that a game with its own state is still a `Game`. */
type Chooser<S, C, U> = { choose(state: S, setup: U): C }["choose"];

/** A dice game. `docs/adding-a-game.md` walks through writing one. */
export interface Game<
  S extends State = State,
  C extends Command = Command,
  E extends GameEvent = GameEvent,
  U extends Setup = Setup,
  I extends SetupInput = SetupInput,
> {
  id: string;
  title: string;
  /** Raise it whenever the same commands and dice would give other events. */
  rulesVersion: number;
  /** Each rule's id and its sentence. */
  rules: Readonly<Record<string, string>>;
  houseRules?: Readonly<Record<string, HouseRule>>;
  /** Other counts are refused, and never generated. */
  players?: { min: number; max: number };
  /** The rules to cite for a wrong player, wrong dice and a move after the end. */
  cites?: { turn: string; dice: string; end: string };

  /** Checks the players and rules, adds the game's own fields from `input`, or throws. */
  setup?(common: Setup, input: I, seed: number): U;
  initial(setup: U): Omit<S, keyof State>;
  /** Applies one recorded fact by changing `state`. It must know no rule. */
  evolve(state: S, event: E): void;

  /** Gets a `MachineInput` for each command, and emits the move's events or one `Refusal`. */
  machine: AnyStateMachine;
  /** The state in which the machine waits for the next command. Default: its initial one. */
  phase?(state: S, setup: U): string;
  dice(command: C, setup: U, state: S): DiceNeed;
  /** The commands that are allowed now. */
  commands(state: S, setup: U): C[];
  /** The choice of `--auto`. Default: the first command. */
  auto?(state: S, setup: U): C;
  /** Other ways to choose, for `--strategy NAME`. */
  strategies?: Readonly<Record<string, Chooser<S, C, U>>>;
  scores(state: S, setup: U): number[];

  /** A command in a few words, such as "Move token 2", for buttons, choices and failures. */
  label?(command: C, state: S, setup: U): string;
  /** One step in a sentence. `Rolled`, `TurnPassed` and `Won` have defaults. */
  describe?(event: E, setup: U): string | undefined;
  /** The lines printed for a move. Default: the sentence of each step but `TurnPassed`. */
  lines?(move: Move<C, E>, setup: U, after: S): string[];
  /** The board, as SVG. The viewer shows it as an image, so nothing in it can run or load. */
  draw?(state: S, setup: U): string;
  /** What a person sees before typing a command. The last line is the question. */
  prompt?(state: S, setup: U): string[];
  /** Reads a typed command. Default: the type of one of `commands`, in any case. */
  parse?(line: string, state: S, setup: U): C | Refusal;

  /** Lets a reader tell an impossible command or event before `evolve` sees it. */
  shapes?(setup: U): { commands: Shapes; events: Shapes };
  /** For a game that some setups leave without an end. */
  outlook?(setup: U): Outlook<S>;
  properties?: readonly Property<S, C, E, U>[];
  cases?: Readonly<Record<string, EdgeCase<S, C, E, U>>>;
}

export interface Outlook<S = State> {
  /** Why the game is not worth starting, if it is not. */
  hopeless?: string;
  warnings: string[];
  /** Whether the game can no longer end. */
  stuck(state: S): boolean;
}

export const isRefusal = (value: object): value is Refusal => (value as Partial<Refusal>).type === "Refused";

export const refusal = (rule: string, message: string): Refusal => ({ type: "Refused", rule, message });
