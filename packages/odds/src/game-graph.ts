import {
  type Command,
  Decider,
  diceFor,
  frozen,
  type Game,
  GameError,
  grouped,
  InputError,
  isAmong,
  isRefusal,
  offeredCommands,
  outsideUseSince,
  outsideUses,
  type PlayedMove,
  quote,
  type Refusal,
  refusedOffer,
  type SeatStrategy,
  type Setup,
  type State,
  spelledOut,
  throwsOf,
  watchingOutside,
} from "@dicetrace/engine";
import { Column, type Graph, GraphBuilder, StateTable } from "@dicetrace/graph";
import { Inexact } from "@dicetrace/solver";

export const MOST_STATES = 2_000_000;
/** A bound on states needs one on moves beside it: one state with ten dice has 60 million. */
export const MOVES_PER_STATE = 10;
/** The states that are worked out twice, to notice code that remembers earlier calls. */
const SPOT_CHECKS = { first: 100, thenEvery: 211 };

/** A figure that may be further off than this is not given. */
export const LARGEST_ERROR = 1e-6;

export const ROLLS_AGAIN_TOO_OFTEN =
  "one move can roll again in too many ways to follow. Let each new roll be a move of its own, which is exact";

/** The state to which the throws lead that were left out as too rare. It has no choices. */
export const LEFT_OUT = 1;

/** A game, and how it is played. */
export interface Playing {
  game: Game;
  setup: Setup;
  seats: readonly SeatStrategy[];
  maxStates?: number;
  onProgress?(share: number): void;
}

export interface GraphOptions {
  /** States that are solved already. The graph ends there. */
  isKnown?(state: State): boolean;
  /** Picks out some moves. */
  matches?(move: PlayedMove): boolean;
}

/** One command, with all that can come of it. */
export interface Choice {
  command: Command;
  outcomes: { move: PlayedMove; chance: number }[];
  /** The chance of the throws that were left out. */
  omitted: number;
}

/** Other values of house rules, which are what a user can try without changing the code. */
function smallerGames({ game, setup }: Playing): string {
  const rules = Object.entries(game.houseRules ?? {}).flatMap(([name, { values }]) => {
    const now = setup.rules[name];
    const lower = values.filter(
      (value) => typeof value === "number" && typeof now === "number" && value < now,
    );
    return lower.length > 0 ? [`--rule ${name}=${Math.min(...(lower as number[]))}`] : [];
  });
  const names = Object.keys(game.houseRules ?? {});
  const others =
    rules.length > 0
      ? rules.join(" or ")
      : `a house rule${names.length > 0 ? ` (${names.join(", ")})` : " of your own"}`;
  return `${setup.players.length > Math.max(2, game.players?.min ?? 1) ? "fewer players or " : ""}${others}`;
}

/** Runs some of the user's code, which may take no chance but that of its dice. */
export function purely<T>(work: () => T): T {
  const uses = outsideUses();
  const result = watchingOutside(work);
  const source = outsideUseSince(uses);
  if (source)
    throw new Inexact(`the game, a strategy or the question uses ${source}, whose chances are not known`);
  return result;
}

function whyRefused({ game, setup }: Decider, state: State, command: Command, refusal: Refusal): Error {
  if (isAmong(command, offeredCommands(game, state, setup)))
    return refusedOffer(game, setup, state, command, refusal);
  return new InputError(
    `a strategy chooses ${spelledOut(command)}, which ${game.title} does not offer in the state ${quote(state)}.`,
  );
}

/** Every throw of a command, played. `onMove` is called before each. */
export function choiceOf(decider: Decider, state: State, command: Command, onMove?: () => void): Choice {
  const { game, setup } = decider;
  const throws = throwsOf(diceFor(game, command, setup, state));
  const outcomes: Choice["outcomes"] = [];
  for (const { faces, chance } of throws) {
    onMove?.();
    const move = decider.step(state, command, faces, 1);
    if (isRefusal(move)) throw whyRefused(decider, state, command, move);
    outcomes.push({ move, chance });
  }
  return { command, outcomes, omitted: throws.omitted };
}

const winsForSure = ({ outcomes, omitted }: Choice): boolean =>
  omitted === 0 &&
  outcomes.every(
    ({ move: { before, after } }) =>
      after.over && after.winners.length === 1 && after.winners[0] === before.player,
  );

/** The states that a game can reach from one of them. A seat that plays `best` has all its choices, and any other has one. */
export class GameGraph {
  readonly graph: Graph;
  readonly states = new StateTable<State | "left out">();
  /** The states in which the game is over, or that are known. */
  readonly ends: number[] = [];
  /** For each state, the seat to move. */
  readonly movers = new Column(Int32Array);
  /** For each choice, the place of its command among those on offer. */
  readonly offers = new Column(Int32Array);
  /** For each choice, the chance that it passes the turn. */
  readonly passes = new Column(Float64Array);
  /** For each edge, 1 if its move matches. */
  readonly matching = new Column(Uint8Array);
  /** The most that was left out of one command's throws. */
  omitted = 0;
  readonly #playing: Playing;
  readonly #options: GraphOptions;
  readonly #decider: Decider;
  readonly #builder = new GraphBuilder();
  readonly #mostStates: number;
  #moves = 0;

  constructor(playing: Playing, start: State, options: GraphOptions = {}) {
    this.#playing = playing;
    this.#options = options;
    this.#decider = new Decider(playing.game, playing.setup, { remembers: true });
    this.#mostStates = playing.maxStates ?? MOST_STATES;
    this.states.numberOf(start);
    this.states.numberOf("left out");
    watchingOutside(() => {
      for (let number = 0; number < this.states.size; number++) this.#visit(number);
    });
    const { doubt } = this.#decider;
    if (doubt) throw new Inexact(doubt);
    this.graph = this.#builder.finish(this.states.size);
  }

  /** How many of the game's states it has. */
  get size(): number {
    return this.states.size - 1;
  }

  #visit(number: number): void {
    const state = this.states.stateAt(number);
    this.movers.push(state === "left out" ? 0 : state.player);
    if (state === "left out") return;
    if (state.over || this.#options.isKnown?.(state)) return void this.ends.push(number);
    if (number % 256 === 0)
      this.#playing.onProgress?.(Math.max(this.size, this.#moves / MOVES_PER_STATE) / this.#mostStates);

    const choices = purely(() => this.#expand(number, state));
    if (number < SPOT_CHECKS.first || number % SPOT_CHECKS.thenEvery === 0) this.#askAgain(state, choices);
    if (this.size > this.#mostStates) throw this.#tooLarge(`${grouped(this.#mostStates)} states`);
  }

  #expand(number: number, state: State): Choice[] {
    const choices = this.#choicesAt(state, this.#countMove);
    // Without this a game in which one may play on past the goal would have no last state.
    const winning = choices.find(winsForSure);
    for (const [offer, choice] of choices.entries())
      if (!winning || choice === winning) this.#add(number, offer, choice);
    return choices;
  }

  #choicesAt(state: State, onMove?: () => void): Choice[] {
    const { game, setup, seats } = this.#playing;
    const seat = seats[state.player]!;
    try {
      const commands = seat === "best" ? offeredCommands(game, state, setup) : [seat(state, setup)];
      return commands.map((command) => choiceOf(this.#decider, state, command, onMove));
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      throw new GameError(
        `${error.message}\nThat came in the state ${quote(state)}. check gives a short game that gets there.`,
        {},
        error,
      );
    }
  }

  #askAgain(state: State, choices: Choice[]): void {
    const { matches = () => false } = this.#options;
    const told = (all: Choice[]) =>
      JSON.stringify(
        all.map(({ command, outcomes }) => [
          command,
          outcomes.map(({ move }) => [move.after, matches(frozen(move))]),
        ]),
      );
    if (told(choices) !== told(this.#choicesAt(state)))
      throw new Inexact("the game, a strategy or the question remembers earlier calls");
  }

  readonly #countMove = (): void => {
    const most = this.#mostStates * MOVES_PER_STATE;
    if (++this.#moves > most) throw this.#tooLarge(`${grouped(most)} moves`);
  };

  #add(state: number, offer: number, { outcomes, omitted }: Choice): void {
    const { matches } = this.#options;
    let passes = 0;
    this.#builder.addChoice(state);
    for (const { move, chance } of outcomes) {
      this.#builder.addEdge(this.states.numberOf(move.after), chance);
      if (matches) this.matching.push(Number(matches(frozen(move))));
      if (move.events.some(({ type }) => type === "TurnPassed")) passes += chance;
    }
    if (omitted > LARGEST_ERROR) throw new Inexact(ROLLS_AGAIN_TOO_OFTEN);
    if (omitted > 0) {
      this.#builder.addEdge(LEFT_OUT, omitted);
      if (matches) this.matching.push(0);
      this.omitted = Math.max(this.omitted, omitted);
    }
    this.offers.push(offer);
    this.passes.push(passes);
  }

  #tooLarge(bound: string): Inexact {
    return new Inexact(
      `the game has more than ${bound}. --max-states raises that bound, and ${smallerGames(this.#playing)} may make the game smaller`,
    );
  }
}
