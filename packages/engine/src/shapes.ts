import type { Command, Game, GameEvent, Setup, Shapes } from "./game.ts";
import { inherits } from "./variants.ts";
import { quote } from "./wording.ts";

type Test = (value: unknown) => boolean;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const wholeNumber =
  (least: number, most: number) =>
  (value: unknown): value is number =>
    Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

export const listOf =
  (test: Test, least = 0, most = Infinity): Test =>
  (value) =>
    Array.isArray(value) && value.length >= least && value.length <= most && value.every(test);

export const seatOf = (setup: Setup): Test => wholeNumber(0, setup.players.length - 1);

/** Says what is impossible about a command or an event, or gives `undefined`. */
export type ShapeError = (value: Command | GameEvent) => string | undefined;

function shapeError(noun: string, shapes: Shapes, closed: boolean): ShapeError {
  const tests = new Map(Object.entries(shapes).map(([type, fields]) => [type, Object.entries(fields)]));
  return (value) => {
    const fields = tests.get(value.type);
    if (!fields) return closed ? `this game has no ${noun} ${quote(value.type)}` : undefined;
    for (const [field, test] of fields) {
      const given = (value as unknown as Record<string, unknown>)[field];
      if (!test(given)) return `the ${noun} ${value.type} cannot have ${quote(given)} as its "${field}"`;
    }
    return undefined;
  };
}

export interface ShapeErrors {
  command: ShapeError;
  event: ShapeError;
}

export function shapeErrors(game: Game, setup: Setup): ShapeErrors {
  const own = game.shapes?.(setup);
  const player = seatOf(setup);
  const common: Shapes = {
    Rolled: { player, dice: listOf(Number.isInteger) },
    TurnPassed: { player },
    Won: { players: listOf(player) },
  };
  // A variant may have commands of its own, and its events need not be possible under its base's rules.
  const closed = own !== undefined && !inherits(game, "shapes");
  return {
    command: shapeError("command", own?.commands ?? {}, closed),
    event: shapeError("event", { ...common, ...(closed && own.events) }, closed),
  };
}
