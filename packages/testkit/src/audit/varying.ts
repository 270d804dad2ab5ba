// Nothing varies that an implementation is not told of.
import {
  copyOf,
  type Game,
  isRecord,
  type Random,
  resolveSetup,
  type Setup,
  type SetupInput,
} from "@dicetrace/engine";
import { samplingHints } from "../hints.ts";
import type { Setups } from "../setups.ts";

/** Notices which parts of a setup an implementation reads. Of a part that it never reads, it has not been told. */
export class WatchedSetup {
  readonly setup: Setup;
  /** Such as `board` and `board.size`. A list counts as one part. */
  readonly #read = new Set<string>();

  constructor(setup: Setup) {
    this.setup = setup;
  }

  /** A copy that its receiver may change. */
  copy(): Setup {
    return this.#watch(copyOf(this.setup), "");
  }

  /** The first part of a field that was never read. */
  unreadIn(name: string, value: unknown = Reflect.get(this.setup, name)): string | undefined {
    if (!this.#read.has(name)) return name;
    const parts = isRecord(value) ? Object.entries(value) : [];
    return parts.map(([key, part]) => this.unreadIn(`${name}.${key}`, part)).find(Boolean);
  }

  // Getters and not a Proxy, which structuredClone would refuse.
  #watch<T extends object>(record: T, prefix: string): T {
    for (const [key, given] of Object.entries(record)) {
      const name = prefix + key;
      let value: unknown = isRecord(given) ? this.#watch(given, `${name}.`) : given;
      Object.defineProperty(record, key, {
        get: () => {
          this.#read.add(name);
          return value;
        },
        set: (changed) => {
          value = changed;
        },
      });
    }
    return record;
  }
}

/** House rules never vary. Nor does a field of the setup unless the implementation has read all of it. */
export function whatMayVary(
  game: Game,
  given: SetupInput,
  watched: WatchedSetup,
): { pins: SetupInput; notes: string[] } {
  const { rules, players, ...own } = watched.setup;
  const pins: SetupInput = { ...given, rules };
  const notes: string[] = [];
  const variable = samplingHints(game).varySetup ? { players, ...own } : { players };
  for (const [field, value] of Object.entries(variable)) {
    const unread = watched.unreadIn(field);
    if (unread === undefined || Reflect.get(given, field) !== undefined) continue;
    Reflect.set(pins, field, value);
    notes.push(`The ${field} did not vary, since your code never reads setup.${unread}.`);
  }
  return { pins, notes };
}

/** In neither alphabetical order nor that of their lengths, so that code which sorts its players is noticed. */
const NAMES = ["Mia", "Zoltan", "Al", "Ravi", "Chiara", "Yun", "Bea"];

export function drawSetup(setups: Setups, random: Random): Setup {
  const setup = setups.draw(random);
  if (Array.isArray(setups.pins.players)) return setup;
  const players = setup.players.map((name, seat) => NAMES[seat] ?? name);
  return resolveSetup(setups.game, { ...setup, players });
}
