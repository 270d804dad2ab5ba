// The types of a game's machine, as its author and the author of a variant see it.
import type { AnyStateMachine } from "xstate";
import type { Command, Game, MachineInput } from "./game.ts";

/** A `MachineInput` for each type of command, so that a test of `type` tells which `command` it has. */
export type NarrowingInput<S, C extends Command, U> = C extends unknown ? MachineInput<S, C, U> : never;

/**
 * Tells one game's machine from another's. The field never has a value. It is a method because those are compared
 * both ways, which lets a variant's state have more fields than its base's.
 */
export type MachineFor<S> = { "~decides"?(state: S): void };

type AnyImplementations = Parameters<AnyStateMachine["provide"]>[0];

/**
 * A built-in game's machine. A guard that is provided to it has a typed `context` and `event`. All else is as open
 * as in `Game`, since a variant may provide any name, add to the state and emit events of its own.
 */
export interface OpenMachine<Context, Input extends { state: unknown }>
  extends AnyStateMachine,
    MachineFor<Input["state"]> {
  provide(
    implementations: Omit<AnyImplementations, "guards"> & {
      guards?: Record<string, (now: { context: Context; event: Input }, params: never) => boolean>;
    },
  ): OpenMachine<Context, Input>;
  provide(implementations: AnyImplementations): OpenMachine<Context, Input>;
}

/** A game whose variants get the types of its machine. */
export type WithOpenMachine<G extends Game, Context> =
  G extends Game<infer S, infer C, infer _E, infer U, infer _I>
    ? Omit<G, "machine"> & { machine: OpenMachine<Context, NarrowingInput<S, C, U>> }
    : never;
