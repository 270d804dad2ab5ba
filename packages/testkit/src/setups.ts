import {
  changedRules,
  edgeCase,
  type Game,
  MOST_PLAYERS,
  Random,
  resolveSetup,
  type Setup,
  type SetupInput,
} from "@dicetrace/engine";
import { samplingHints } from "./hints.ts";
import { Walker, type WalkOptions } from "./walker.ts";

const DRAWS_TRIED = 30;
const USUAL_MOST_PLAYERS = 4;
const MOST_EXTRA_PLAYERS = 6;

/** The setups that a run may use: those that keep what the user has named. */
export class Setups {
  readonly game: Game;
  /** What every setup keeps. */
  readonly pins: SetupInput;
  /** The pins, with defaults for the rest. This is the setup that is searched. */
  readonly plain: Setup;
  readonly #varies: boolean;
  readonly #walk: WalkOptions | undefined;
  #plainWalker: Walker | undefined;

  constructor(
    game: Game,
    pins: SetupInput,
    { vary, seed, walk }: { vary: boolean; seed: number; walk?: WalkOptions },
  ) {
    this.#walk = walk;
    this.game = game;
    this.pins = pins;
    this.#varies = vary;
    // If nothing goes with the pins, their own error is the one to show.
    this.plain =
      this.#withDefaults(seed) ??
      (vary ? this.#drawn(new Random(seed), 2) : undefined) ??
      resolveSetup(game, pins, seed);
    if (!vary) this.pins = this.plain;
  }

  /** The plain setup keeps its walker, and with it the machine's answers. */
  walker(setup = this.plain): Walker {
    if (setup !== this.plain) return new Walker(this.game, setup, this.#walk);
    this.#plainWalker ??= new Walker(this.game, setup, this.#walk);
    return this.#plainWalker;
  }

  draw(random: Random): Setup {
    return (this.#varies ? this.#drawn(random, this.plain.players.length) : undefined) ?? this.plain;
  }

  /** A setup made for an edge case, as far as the pins allow one. */
  showcase(name: string): Setup {
    if (!this.#varies) return this.plain;
    const { players } = this.plain;
    const rules = { ...edgeCase(this.game, name).needs, ...this.pins.rules };
    const made = samplingHints(this.game).showcase?.(name);
    return this.#resolved({ players, ...made, ...this.pins, rules }) ?? this.plain;
  }

  /** Another setup with these pins put on it, if they fit. */
  nearest(other: Setup): Setup {
    return (
      this.#resolved({ ...other, ...this.pins, rules: { ...other.rules, ...this.pins.rules } }) ?? this.plain
    );
  }

  withOneSeatLess(setup: Setup): Setup | undefined {
    if (this.pins.players !== undefined) return undefined;
    return this.#resolved({ ...setup, players: setup.players.slice(0, -1) });
  }

  /** Setups for the same players, with a house rule at its default or something of the game's own left out. */
  *simpler(setup: Setup): Generator<Setup> {
    if (!this.#varies) return;
    const plainerRules = changedRules(this.game, setup)
      .map((rule) => rule.slice(0, rule.indexOf("=")))
      .filter((name) => this.pins.rules?.[name] === undefined)
      .map((name) => {
        const { [name]: _changed, ...rules } = setup.rules;
        return { ...setup, rules };
      });
    const ownKinds = samplingHints(this.game).simplerSetups?.(setup, this.pins) ?? [];
    for (const input of [...plainerRules, ...ownKinds]) {
      const simpler = this.#resolved(input);
      if (simpler) yield simpler;
    }
  }

  #withDefaults(seed: number): Setup | undefined {
    for (const input of this.#plainestInputs()) {
      const setup = this.#resolved(input, seed);
      if (setup) return setup;
    }
    return undefined;
  }

  /** The game, or what is pinned, may need another number of players than the usual, or one house rule. */
  *#plainestInputs(): Generator<SetupInput> {
    const { game, pins } = this;
    yield pins;
    for (let players = 1; pins.players === undefined && players <= MOST_PLAYERS; players++)
      yield { ...pins, players };
    for (const [name, { values }] of Object.entries((this.#varies && game.houseRules) || {})) {
      for (const value of values) yield { ...pins, rules: { [name]: value, ...pins.rules } };
    }
  }

  #drawn(random: Random, usualPlayers: number): Setup | undefined {
    const { game, pins } = this;
    const { min, max } = game.players ?? { min: 1, max: Math.max(USUAL_MOST_PLAYERS, usualPlayers + 2) };
    for (let draw = 0; draw < DRAWS_TRIED; draw++) {
      const rules = Object.entries(game.houseRules ?? {}).map(([name, { values }]) => [
        name,
        random.oneIn(3) ? values[0] : random.pick(values),
      ]);
      const anyCount = random.between(min, Math.min(max, min + MOST_EXTRA_PLAYERS));
      const players = pins.players ?? (random.oneIn(3) ? usualPlayers : anyCount);
      const drawn = { ...pins, players, rules: { ...Object.fromEntries(rules), ...pins.rules } };
      const varied = samplingHints(game).varySetup?.(random, drawn, pins) ?? drawn;
      const setup = this.#resolved(varied, random.between(0, 1e9));
      if (setup) return setup;
    }
    return undefined;
  }

  /** A game refuses a setup by throwing, and may throw anything. */
  #resolved(input: SetupInput, seed = 0): Setup | undefined {
    try {
      return resolveSetup(this.game, input, seed);
    } catch {
      return undefined;
    }
  }
}
