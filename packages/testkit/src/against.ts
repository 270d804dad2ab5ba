// Another version of a game, held to the same offers, throws, events and results.
import {
  type Attempt,
  type Command,
  Decider,
  type DiceNeed,
  diceFor,
  frozen,
  type Game,
  GameError,
  InputError,
  inGame,
  initialState,
  isAmong,
  isRefusal,
  isSame,
  messageOf,
  type PlayedMove,
  type Refusal,
  reducerOf,
  resolveSetup,
  type Setup,
  type SetupInput,
  type State,
  spelledOut,
  type Throws,
  throwsOf,
} from "@dicetrace/engine";
import { StateTable } from "@dicetrace/graph";
import { canonical } from "@dicetrace/log";
import { firstOtherEvent } from "@dicetrace/replay";
import { areAlike, orError, outcomeLines, outcomeOf } from "./outcomes.ts";
import type { Difference, Rival, SearchNode } from "./walker.ts";

/** A game, and what a message calls it. */
export interface Version {
  game: Game;
  name: string;
}

/** A version at some point of a game. */
interface Side extends Version {
  setup: Setup;
  state: State;
}

/** What the two sides show of something in which they differ. */
type Fact = [what: string, ours: string, theirs: string];

const SAME_CHANCE = 1e-12;
const MOST_THROWS_COMPARED = 300_000;

const offerOf = ({ game, setup, state }: Side): Command[] =>
  state.over ? [] : (inGame(game, "commands", () => game.commands(state, setup)) ?? []);

function resultOf({ game, setup, state }: Side): Record<string, string> {
  const { players } = setup;
  const winners = state.winners.toSorted().map((seat) => players[seat]);
  return {
    "the game": state.over ? `over, and won by ${winners.join(", ") || "nobody"}` : "not over",
    "the player to move": state.over ? "nobody" : String(players[state.player]),
    "the score": inGame(game, "scores", () => game.scores(state, setup)).join(", "),
  };
}

/** Ten dice have too many throws to keep. Both sides list theirs in one order, and dice that differ do so early. */
function firstChances(throws: Throws): Map<string, number> {
  const chances = new Map<string, number>();
  for (const { faces, chance } of throws) {
    if (chances.set(faces.join(" "), chance).size === MOST_THROWS_COMPARED) break;
  }
  return chances;
}

function otherThrow(command: Command, ours: DiceNeed, theirs: DiceNeed): Fact | undefined {
  if (!ours.next && !theirs.next && canonical(ours) === canonical(theirs)) return undefined;
  const throws = [throwsOf(ours), throwsOf(theirs)] as const;
  const [mine, others] = throws.map(firstChances);
  // A throw that one side lacks may be among those that it left out.
  const margin = SAME_CHANCE + throws[0].omitted + throws[1].omitted;
  for (const faces of new Set([...mine!.keys(), ...others!.keys()])) {
    const [one = 0, other = 0] = [mine!.get(faces), others!.get(faces)];
    if (Math.abs(one - other) > margin)
      return [
        `the chance that ${spelledOut(command)} throws ${faces || "no dice"}`,
        one.toPrecision(4),
        other.toPrecision(4),
      ];
  }
  return undefined;
}

function otherFact(ours: Side, theirs: Side): Fact | undefined {
  const [mine, others] = [resultOf(ours), resultOf(theirs)];
  const what = Object.keys(mine).find((name) => mine[name] !== others[name]);
  if (what) return [what, mine[what]!, others[what]!];

  const [offer, otherOffer] = [offerOf(ours), offerOf(theirs)];
  const [named, otherNamed] = [new Set(offer.map(canonical)), new Set(otherOffer.map(canonical))];
  const onlyOurs = offer.find((command) => !otherNamed.has(canonical(command)));
  if (onlyOurs) return [spelledOut(onlyOurs), "on offer", "not on offer"];
  const onlyTheirs = otherOffer.find((command) => !named.has(canonical(command)));
  if (onlyTheirs) return [spelledOut(onlyTheirs), "not on offer", "on offer"];

  const dice = ({ game, setup, state }: Side, command: Command) => diceFor(game, command, setup, state);
  for (const command of offer) {
    const fact = otherThrow(command, dice(ours, command), dice(theirs, command));
    if (fact) return fact;
  }
  return undefined;
}

class OtherVersion implements Rival {
  readonly start: State;
  readonly #ours: Omit<Side, "state">;
  readonly #theirs: Omit<Side, "state">;
  readonly #decider: Decider;
  /** Comparing throws is slow, so each pair of states is compared once. */
  readonly #agreeing = new StateTable<[State, State]>();
  /** Whether equal states are sure to agree, as a mutant's and its game's are. */
  readonly #sharesAnswers: boolean;

  constructor(ours: Omit<Side, "state">, theirs: Omit<Side, "state">) {
    this.#ours = ours;
    this.#theirs = theirs;
    const shares = (field: keyof Game) => ours.game[field] === theirs.game[field];
    this.#sharesAnswers =
      shares("commands") &&
      shares("dice") &&
      shares("scores") &&
      canonical(ours.setup) === canonical(theirs.setup);
    this.#decider = new Decider(theirs.game, theirs.setup, { remembers: true });
    this.start = frozen(initialState(theirs.game, theirs.setup));
  }

  follow(from: SearchNode, { command, faces }: Attempt, ours: PlayedMove | Refusal | GameError) {
    const before = from.rival as State;
    const atStart = from.path ? undefined : this.#differenceOf("at the start", from.state, before);
    if (atStart) return { difference: { ...atStart, isAtStart: true } };
    if (!isAmong(command, offerOf({ ...this.#ours, state: from.state }))) return {};

    const theirs = orError(() => frozen(this.#decider.step(before, command, faces, 1)));
    if (ours instanceof GameError || isRefusal(ours)) return {};
    const isPlayed = !(theirs instanceof GameError || isRefusal(theirs));
    const hasEvents = !reducerOf(this.#ours.game) && !reducerOf(this.#theirs.game);
    if (!isPlayed || (hasEvents && !areAlike(ours.events, theirs.events)))
      return { difference: this.#otherOutcome(ours, theirs) };
    const difference = this.#differenceOf("after this move", ours.after, theirs.after);
    return difference ? { difference } : { rival: theirs.after };
  }

  #otherOutcome({ events }: PlayedMove, result: PlayedMove | Refusal | GameError): Difference {
    const theirs = outcomeOf(result);
    const expected = Array.isArray(theirs) ? theirs : undefined;
    const lines = [
      outcomeLines(this.#ours.game, this.#ours.setup, events),
      outcomeLines(this.#theirs.game, this.#theirs.setup, theirs),
    ];
    const index = expected ? firstOtherEvent(events, expected) : 0;
    const told = lines.map((side) =>
      side[index] ? `"${side[index].replace(/ {2}\[.*\]$/, "")}"` : "nothing more",
    );
    const [mine, others] = told[0] === told[1] ? [events[index]!, expected![index]!].map(spelledOut) : told;
    return {
      message: `${this.#ours.name} gives ${mine}, but ${this.#theirs.name} gives ${others}.`,
      sides: this.#sides(lines[0]!, lines[1]!),
      expected,
    };
  }

  #differenceOf(when: string, ours: State, theirs: State): Difference | undefined {
    if (this.#sharesAnswers && isSame(ours, theirs)) return undefined;
    if (this.#agreeing.find([ours, theirs]) !== undefined) return undefined;
    const fact = orError(() => otherFact({ ...this.#ours, state: ours }, { ...this.#theirs, state: theirs }));
    if (fact instanceof GameError) return { message: `${when}, the two cannot be compared: ${fact.message}` };
    if (!fact) return void this.#agreeing.numberOf([ours, theirs]);
    const [what, mine, others] = fact;
    return {
      message: `${when}, ${what} is ${mine} in ${this.#ours.name}, but ${others} in ${this.#theirs.name}.`,
      sides: this.#sides([`${what} is ${mine}`], [`${what} is ${others}`]),
    };
  }

  #sides(ours: string[], theirs: string[]): Difference["sides"] {
    return [
      { title: `In ${this.#ours.name}`, lines: ours },
      { title: `In ${this.#theirs.name}`, lines: theirs },
    ];
  }
}

/** The other version's form of a setup. A house rule that merely has its default here has its default there. */
function otherSetup(ours: Game, theirs: Game, setup: Setup, pinned: SetupInput["rules"] = {}): Setup {
  const isLeftOut = ([name, value]: [string, unknown]) =>
    !(name in pinned && theirs.houseRules?.[name]) &&
    String(value) === String(ours.houseRules?.[name]?.values[0]);
  const rules = Object.fromEntries(Object.entries(setup.rules).filter((rule) => !isLeftOut(rule)));
  return resolveSetup(theirs, { ...setup, rules });
}

/** Gives the rival for each setup that both versions take. */
export function against(
  ours: Version,
  theirs: Version,
  pinned?: SetupInput["rules"],
): (setup: Setup) => Rival | undefined {
  return (setup) => {
    let other: Setup;
    try {
      other = otherSetup(ours.game, theirs.game, setup, pinned);
    } catch {
      return undefined;
    }
    return new OtherVersion({ ...ours, setup }, { ...theirs, setup: other });
  };
}

/** Refuses a comparison under a setup that the other version does not take. */
export function checkComparable(
  ours: Version,
  theirs: Version,
  setup: Setup,
  pinned?: SetupInput["rules"],
): void {
  try {
    otherSetup(ours.game, theirs.game, setup, pinned);
  } catch (error) {
    throw new InputError(
      `${theirs.name} cannot be played with the setup of ${ours.name}: ${messageOf(error)}`,
    );
  }
}
