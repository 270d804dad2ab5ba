import {
  CaseCounter,
  type Command,
  citations,
  describeEvent,
  type Game,
  type GameEvent,
  isRefusal,
  Match,
  type Move,
  type PlayedMove,
  type Property,
  quote,
  ruleSentence,
  type Setup,
  type State,
  shapeErrors,
  spelledOut,
} from "@dicetrace/engine";
import { LogDamage, type LogInput, type LogSource, sourceOf } from "@dicetrace/log";
import { firstOtherEvent } from "./comparing.ts";
import { setupOf } from "./header.ts";
import { assertProperties, breach, History } from "./properties.ts";

export interface Fault {
  /** The line of the file. */
  line: number;
  /** The move's number, or 0 for the header. */
  seq: number;
  /** The id of the broken rule, or the name of the broken property. */
  rule: string;
  message: string;
}

export interface Verdict {
  ok: boolean;
  /** How many moves are good. */
  moves: number;
  over: boolean;
  fault: Fault | null;
  /** How many of the good moves show each edge case. */
  cases: Record<string, number>;
}

export const faultOfDamage = ({ line, seq, reason }: LogDamage): Fault => ({
  line: line ?? seq + 1,
  seq,
  rule: "log",
  message: reason,
});

type Broken = Pick<Fault, "rule" | "message">;

/** Decides a log's moves again, one at a time, and compares. */
export class Verifier {
  fault: Fault | null = null;
  readonly #source: LogSource;
  readonly #match: Match;
  readonly #cases: CaseCounter;
  readonly #properties: readonly Property[];
  readonly #history = new History();
  #good = { moves: 0, over: false };

  constructor(game: Game, source: LogSource, properties: readonly Property[] = []) {
    this.#source = source;
    this.#match = new Match(game, setupOf(game, source));
    this.#cases = new CaseCounter(game);
    this.#properties = properties;
  }

  /** Checks the next move, and gives the edge cases that it shows. Nothing counts after a fault. */
  add(move: Move): string[] {
    if (this.fault) return [];
    const seq = this.#good.moves + 1;
    const outcome =
      move.seq === seq
        ? this.#decide(move)
        : { rule: "log", message: `move ${seq} is numbered ${move.seq}.` };
    if ("message" in outcome) {
      const message = outcome.message + this.#versionNote();
      this.fault = { line: this.#source.place?.line ?? seq + 1, seq, rule: outcome.rule, message };
      return [];
    }
    this.#good = { moves: seq, over: outcome.after.over };
    if (this.#properties.length > 0) this.#history.add(outcome);
    return this.#cases.add(outcome);
  }

  /** Goes through the rest of the log. */
  finish(): Verdict {
    try {
      for (const move of this.#source.moves) {
        this.add(move);
        if (this.fault) break;
      }
    } catch (error) {
      if (!(error instanceof LogDamage)) throw error;
      this.fault = faultOfDamage(error);
    }
    return this.verdict;
  }

  get verdict(): Verdict {
    return { ok: this.fault === null, ...this.#good, fault: this.fault, cases: { ...this.#cases.counts } };
  }

  #decide(move: Move): PlayedMove | Broken {
    const played = this.#match.play(move.command, move.faces);
    if (isRefusal(played)) return played;
    const index = firstOtherEvent(move.events, played.events);
    if (index >= 0) return this.#disagreement(move.events[index], played.events[index]);
    for (const property of this.#properties) {
      const how = breach(property, played, this.#history.view);
      if (how) return { rule: property.name, message: `the property ${quote(property.name)} ${how}.` };
    }
    return played;
  }

  #disagreement(claimed: GameEvent | undefined, right: GameEvent | undefined): Broken {
    const { game, setup } = this.#match;
    const told = (event: GameEvent | undefined) => {
      if (!event) return "nothing more";
      return `"${shapeErrors(game, setup).event(event) ? spelledOut(event) : describeEvent(game, event, setup)}"`;
    };
    const [ours, theirs] =
      told(claimed) === told(right) ? [quote(claimed), quote(right)] : [told(claimed), told(right)];
    return {
      rule: ruleAtStake(game, claimed, right),
      message: `the log has ${ours}, but the rules give ${theirs}.`,
    };
  }

  #versionNote(): string {
    const [recorded, current] = [this.#source.header.rulesVersion, this.#match.game.rulesVersion];
    return recorded === current
      ? ""
      : ` It was recorded under rulesVersion ${recorded}, and decided under ${current}.`;
  }
}

function ruleAtStake(game: Game, claimed: GameEvent | undefined, right: GameEvent | undefined): string {
  const { turn } = citations(game);
  const seat = (event: GameEvent) => ("player" in event ? event.player : undefined);
  if (claimed?.type === "Rolled" && right?.type === "Rolled" && seat(claimed) !== seat(right)) return turn;
  // An event that should not be there at all is a misuse of its own rule.
  const surplus = !right || (right.type === "TurnPassed" && claimed?.type !== "TurnPassed");
  if (surplus && claimed?.rule && ruleSentence(game, claimed.rule)) return claimed.rule;
  return right?.rule ?? turn;
}

/** Decides every move of a log again, and names the first that breaks a rule or one of `properties`. */
export function verify<S extends State, C extends Command, E extends GameEvent, U extends Setup>(
  game: Game<S, C, E, U>,
  log: LogInput,
  { properties = [] }: { properties?: readonly Property<S, C, E, U>[] } = {},
): Verdict {
  if (properties.length > 0) assertProperties(properties as unknown);
  return new Verifier(game, sourceOf(log), properties).finish();
}
