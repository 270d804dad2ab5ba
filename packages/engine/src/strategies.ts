import { isSame } from "./changes.ts";
import { copyOf } from "./copying.ts";
import { describeCommand } from "./describe.ts";
import { InputError } from "./errors.ts";
import type { Command, Game, Refusal, Setup, State } from "./game.ts";
import { GameError, gameThrew, inGame } from "./game-errors.ts";
import { isRecord } from "./shapes.ts";
import { counted, quote, suggest } from "./wording.ts";

/** Makes a player's choices. */
export type Strategy<S = State, C = Command, U = Setup> = (state: S, setup: U) => C;

/** How a seat plays. Best play depends on the other seats and takes a solver, so here it stays a name. */
export type SeatStrategy = Strategy | "best";

/** The commands that are allowed in a game that is not over. */
export function offeredCommands(game: Game, state: State, setup: Setup): Command[] {
  const commands = inGame(game, "commands", () => game.commands(state, setup));
  if (commands?.length > 0) return commands;
  throw noCommand(game);
}

export const noCommand = (game: Game): GameError =>
  new GameError(`${game.title} offers no command, though the game is not over.`);

export const refusedOffer = (
  game: Game,
  setup: Setup,
  state: State,
  command: Command,
  { rule, message }: Refusal,
): GameError =>
  new GameError(
    `${game.title} offers ${describeCommand(game, command, state, setup)}, but it is refused by the rule ${rule}: ${message}`,
  );

export const isAmong = (command: Command, commands: readonly Command[]): boolean =>
  commands.some((other) => isSame(other, command));

function checkedChoice(chooser: string, command: unknown): Command {
  if (isRecord(command) && typeof command.type === "string") return command as unknown as Command;
  throw new GameError(`${chooser} chooses ${quote(command)}, but a command is an object with a type.`);
}

/** The strategy `simple`. */
export function autoStrategy(game: Game): Strategy {
  return (state, setup) => {
    const chosen = inGame(game, "auto", () => game.auto?.(state, setup));
    return checkedChoice(game.title, chosen ?? offeredCommands(game, state, setup)[0]);
  };
}

function strategyNamed(game: Game, name: string): SeatStrategy {
  const own = new Map(Object.entries(game.strategies ?? {}));
  if (name === "simple") return autoStrategy(game);
  if (name === "best" && own.has(name))
    throw new GameError(`${game.title} has a strategy named best, but that means solved play. Rename it.`);
  if (name === "best") return name;
  const choose = own.get(name);
  if (!choose) {
    const known = new Set(["simple", "best", ...own.keys()]);
    throw new InputError(`${game.title} has no strategy ${quote(name)}. ${suggest(name, [...known])}`);
  }
  const chooser = `the strategy ${name} of ${game.title}`;
  return (state, setup) => {
    try {
      return checkedChoice(chooser, choose(state, setup));
    } catch (error) {
      throw gameThrew(game, `the strategy ${name}`, error);
    }
  };
}

/** An option's entries, one for each seat. A single one stands for all, and a text may list several with commas. */
function oneForEachSeat({ players }: Setup, option: unknown): unknown[] {
  const given = typeof option === "string" ? option.split(",").map((name) => name.trim()) : [option].flat();
  if (given.length === 1) return players.map(() => given[0]);
  if (given.length === players.length) return given;
  throw new InputError(
    `${counted(given.length, "strategy", "strategies")} cannot serve ${counted(players.length, "player")}. Give one for all, or one for each seat.`,
  );
}

/** Reads an option that takes names only, such as `best,simple`, into a known name for each seat. */
export function strategyNames(game: Game, setup: Setup, option: unknown): string[] {
  return oneForEachSeat(setup, option).map((name) => {
    if (typeof name !== "string")
      throw new InputError(`a strategy is given by its name, not as ${quote(name)}.`);
    strategyNamed(game, name);
    return name;
  });
}

/** Reads an option of names or functions. A caller's function gets a copy of the state, which it may keep or change. */
export function seatStrategies(game: Game, setup: Setup, option: unknown = "simple"): SeatStrategy[] {
  return oneForEachSeat(setup, option).map((given) => {
    if (typeof given === "string") return strategyNamed(game, given);
    if (typeof given === "function") return (state) => given(copyOf(state), setup);
    throw new InputError(
      `a strategy is a function from a state to a command, or a name, not ${quote(given)}.`,
    );
  });
}
