import {
  type Attempt,
  autoStrategy,
  type DiceNeed,
  diceFor,
  InputError,
  outlookOf,
  type Random,
  type Setup,
  spelledOut,
  throwDice,
} from "@dicetrace/engine";
import type { Log } from "@dicetrace/log";
import { samplingHints } from "./hints.ts";
import type { Setups } from "./setups.ts";
import { mayRun } from "./throws.ts";
import type { Walker } from "./walker.ts";
import {
  historyOf,
  lengthOf,
  logOfMoves,
  moveOf,
  NO_MOVE,
  nodeAfter,
  type SearchNode,
  type Trial,
} from "./walker.ts";

export const DEFAULT_MAX_MOVES = 600;

export interface Sampled {
  games: number;
  moves: number;
  /** How many games were stopped at the length limit. */
  cut: number;
}

/** Fair dice would hardly ever show three sixes in a row, or five of a kind. So most games get loaded ones. */
function loadedDice(random: Random): (need: DiceNeed) => number[] {
  const load = random.pick(["none", "top face", "last face"]);
  const rarity = random.pick([2, 4]);
  let lastSide = 1;
  return (need) => {
    const favourite = load === "top face" ? Infinity : lastSide;
    const isLoaded = load !== "none" && random.oneIn(rarity);
    return throwDice(need, ({ sides }, place) => {
      lastSide = isLoaded && mayRun(need, place) ? Math.min(favourite, sides) : random.between(1, sides);
      return lastSide;
    });
  };
}

/** A player who makes any allowed choice, or more or less often the game's own, so that games end. */
function randomPlayer(walker: Walker, random: Random): (node: SearchNode) => Trial {
  const { game, setup } = walker;
  const movesPerRandomChoice = random.pick([1, 2, 8]);
  const dice = loadedDice(random);
  return (node) => {
    const offered = walker.commandsAt(node);
    if (offered.length === 0) return walker.stepOffered(node, NO_MOVE);
    const isSensible = game.auto !== undefined && !random.oneIn(movesPerRandomChoice);
    const attempt = walker.askAt(node, (state) => {
      const command = isSensible ? autoStrategy(game)(state, setup) : random.pick(offered);
      return { command, faces: dice(diceFor(game, command, setup, state)) };
    });
    const trial = isSensible ? walker.step(node, attempt) : walker.stepOffered(node, attempt);
    if (trial) return trial;
    const problem = `the auto function of ${game.title} chooses ${spelledOut(attempt.command)}, which is refused.`;
    throw walker.errorAt(node, new InputError(problem));
  };
}

/** Plays random games, which go deeper than any search. */
export class Sampler {
  readonly sampled: Sampled = { games: 0, moves: 0, cut: 0 };
  readonly #setups: Setups;
  readonly #random: Random;
  readonly maxMoves: number;

  constructor(setups: Setups, random: Random, maxMoves = DEFAULT_MAX_MOVES) {
    this.#setups = setups;
    this.#random = random;
    this.maxMoves = maxMoves;
  }

  /** The moves of one more game, in order. */
  *game(setup = this.#setups.draw(this.#random)): Generator<Trial> {
    yield* this.gameOf(this.#setups.walker(setup));
  }

  *gameOf(walker: Walker): Generator<Trial> {
    const { game, setup } = walker;
    const opening = walker.play(this.#opening(walker));
    const choose = randomPlayer(walker, this.#random);
    const { stuck } = outlookOf(game, setup);
    this.sampled.games++;
    let node: SearchNode | undefined = walker.start;
    while (node) {
      if (lengthOf(node) === this.maxMoves) {
        this.sampled.cut++;
        return;
      }
      const trial: Trial = opening.next().value ?? choose(node);
      this.sampled.moves++;
      yield trial;
      node = nodeAfter(trial);
      if (node && stuck(node.state)) return;
    }
  }

  /** Games until there are so many, or until they have so many moves. */
  *games(games: number, moves = Infinity, onProgress?: (share: number) => void): Generator<Trial> {
    const { sampled } = this;
    while (sampled.games < games && sampled.moves < moves) {
      onProgress?.(Math.max(sampled.games / games, sampled.moves / moves));
      yield* this.game();
    }
  }

  *endlessly(setup: Setup): Generator<Trial> {
    for (;;) yield* this.game(setup);
  }

  /** The game that ends in a trial from elsewhere, as one more of these. */
  *replay(last: Trial): Generator<Trial> {
    this.sampled.games++;
    for (const trial of last.walker.play([...historyOf(last), last.path])) {
      this.sampled.moves++;
      yield trial;
    }
  }

  /** One more game, as a log. */
  log(): Log {
    const setup = this.#setups.draw(this.#random);
    return logOfMoves(this.#setups.game, setup, [...this.game(setup)].map(moveOf));
  }

  /** Some games open on the way to an edge case. */
  #opening({ game, setup }: Walker): Attempt[] {
    const names = Object.keys(game.cases ?? {});
    if (names.length === 0 || !this.#random.oneIn(3)) return [];
    return samplingHints(game).plan?.(setup, this.#random.pick(names)) ?? [];
  }
}
