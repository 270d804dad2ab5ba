import {
  type AnyActor,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  createActor,
  type InspectionEvent,
  pathToStateValue,
} from "xstate";
import { isExotic, isNested, isPlainObject } from "./copying.ts";
import { DECIDED_AT_ONCE, unknownName } from "./faults.ts";
import type { Game, GameEvent, MachineInput } from "./game.ts";
import { GameError, gameThrew } from "./game-errors.ts";
import { grouped, listed, quote, suggest } from "./wording.ts";
import {
  arrowsOf,
  isEndlessLoop,
  moveActorTo,
  nodesIn,
  strictCopy,
  transitionsIn,
  wrapGuards,
} from "./xstate-internals.ts";

/** A copy of a game's machine, for a watcher to change. */
export function strictMachine({ machine, title }: Game): AnyStateMachine {
  const { actions } = machine.implementations;
  return strictCopy(
    machine,
    (name) => new GameError(`the machine of ${title} ${unknownName("action", name, actions)}`),
  );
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

/** An action may change its context in place, so each move gets a copy. An instance of a class cannot be copied. */
function copyOfContext(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOfContext);
  if (!isPlainObject(value)) return isNested(value) && !holdsInstance(value) ? structuredClone(value) : value;
  const copy = { ...value };
  for (const key in copy) copy[key] = copyOfContext(copy[key]);
  return copy;
}

const holdsInstance = (value: unknown): boolean =>
  Array.isArray(value) || isPlainObject(value)
    ? Object.values(value).some(holdsInstance)
    : isNested(value) && !isExotic(value);

export interface Watch {
  /** From `strictMachine`, for a watcher that has changed it. */
  machine?: AnyStateMachine;
  /** Tells what the machine does for a command from what it did as it started. */
  onCommand?(): void;
  /** Hears of transitions once their actions have run, by their indexes in the chart. Parallel states take several at once. */
  onArrows?(arrows: number[]): void;
}

/** What a machine did with one command. */
export interface Run {
  emitted: GameEvent[];
  /** The indexes of the chart's arrows that it took. Listening costs a tenth of a move, so only a runner with a watch has them. */
  arrows: number[];
  /** Where it came to rest. */
  place: string;
}

/** What an actor would keep from one move to the next, if it were not put back. */
export type Memory = Pick<AnyMachineSnapshot, "context" | "historyValue"> & { place: string };

/** The arrows that a machine takes by itself as it starts. */
export function arrowsAtStart({ machine }: Game): number[] {
  const arrows = arrowsOf(machine);
  const taken: number[] = [];
  createActor(machine, {
    inspect: (told) => taken.push(...transitionsIn(told).map((each) => arrows.indexOf(each))),
  });
  return taken;
}

/**
 * Runs a game's machine, one command at a time. Each begins afresh, with the machine's first context.
 * A _phase_ names the state to begin in; without one, it is the initial state.
 */
export class Runner {
  readonly #game: Game;
  readonly #machine: AnyStateMachine;
  readonly #watch: Watch | undefined;
  readonly #starts = new Map<string | undefined, AnyMachineSnapshot>();
  #actor: AnyActor | undefined;
  #emitted: GameEvent[] = [];
  #arrows: number[] = [];

  constructor(game: Game, watch?: Watch) {
    this.#game = game;
    this.#machine = watch?.machine ?? sharedMachine(game);
    this.#watch = watch;
  }

  /** Only the check for carried context gives a `memory`. */
  run(phase: string | undefined, input: MachineInput, memory?: Memory): Run {
    const snapshot = this.#send(phase, input, memory);
    const { status, error } = snapshot;
    if (status !== "error") return { emitted: this.#emitted, arrows: this.#arrows, place: placeOf(snapshot) };
    if (isEndlessLoop(error)) throw this.#endlessLoop(phase, input);
    throw gameThrew(
      this.#game,
      "the machine",
      this.#thrownByGuard(phase, input) ?? error,
      ` on ${input.type}`,
    );
  }

  /** What the last command left. */
  get memory(): Memory {
    const snapshot: AnyMachineSnapshot = this.#actor!.getSnapshot();
    return { place: placeOf(snapshot), context: snapshot.context, historyValue: snapshot.historyValue };
  }

  /** Whether its context holds something that outlasts a move, as it cannot be copied. */
  get keepsInstance(): boolean {
    return holdsInstance(this.#snapshotAt(undefined).context);
  }

  placeOf(phase: string | undefined): string {
    return placeOf(this.#snapshotAt(phase));
  }

  #send(phase: string | undefined, input: MachineInput, memory?: Memory): AnyMachineSnapshot {
    const start = this.#snapshotAt(phase);
    const { context, historyValue } = memory && memory.place === placeOf(start) ? memory : start;
    const actor = this.#actor?.getSnapshot().status === "active" ? this.#actor : this.#newActor();
    this.#emitted = [];
    this.#arrows = [];
    if (start.status !== "active") return start;
    moveActorTo(actor, { ...start, context: copyOfContext(context), historyValue });
    this.#watch?.onCommand?.();
    actor.send(input);
    return actor.getSnapshot();
  }

  #newActor(): AnyActor {
    const actor = createActor(this.#machine, { clock: NO_CLOCK });
    // With no error listener XState would rethrow from a timer. `run` reads the error from the snapshot.
    actor.subscribe({ error: () => {} });
    actor.start();
    actor.on("*", (event: GameEvent) => this.#emitted.push(event));
    if (this.#watch) this.#listenForArrows(actor);
    this.#actor = actor;
    return actor;
  }

  #listenForArrows(actor: AnyActor): void {
    const arrows = new Map(arrowsOf(this.#machine).map((transition, arrow) => [transition, arrow]));
    actor.system.inspect((told: InspectionEvent) => {
      const taken = transitionsIn(told);
      for (const transition of taken) this.#arrows.push(arrows.get(transition)!);
      if (taken.length > 0) this.#watch?.onArrows?.(this.#arrows.slice(-taken.length));
    });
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
    new Runner(this.#game, { machine }).#send(phase, input);
    return thrown;
  }

  /** Names the states of the loop. Without a watch, that takes running the command once more. */
  #endlessLoop(phase: string | undefined, input: MachineInput): GameError {
    const watched = this.#watch ? this : new Runner(this.#game, {});
    if (watched !== this) watched.#send(phase, input);
    const arrows = arrowsOf(this.#machine);
    const taken = watched.#arrows;
    const visited = taken.slice(taken.length / 2).map((arrow) => arrows[arrow]!.source.path.join("."));
    const loop = [...new Set(visited)].sort().map((name) => quote(name));
    return new GameError(
      `the machine of ${this.#game.title} never comes to rest on ${input.type}: after ${grouped(taken.length - 1)} transitions ` +
        `it still goes round ${listed(loop)}. A cycle of "always" transitions needs a guard that ends it.`,
    );
  }
}
