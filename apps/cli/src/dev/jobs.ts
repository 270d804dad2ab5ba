// All that `dev` does with a user's code. It runs in a thread of its own, which the next save ends.
import {
  type Attempt,
  autoStrategy,
  counted,
  type Game,
  GameError,
  isRefusal,
  isUsersFile,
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
  type OutsideGame,
  type Redecided,
} from "@dicetrace/page";
import { placesOf } from "@dicetrace/page/node";
import { type Failure, redecide } from "@dicetrace/replay";
import { type Broken, check, stuckHeadline } from "@dicetrace/testkit";
import { gameNamed, moduleOf, unknownGame } from "../games.ts";
import { importThroughVite, loadProperties } from "../modules.ts";
import { listModules } from "../used-files.ts";

export interface Sources {
  game: string;
  properties?: string;
  /** What the page's paths are told from. */
  folder: string;
}

/** Says that a job is getting on, and so is in no endless loop. */
type Tick = () => void;

const LONGEST_PLAYED = 2000;

const readerOf = ({ name, text, ignoreSums }: EmbeddedLog) =>
  new LogReader(linesOf(text, name), { file: name, ignoreSums });

/** A log's commands and dice, up to any damage, and then the move that threw or was refused, if that is how it ended. */
function* attemptsOf(reader: LogReader, { failures = [] }: EmbeddedLog, tick: Tick): Generator<Attempt> {
  let moves = 0;
  try {
    for (const move of reader.moves) {
      moves = move.seq;
      tick();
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

/** Calls `tell` now and then, however often it is called itself. */
function sparingly(tell: Tick): Tick {
  let last = 0;
  return () => {
    if (performance.now() - last < 200) return;
    last = performance.now();
    tell();
  };
}

export class Jobs {
  readonly #endModuleList = listModules();
  #game!: Game;
  #properties: Property[] = [];
  #tick!: Tick;

  /** Comes before any other job. `onFile` hears of each of the user's files, also if they then fail to load. */
  async load(sources: Sources, onFile: (path: string) => void): Promise<OutsideGame> {
    const importing = (path: string) => importThroughVite(path, onFile);
    try {
      this.#game = await gameNamed(sources.game, importing);
      this.#properties = await loadProperties(sources.properties, importing);
    } finally {
      // Vite leaves CommonJS and linked packages to Node.
      for (const path of this.#endModuleList().filter(isUsersFile)) onFile(path);
    }
    refuseFaultyGame(this.#game);
    const module = moduleOf(this.#game);
    const places = module ? placesOf(this.#game, { files: [module], from: sources.folder }) : undefined;
    return { id: this.#game.id, places };
  }

  /** The given logs as they were recorded, or else a game that is played now. */
  open({ logs, seed }: { logs: EmbeddedLog[]; seed: number }, tell: Tick): EmbeddedLog[] {
    this.#tick = sparingly(tell);
    if (logs.length === 0) return [this.#played(seed)];
    return logs.map((log) => {
      const reader = readerOf(log);
      if (reader.header.game !== this.#game.id)
        throw unknownGame(reader.header.game, this.#game, reader.place);
      return this.#embedded(log);
    });
  }

  decide({ logs, withData }: DecideRequest, tell: Tick): Pick<DecideReply, "logs" | "problems"> {
    this.#tick = sparingly(tell);
    const decided = logs.map((log) => this.#redecided(log));
    const problems = new Set(decided.flatMap(({ log }) => log.precomputed?.notes ?? []));
    if (!withData) for (const { log } of decided) log.precomputed = undefined;
    return { logs: decided, problems: [...problems] };
  }

  check({ seed, quick }: { seed: number; quick: boolean }, tell: Tick): CheckStatus {
    this.#tick = sparingly(tell);
    const properties = [...new Set([...(this.#game.properties ?? []), ...this.#properties])];
    const report = check(this.#game, {
      properties,
      seed,
      quick,
      bail: true,
      withProgress: (_title, work) => work(this.#tick),
    });
    const failed = report.properties.find(({ counterexample }) => counterexample);
    if (failed?.counterexample) {
      const summary = `${failed.counterexample.failure.message}${failed.inherited ? " It is inherited." : ""}`;
      return { outcome: "failed", summary, log: this.#found(failed.counterexample) };
    }
    const { explored, sampled, coverage, ends, unoffered } = report;
    const found =
      properties.length > 0
        ? `${counted(properties.length, "property holds", "properties hold")}`
        : "there are no properties, and nothing throws";
    const warnings = [
      ends.stuck && { text: stuckHeadline(ends.stuck).replace(/:$/, "."), log: this.#found(ends.stuck) },
      unoffered && {
        text: `at move ${unoffered.failure.seq}, ${unoffered.how}`,
        log: this.#found(unoffered),
      },
    ];
    return {
      outcome: "passed",
      summary: `${found} in ${counted(explored.moves + sampled.moves, "move")}.`,
      warnings: warnings.filter((warning) => warning !== undefined),
      coverage: {
        game: this.#game.id,
        proven: coverage.proven,
        untaken: coverage.untaken.map(({ arrow }) => arrow),
      },
    };
  }

  #found({ name, log, failure }: Broken): EmbeddedLog {
    return this.#embedded({ name: `Found by check: ${name}`, text: writeLog(log), at: failure.seq }, failure);
  }

  #embedded(log: EmbeddedLog, known?: Failure): EmbeddedLog {
    const builtIn = moduleOf(this.#game) === undefined;
    const options = { builtIn, properties: this.#properties, onMove: this.#tick };
    const { failures = [], precomputed, moves } = embed(this.#game, readerOf(log), options);
    const isNew = known && !failures.some(({ kind, rule }) => kind === known.kind && rule === known.rule);
    return { ...log, precomputed, heldMoves: moves, failures: isNew ? [...failures, known] : failures };
  }

  #played(seed: number): EmbeddedLog {
    const game = this.#game;
    const match = new Match(game, resolveSetup(game, {}, seed));
    const choose = autoStrategy(game);
    const attempts: Attempt[] = [];
    try {
      while (!match.state.over && !match.stuck && match.moves < LONGEST_PLAYED) {
        this.#tick();
        const command = choose(match.state, match.setup);
        const faces = match.roll(command, seededDice(seed))!;
        attempts.push({ command, faces });
        if (isRefusal(match.play(command, faces))) break;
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
      const decided = this.#logOf(log.name, header, attemptsOf(reader, log, this.#tick));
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
