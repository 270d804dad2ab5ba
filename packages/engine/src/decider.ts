import { citations } from "./citations.ts";
import { copyOf, frozen, isJson } from "./copying.ts";
import { anyThrow, diceFor, facesProblem } from "./dice.ts";
import { refuseFaultyGame } from "./faults.ts";
import {
  type Attempt,
  type Command,
  type Game,
  type GameEvent,
  isRefusal,
  type PlayedMove,
  type Refusal,
  refusal,
  type Setup,
  type State,
} from "./game.ts";
import { GameError, inGame } from "./game-errors.ts";
import { Memo, SpotCheck } from "./memo.ts";
import { type Memory, type Run, Runner, type Watch } from "./runner.ts";
import { type ShapeErrors, shapeErrors } from "./shapes.ts";
import { evolvedCopy, stateAfter } from "./state.ts";
import { baseOf, changesRules, inherits, reducerOf } from "./variants.ts";
import { quote } from "./wording.ts";

/** All that a machine's answer may depend on, beside the setup. */
interface Question extends Attempt {
  phase: string | undefined;
  state: State;
}

export interface DeciderOptions {
  /** Whether to remember the machine's answers. Default: only a built-in game's, which are known to be steady. */
  remembers?: boolean;
  /** Gets the indexes of the chart's arrows that are taken. */
  taken?: Set<number>;
  watch?: Watch;
}

const MOST_SETUPS_REMEMBERED = 4;
const builtInMemos = new Map<string, Memo<Question, Run>>();

/** Many short games of one setup ask the same questions as one long one. */
function builtInMemo(game: Game, setup: Setup, hasArrows: boolean): Memo<Question, Run> {
  const name = JSON.stringify([baseOf(game).id, setup, hasArrows]);
  const memo = builtInMemos.get(name) ?? new Memo({ isPure: true });
  builtInMemos.delete(name);
  if (builtInMemos.size === MOST_SETUPS_REMEMBERED) builtInMemos.delete([...builtInMemos.keys()][0]!);
  builtInMemos.set(name, memo);
  return memo;
}

function memoFor(
  game: Game,
  setup: Setup,
  { remembers, watch, taken }: DeciderOptions,
): Memo<Question, Run> | SpotCheck | undefined {
  if (watch || remembers === false) return undefined;
  // A reducer is given a copy of all its data, so no answer would serve a second state.
  if (remembers && reducerOf(game)) return new SpotCheck();
  const base = baseOf(game);
  if (base !== game && !changesRules(game) && game.shapes === base.shapes)
    return builtInMemo(game, setup, taken !== undefined);
  return remembers ? new Memo() : undefined;
}

/** The pure step. A move depends on the state, the command and the faces alone, so ask about any state, in any order. */
export class Decider<
  S extends State = State,
  C extends Command = Command,
  E extends GameEvent = GameEvent,
  U extends Setup = Setup,
> {
  readonly game: Game<S, C, E, U>;
  readonly setup: U;
  readonly #shapeErrors: ShapeErrors;
  readonly #runner: Runner;
  readonly #memo: Memo<Question, Run> | SpotCheck | undefined;
  readonly #taken: Set<number> | undefined;
  readonly #inheritsPhase: boolean;
  #restsIn = "";

  constructor(game: Game<S, C, E, U>, setup: U, options: DeciderOptions = {}) {
    refuseFaultyGame(game);
    this.game = game;
    this.setup = setup;
    this.#shapeErrors = shapeErrors(game, setup);
    this.#runner = new Runner(game, options.watch ?? (options.taken && {}));
    this.#memo = memoFor(game, setup, options);
    this.#taken = options.taken;
    this.#inheritsPhase = baseOf(game) !== game && inherits(game, "phase");
  }

  /** Why the machine's answers may depend on earlier moves, if it has shown a reason. */
  get doubt(): string | undefined {
    if (this.#runner.keepsInstance)
      return "the machine's context holds an instance of a class, which cannot be put back for each move";
    return this.#memo?.isUnsteady ? "the game's machine remembers earlier calls" : undefined;
  }

  /** The events that a command causes with these faces. They share nothing with the game or the caller. */
  decide(state: S, command: C, faces: number[]): E[] | Refusal {
    return this.whyImpossible(frozen(state), command, faces) ?? copyOf(this.#answer(state, command, faces));
  }

  /** What the engine refuses without asking the machine. */
  whyImpossible(state: S, command: C, faces: number[]): Refusal | undefined {
    const { game, setup } = this;
    const refused = this.#outOfOrder(state, command);
    if (refused) return refused;
    const wrongDice = facesProblem(faces, diceFor(game, command, setup, state));
    return wrongDice ? refusal(citations(game).dice, `${wrongDice}.`) : undefined;
  }

  /** Decides a command and applies its events. */
  play(before: S, command: C, faces: number[], seq: number): PlayedMove<S, C, E, U> | Refusal {
    const events = this.decide(before, command, faces);
    if (isRefusal(events)) return events;
    const after = this.#checked(stateAfter(this.game, before, events) as S);
    return { seq, command: copyOf(command), faces: [...faces], events, before, after, setup: this.setup };
  }

  /**
   * `play` for a search or a simulation, which knows that `before` is frozen and that the
   * faces are a throw of the command's dice. The move shares its parts with others, and `after` is not frozen yet.
   */
  step(before: S, command: C, faces: number[], seq: number): PlayedMove<S, C, E, U> | Refusal {
    const events = this.#outOfOrder(before, command) ?? this.#answer(before, command, faces);
    if (isRefusal(events)) return events;
    const after = this.#checked(evolvedCopy(this.game, before, events) as S);
    return { seq, command, faces, events, before, after, setup: this.setup };
  }

  /** What an actor that kept its context from move to move would decide, and what it would keep next. */
  decideWith(
    memory: Memory | undefined,
    state: S,
    { command, faces }: Attempt<C>,
  ): { outcome: E[] | Refusal; memory: Memory } {
    const { emitted } = this.#run({ phase: this.#phase(state), command, faces, state }, memory);
    return { outcome: this.#outcomeOf(emitted, state, command), memory: this.#runner.memory };
  }

  /** Says so if the last move left the machine elsewhere than the game's `phase` says of the state after it. */
  restingProblem(after: S): string | undefined {
    const phase = after.over ? undefined : this.#phase(after);
    if (phase === undefined || this.#restsIn === this.#runner.placeOf(phase)) return undefined;
    return `the machine of ${this.game.title} comes to rest in ${this.#restsIn}, but its phase function says ${phase}.`;
  }

  /** Why a command is not allowed, found without drawing dice. */
  whyRefused(state: S, command: C): Refusal | undefined {
    const refused = this.#outOfOrder(state, command);
    if (refused) return refused;
    const outcome = this.decide(state, command, anyThrow(diceFor(this.game, command, this.setup, state)));
    return isRefusal(outcome) ? outcome : undefined;
  }

  #answer(state: S, command: C, faces: number[]): E[] | Refusal {
    const question = { phase: this.#phase(state), command, faces, state };
    const { emitted, arrows, place } = this.#memo?.answer(question, this.#run) ?? this.#run(question);
    if (this.#taken) for (const arrow of arrows) this.#taken.add(arrow);
    this.#restsIn = place;
    return this.#outcomeOf(emitted, state, command);
  }

  /** Asks the machine. What it gives is a refusal alone, or events that a log can hold. */
  readonly #run = ({ phase, command, faces, state }: Question, memory?: Memory): Run => {
    const input = {
      type: command.type,
      command: copyOf(command),
      faces: [...faces],
      state,
      setup: this.setup,
    };
    const { emitted, arrows, place } = this.#runner.run(phase, input, memory);
    const refused = emitted.find(isRefusal);
    const checked = refused ? [copyOf(refused)] : emitted.map((event) => this.#recordable(event));
    return { emitted: checked, arrows, place };
  };

  #outcomeOf(emitted: GameEvent[], state: S, command: C): E[] | Refusal {
    const [first] = emitted;
    if (!first) return this.#unanswered(state, command);
    return isRefusal(first) ? first : (emitted as E[]);
  }

  /** A built-in game's phase would undo what a variant's author changed, without a word. */
  #checked(after: S): S {
    const overruled = this.#inheritsPhase && this.restingProblem(after);
    if (!overruled) return after;
    throw new GameError(`${overruled} A variant that changes the course of a turn needs a phase of its own.`);
  }

  #unanswered(state: S, { type }: C): Refusal {
    const { game, setup } = this;
    const lacksPhase = !game.phase && game.commands(state, setup).some((offered) => offered.type === type);
    const hint = lacksPhase
      ? " Yet the game offers it. If the machine waits for it in another state than its initial one, give the game a phase function."
      : "";
    return refusal(citations(game).turn, `${type} is not allowed now.${hint}`);
  }

  #phase(state: S): string | undefined {
    return this.game.phase && inGame(this.game, "phase", () => this.game.phase?.(state, this.setup));
  }

  #outOfOrder(state: S, command: C): Refusal | undefined {
    if (state.over) return refusal(citations(this.game).end, "the game is over: no move may follow.");
    const impossible = this.#shapeErrors.command(command);
    return impossible ? refusal(citations(this.game).turn, `${impossible}.`) : undefined;
  }

  /** A copy of an event, unless a log could not hold it or a reader would take it for damage. */
  #recordable(event: GameEvent): E {
    const problem =
      typeof event.type === "string" && isJson(event)
        ? this.#shapeErrors.event(event)
        : `${quote(event)} is not plain JSON with a type (is a number in it NaN?)`;
    if (problem)
      throw new GameError(`the machine of ${this.game.title} emitted what no log can hold: ${problem}.`);
    return copyOf(event) as E;
  }
}
