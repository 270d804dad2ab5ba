// All that `dev` does with a user's code. It runs in a thread of its own, which the next save ends.
import {
  type Attempt,
  autoStrategy,
  counted,
  type Game,
  GameError,
  isRefusal,
  Match,
  messageOf,
  type Property,
  readHouseRule,
  refuseFaultyGame,
  resolveSetup,
  seededDice,
} from "@dicetrace/engine";
import { headerFor, type Log, LogDamage, LogReader, linesOf, writeLog } from "@dicetrace/log";
import {
  type CheckStatus,
  type DecideReply,
  type DecideRequest,
  type EmbeddedLog,
  embed,
  guardPlaces,
  type OutsideGame,
  type Redecided,
} from "@dicetrace/page";
import { type Failure, redecide } from "@dicetrace/replay";
import { check } from "@dicetrace/testkit";
import { gameNamed, moduleOf, unknownGame } from "../games.ts";
import { importThroughVite, loadProperties } from "../modules.ts";

export interface Sources {
  game: string;
  properties?: string;
}

const LONGEST_PLAYED = 2000;

const readerOf = ({ name, text, ignoreSums }: EmbeddedLog) =>
  new LogReader(linesOf(text, name), { file: name, ignoreSums });

/** A log's commands and dice, up to any damage, and then the move that threw, if that is how it ended. */
function* attemptsOf(reader: LogReader, { failures = [] }: EmbeddedLog): Generator<Attempt> {
  let moves = 0;
  try {
    for (const move of reader.moves) {
      moves = move.seq;
      yield move;
    }
  } catch (error) {
    if (!(error instanceof LogDamage)) throw error;
  }
  const thrown = failures.find(({ kind, seq }) => kind === "throw" && seq === moves + 1);
  if (thrown?.attempt) yield thrown.attempt;
}

function takesValue(game: Game, name: string, value: unknown): boolean {
  try {
    readHouseRule(game, name, value);
    return true;
  } catch {
    return false;
  }
}

export class Jobs {
  readonly #onFile: (path: string) => void;
  #game!: Game;
  #properties: Property[] = [];

  constructor(onFile: (path: string) => void) {
    this.#onFile = onFile;
  }

  /** Comes before any other job. */
  async load(sources: Sources): Promise<OutsideGame> {
    const importing = (path: string) => importThroughVite(path, this.#onFile);
    this.#game = await gameNamed(sources.game, importing);
    this.#properties = await loadProperties(sources.properties, importing);
    refuseFaultyGame(this.#game);
    return { id: this.#game.id, guardPlaces: guardPlaces(this.#game) };
  }

  /** The given logs as they were recorded, or else a game that is played now. */
  open({ logs, seed }: { logs: EmbeddedLog[]; seed: number }): EmbeddedLog[] {
    if (logs.length === 0) return [this.#played(seed)];
    return logs.map((log) => {
      const reader = readerOf(log);
      if (reader.header.game !== this.#game.id)
        throw unknownGame(reader.header.game, this.#game, reader.place);
      return this.#embedded(log);
    });
  }

  decide({ logs, withData }: DecideRequest): Omit<DecideReply, "game"> {
    const decided = logs.map((log) => this.#redecided(log));
    const problems = new Set(decided.flatMap(({ log }) => log.precomputed?.notes ?? []));
    if (!withData) for (const { log } of decided) log.precomputed = undefined;
    return { logs: decided, problems: [...problems] };
  }

  check({ seed, quick }: { seed: number; quick: boolean }): CheckStatus {
    const properties = [...new Set([...(this.#game.properties ?? []), ...this.#properties])];
    const report = check(this.#game, { properties, seed, quick, bail: true });
    const failed = report.properties.find(({ counterexample }) => counterexample);
    if (!failed?.counterexample) {
      const { explored, sampled } = report;
      const found =
        properties.length > 0
          ? `${counted(properties.length, "property holds", "properties hold")}`
          : "there are no properties, and nothing throws";
      return {
        outcome: "passed",
        summary: `${found} in ${counted(explored.moves + sampled.moves, "move")}.`,
      };
    }
    const { log, failure } = failed.counterexample;
    return {
      outcome: "failed",
      summary: `${failure.message}${failed.inherited ? " It is inherited." : ""}`,
      log: this.#embedded(
        { name: `Found by check: ${failed.name}`, text: writeLog(log), at: failure.seq },
        failure,
      ),
    };
  }

  #embedded(log: EmbeddedLog, known?: Failure): EmbeddedLog {
    const builtIn = moduleOf(this.#game) === undefined;
    const { failures = [], precomputed } = embed(this.#game, readerOf(log), {
      builtIn,
      properties: this.#properties,
    });
    const isNew = known && !failures.some(({ kind, rule }) => kind === known.kind && rule === known.rule);
    return { ...log, precomputed, failures: isNew ? [...failures, known] : failures };
  }

  #played(seed: number): EmbeddedLog {
    const game = this.#game;
    const match = new Match(game, resolveSetup(game, {}, seed));
    const choose = autoStrategy(game);
    const attempts: Attempt[] = [];
    try {
      while (!match.state.over && !match.stuck && match.moves < LONGEST_PLAYED) {
        const command = choose(match.state, match.setup);
        match.advance(command, (need, seq) => {
          const faces = seededDice(seed)(need, seq)!;
          attempts.push({ command, faces });
          return faces;
        });
      }
    } catch (error) {
      // A move that throws is shown as the end of the game so far.
      if (!(error instanceof GameError) || attempts.length === match.moves) throw error;
    }
    return this.#logOf(`${game.title}, seed ${seed}`, headerFor(game, match.setup, seed), attempts).log;
  }

  #redecided(log: EmbeddedLog): Redecided {
    try {
      const reader = readerOf(log);
      const { setup, seed } = reader.header;
      const given = Object.entries(setup.rules ?? {});
      const kept = given.filter(([name, value]) => takesValue(this.#game, name, value));
      const header = headerFor(
        this.#game,
        resolveSetup(this.#game, { ...setup, rules: Object.fromEntries(kept) }),
        seed,
      );
      const decided = this.#logOf(log.name, header, attemptsOf(reader, log));
      const dropped = given
        .filter((rule) => !kept.includes(rule))
        .map((rule) => `The house rule ${rule.join("=")} has gone.`);
      return { ...decided, note: [...dropped, decided.note ?? ""].join(" ").trim() || undefined };
    } catch (error) {
      return { log, note: `This game cannot be decided again: ${messageOf(error)}` };
    }
  }

  #logOf(name: string, header: Log["header"], attempts: Iterable<Attempt>): Redecided {
    const { moves, stop } = redecide(this.#game, header.setup, attempts);
    const log = { name, text: writeLog({ header, moves }) };
    if (!stop || !isRefusal(stop)) return { log: this.#embedded(log, stop) };
    return {
      log: this.#embedded(log),
      note: `The game stops after move ${moves.length}, as the next is now refused: ${stop.message}`,
    };
  }
}
