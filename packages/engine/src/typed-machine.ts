// The types of a game's machine, as its author and the author of a variant see it.
import type { AnyStateMachine, assign, MachineContext } from "xstate";
import type { Command, MachineInput } from "./game.ts";

/** A `MachineInput` for each type of command, so that a test of `type` tells which `command` it has. */
export type NarrowingInput<S, C extends Command, U> = C extends unknown ? MachineInput<S, C, U> : never;

/**
 * Tells one game's machine from another's. The field never has a value. It is a method because those are compared
 * both ways, which lets a variant's state have more fields than its base's.
 */
export type MachineFor<S> = { "~decides"?(state: S): void };

type AnyImplementations = Parameters<AnyStateMachine["provide"]>[0];

/** An action that may change the context, and do nothing else. */
type Hook<Context extends MachineContext, Input extends Command> = ReturnType<
  typeof assign<Context, Input, undefined, Input, never>
>;

/**
 * A built-in game's machine. A provided guard has a typed `context` and `event`, and so has an action that `Hooks`
 * names with its command. Other actions are as open as in `Game`, since a variant may add to the state and emit events of its own.
 */
export interface OpenMachine<
  Context extends MachineContext,
  Input extends Command & { state: unknown },
  Hooks = unknown,
> extends AnyStateMachine,
    MachineFor<Input["state"]> {
  provide(implementations: {
    guards?: Record<string, (now: { context: Context; event: Input }) => boolean>;
    actions?: {
      [Name in keyof Hooks]?: Hook<Context, Extract<Input, { type: Hooks[Name] }>>;
    } & AnyImplementations["actions"];
  }): OpenMachine<Context, Input, Hooks>;
  provide(implementations: AnyImplementations): OpenMachine<Context, Input, Hooks>;
}
