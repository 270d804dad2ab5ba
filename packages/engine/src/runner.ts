import {
  type AnyActor,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyTransitionDefinition,
  createActor,
  type InspectionEvent,
  pathToStateValue,
} from "xstate";
import { messageOf } from "./errors.ts";
import { DECIDED_AT_ONCE, unknownName } from "./faults.ts";
import type { Game, GameEvent, MachineInput } from "./game.ts";
import { GameError, gameThrew } from "./game-errors.ts";
import { nodesIn, wrapGuards } from "./nodes.ts";
import { grouped, listed, quote, suggest } from "./wording.ts";

const MOST_TRANSITIONS = 100_000;

/** A copy of a game's machine that fails where XState would run for ever, or skip an action in silence. */
export function strictMachine(game: Game): AnyStateMachine {
  const machine = game.machine.provide({});
  machine.options = { maxIterations: MOST_TRANSITIONS, ...game.machine.config.options };
  // Only running an `enqueueActions` shows which names it uses.
  const { actions } = machine.implementations;
  const get = (_target: object, name: string) => {
    throw new GameError(`the machine of ${game.title} ${unknownName("action", name, actions)}`);
  };
  Object.setPrototypeOf(actions, new Proxy({}, { get }));
  return machine;
}

const strictMachines = new WeakMap<Game, AnyStateMachine>();

function sharedMachine(game: Game): AnyStateMachine {
  if (!strictMachines.has(game)) strictMachines.set(game, strictMachine(game));
  return strictMachines.get(game)!;
}

const NO_CLOCK = {
  setTimeout() {
    throw new Error(`it sends a delayed event. ${DECIDED_AT_ONCE}.`);
  },
  clearTimeout() {},
};

const placeOf = ({ value }: AnyMachineSnapshot): string =>
  typeof value === "string" ? value : JSON.stringify(value);

export interface Watch {
  /** From `strictMachine`, for a watcher that has changed it. */
  machine: AnyStateMachine;
  onTransition?(transition: AnyTransitionDefinition): void;
}

/** Runs a game's machine, one command at a time. A _phase_ names the state to begin in; without one, it is the initial state. */
export class Runner {
  readonly #game: Game;
  readonly #machine: AnyStateMachine;
  readonly #watch: Watch | undefined;
  readonly #starts = new Map<string | undefined, AnyMachineSnapshot>();
  // One actor serves for as long as it waits in the right state: XState's pure `transition` is half as fast.
  #actor: AnyActor | undefined;
  #emitted: GameEvent[] = [];

  constructor(game: Game, watch?: Watch) {
    this.#game = game;
    this.#machine = watch?.machine ?? sharedMachine(game);
    this.#watch = watch;
  }

  /** What the machine emits. */
  run(phase: string | undefined, input: MachineInput): GameEvent[] {
    const actor = this.restsIn(phase) ? this.#actor! : this.#start(phase);
    this.#emitted = [];
    actor.send(input);
    const { status, error } = actor.getSnapshot();
    if (status !== "error") return this.#emitted;
    if (messageOf(error).startsWith("Infinite loop detected")) throw this.#endlessLoop(phase, input);
    throw gameThrew(
      this.#game,
      "the machine",
      this.#thrownByGuard(phase, input) ?? error,
      ` on ${input.type}`,
    );
  }

  /** Where the last command left the machine. */
  get place(): string {
    return placeOf(this.#actor!.getSnapshot());
  }

  restsIn(phase: string | undefined): boolean {
    return this.#actor?.getSnapshot().status === "active" && this.place === placeOf(this.#snapshotAt(phase));
  }

  #start(phase: string | undefined): AnyActor {
    const snapshot = this.#snapshotAt(phase);
    const actor = createActor(this.#machine, {
      snapshot: snapshot === this.#snapshotAt(undefined) ? undefined : snapshot,
      clock: NO_CLOCK,
      inspect: this.#watch && this.#inspect,
    });
    // With no error listener XState would rethrow from a timer. `run` reads the error from the snapshot.
    actor.subscribe({ error: () => {} });
    actor.start();
    actor.on("*", (event: GameEvent) => this.#emitted.push(event));
    this.#actor = actor;
    return actor;
  }

  #snapshotAt(phase: string | undefined): AnyMachineSnapshot {
    if (!this.#starts.has(phase)) {
      this.#starts.set(phase, phase === undefined ? this.#initialSnapshot() : this.#resolved(phase));
    }
    return this.#starts.get(phase)!;
  }

  #initialSnapshot(): AnyMachineSnapshot {
    const snapshot = createActor(this.#machine).getSnapshot();
    if (snapshot.status === "error")
      throw gameThrew(this.#game, "the machine", snapshot.error, " as it started");
    return snapshot;
  }

  #resolved(phase: string): AnyMachineSnapshot {
    const { root } = this.#machine;
    const initial = this.#snapshotAt(undefined);
    const nodes = nodesIn(root).slice(1);
    const node = nodes.find(({ path }) => path.join(".") === phase);
    if (!node) {
      const known = suggest(
        String(phase),
        nodes.map(({ path }) => path.join(".")),
      );
      throw new GameError(
        `the phase function of ${this.#game.title} gives ${quote(phase)}, which is no state of its machine. ${known}`,
      );
    }
    if (root.initial.target.includes(node)) return initial;
    return this.#machine.resolveState({ value: pathToStateValue(node.path), context: initial.context });
  }

  /** XState keeps only the message of what a guard throws. Running the command once more gives the error with its line. */
  #thrownByGuard(phase: string | undefined, input: MachineInput): unknown {
    let thrown: unknown;
    const machine = strictMachine(this.#game);
    wrapGuards(machine, (ask) => {
      try {
        return ask();
      } catch (error) {
        thrown = error;
        throw error;
      }
    });
    new Runner(this.#game, { machine }).#start(phase).send(input);
    return thrown;
  }

  /** Runs the command once more, watching, to name the states of the loop. */
  #endlessLoop(phase: string | undefined, input: MachineInput): GameError {
    const visited: string[] = [];
    const onTransition = ({ source }: AnyTransitionDefinition) => visited.push(source.path.join("."));
    new Runner(this.#game, { machine: this.#machine, onTransition }).#start(phase).send(input);
    const loop = [...new Set(visited.slice(visited.length / 2))].sort().map((name) => quote(name));
    return new GameError(
      `the machine of ${this.#game.title} never comes to rest on ${input.type}: after ${grouped(visited.length - 1)} transitions ` +
        `it still goes round ${listed(loop)}. A cycle of "always" transitions needs a guard that ends it.`,
    );
  }

  readonly #inspect = (event: InspectionEvent): void => {
    if (event.type !== "@xstate.microstep" || event.event.type === "xstate.init") return;
    for (const transition of event._transitions) this.#watch?.onTransition?.(transition);
  };
}
