import { citations } from "./citations.ts";
import { copyOf, frozen, isJson } from "./copying.ts";
import { diceFor, facesProblem } from "./dice.ts";
import { refuseFaultyGame } from "./faults.ts";
import {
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
import { Runner, type Watch } from "./runner.ts";
import { type ShapeErrors, shapeErrors } from "./shapes.ts";
import { stateAfter } from "./state.ts";
import { baseOf, inherits } from "./variants.ts";
import { quote } from "./wording.ts";

/** Decides commands by running a game's machine. It remembers no game: ask it about any state, in any order. */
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
  readonly #inheritsPhase: boolean;

  constructor(game: Game<S, C, E, U>, setup: U, watch?: Watch) {
    refuseFaultyGame(game);
    this.game = game;
    this.setup = setup;
    this.#shapeErrors = shapeErrors(game, setup);
    this.#runner = new Runner(game, watch);
    this.#inheritsPhase = baseOf(game) !== game && inherits(game, "phase");
  }

  /** The events that a command causes with these faces. They share nothing with the game or the caller. */
  decide(state: S, command: C, faces: number[]): E[] | Refusal {
    const { game, setup } = this;
    const refused = this.#outOfOrder(frozen(state), command);
    if (refused) return refused;
    const wrongDice = facesProblem(faces, diceFor(game, command, setup, state));
    if (wrongDice) return refusal(citations(game).dice, `${wrongDice}.`);

    const input = { type: command.type, command: copyOf(command), faces: [...faces], state, setup };
    const emitted = this.#runner.run(this.#phase(state), input);
    if (emitted.length === 0) return this.#unanswered(state, command);
    const outcome = emitted.find(isRefusal);
    return outcome ? { ...outcome } : emitted.map((event) => this.#recordable(event));
  }

  /** Decides a command and applies its events. */
  play(before: S, command: C, faces: number[], seq: number): PlayedMove<S, C, E, U> | Refusal {
    const events = this.decide(before, command, faces);
    if (isRefusal(events)) return events;
    const after = stateAfter(this.game, before, events) as S;
    // A built-in game's phase would undo what the variant's author changed, without a word.
    const overruled = this.#inheritsPhase && this.restingProblem(after);
    if (overruled)
      throw new GameError(
        `${overruled} A variant that changes the course of a turn needs a phase of its own.`,
      );
    return { seq, command: copyOf(command), faces: [...faces], events, before, after, setup: this.setup };
  }

  /** Says so if the last move left the machine elsewhere than the game's `phase` says of the state after it. */
  restingProblem(after: S): string | undefined {
    const phase = after.over ? undefined : this.#phase(after);
    if (phase === undefined || this.#runner.restsIn(phase)) return undefined;
    return `the machine of ${this.game.title} comes to rest in ${this.#runner.place}, but its phase function says ${phase}.`;
  }

  /** Why a command is not allowed, found without drawing dice. */
  whyRefused(state: S, command: C): Refusal | undefined {
    const refused = this.#outOfOrder(state, command);
    if (refused) return refused;
    const anyFaces = new Array<number>(diceFor(this.game, command, this.setup, state).count).fill(1);
    const outcome = this.decide(state, command, anyFaces);
    return isRefusal(outcome) ? outcome : undefined;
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
    return inGame(this.game, "phase", () => this.game.phase?.(state, this.setup));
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
