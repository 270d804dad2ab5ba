import {
  type AnyActor,
  type AnyTransitionDefinition,
  createActor,
  type InspectionEvent,
  initialTransition,
} from "xstate";
import { citations } from "./citations.ts";
import { facesProblem } from "./dice.ts";
import { InputError, messageOf } from "./errors.ts";
import {
  type Command,
  type Game,
  type GameEvent,
  isRefusal,
  type MachineInput,
  type PlayedMove,
  type Refusal,
  refusal,
  type Setup,
  type State,
} from "./game.ts";
import { type ShapeError, shapeErrors } from "./shapes.ts";
import { stateAfter } from "./state.ts";

/** Decides commands by running a game's machine. It remembers no game: ask it about any state, in any order. */
export class Decider<
  S extends State = State,
  C extends Command = Command,
  E extends GameEvent = GameEvent,
  U extends Setup = Setup,
> {
  readonly game: Game<S, C, E, U>;
  readonly setup: U;
  readonly #shapeError: ShapeError;
  readonly #onTransition: ((transition: AnyTransitionDefinition) => void) | undefined;
  // One actor serves for as long as it waits in the right state: XState's pure `transition` is half as fast.
  #actor: AnyActor | undefined;
  #emitted: (E | Refusal)[] = [];

  constructor(
    game: Game<S, C, E, U>,
    setup: U,
    onTransition?: (transition: AnyTransitionDefinition) => void,
  ) {
    this.game = game;
    this.setup = setup;
    this.#shapeError = shapeErrors(game, setup).command;
    this.#onTransition = onTransition;
  }

  /** The events that a command causes with these faces. */
  decide(state: S, command: C, faces: number[]): E[] | Refusal {
    const { game, setup } = this;
    const refused = this.#outOfOrder(state, command);
    if (refused) return refused;
    const wrongDice = facesProblem(faces, game.dice(command, setup, state));
    if (wrongDice) return refusal(citations(game).dice, `${wrongDice}.`);
    return this.#run({ type: command.type, command, faces, state, setup });
  }

  /** Decides a command and applies its events. */
  play(before: S, command: C, faces: number[], seq: number): PlayedMove<S, C, E, U> | Refusal {
    const events = this.decide(before, command, faces);
    if (isRefusal(events)) return events;
    const after = stateAfter(this.game, before, events) as S;
    return { seq, command, faces, events, before, after, setup: this.setup };
  }

  /** Why a command is not allowed, found without drawing dice. */
  whyRefused(state: S, command: C): Refusal | undefined {
    const refused = this.#outOfOrder(state, command);
    if (refused) return refused;
    const anyFaces = new Array<number>(this.game.dice(command, this.setup, state).count).fill(1);
    const outcome = this.decide(state, command, anyFaces);
    return isRefusal(outcome) ? outcome : undefined;
  }

  #outOfOrder(state: S, command: C): Refusal | undefined {
    if (state.over) return refusal(citations(this.game).end, "the game is over: no move may follow.");
    const impossible = this.#shapeError(command);
    return impossible ? refusal(citations(this.game).turn, `${impossible}.`) : undefined;
  }

  #run(input: MachineInput<S, C, U>): E[] | Refusal {
    const actor = this.#actorAt(input.state);
    const emitted: (E | Refusal)[] = [];
    this.#emitted = emitted;
    actor.send(input);
    const { status, error } = actor.getSnapshot();
    if (status === "error") {
      throw new InputError(
        `the machine of ${this.game.title} failed on ${input.type}: ${messageOf(error)}`,
        {},
        error,
      );
    }
    if (emitted.length === 0) return refusal(citations(this.game).turn, `${input.type} is not allowed now.`);
    return emitted.find(isRefusal) ?? (emitted as E[]);
  }

  #actorAt(state: S): AnyActor {
    const { machine } = this.game;
    const initial = machine.root.initial.target[0]?.key;
    const value = this.game.phase?.(state, this.setup) ?? initial;
    const waiting = this.#actor?.getSnapshot();
    if (this.#actor && waiting.status === "active" && waiting.value === value) return this.#actor;

    const resumed = value !== undefined && value !== initial;
    const snapshot = resumed
      ? machine.resolveState({ value, context: initialTransition(machine)[0].context })
      : undefined;
    const actor = createActor(machine, { snapshot, inspect: this.#onTransition && this.#inspect });
    actor.on("*", (event: E | Refusal) => this.#emitted.push(event));
    // With no error listener XState would rethrow from a timer. `#run` reads the error from the snapshot.
    actor.subscribe({ error: () => {} });
    this.#actor = actor.start();
    return actor;
  }

  readonly #inspect = (event: InspectionEvent): void => {
    if (event.type !== "@xstate.microstep") return;
    for (const transition of event._transitions) this.#onTransition?.(transition);
  };
}
