import fs from "node:fs";
import { resolve } from "node:path";
import {
  assertGame,
  type Command,
  checkOptions,
  type Game,
  type GameEvent,
  InputError,
  quote,
  refuseFaultyGame,
  resolveSetup,
  type Setup,
  type SetupInput,
  type State,
} from "@dicetrace/engine";
import { canonical, type Header, LogReader, linesOf } from "@dicetrace/log";
import { attempt, LogFile } from "@dicetrace/log/node";
import { gameSoFar, newGame, type Past, type RecordedMatch, recordedMatch } from "../recorded-match.ts";

/** A match that is kept in a file. `send` returns once the move is on the disk. */
export interface FileMatch<S = State, C = Command, E = GameEvent, U = Setup>
  extends RecordedMatch<S, C, E, U> {
  /** Lets go of the file, so that another writer may take it up. */
  close(): void;
}

interface Options {
  setup?: SetupInput;
  seed?: number;
}

interface Opened {
  file: LogFile;
  past: Past;
}

function created(game: Game, path: string, { setup, seed }: Options): Opened {
  const past = newGame(game, setup, seed);
  return { file: LogFile.create(path, past, false), past };
}

/** Why new moves under these options would not belong in this log. */
function conflict(game: Game, header: Header, past: Past, { setup, seed }: Options): string | undefined {
  if (header.rulesVersion !== game.rulesVersion)
    return `this game was played under rulesVersion ${header.rulesVersion}, and the rules are now at ${game.rulesVersion}. Play on in a copy, made with fork.`;
  if (seed !== undefined && seed !== (header.seed ?? seed))
    return `this log has its own seed, ${header.seed}. Leave seed out to take it up.`;
  if (setup !== undefined && canonical(resolveSetup(game, setup, past.seed)) !== canonical(past.setup))
    return "this log was begun with another setup. Leave setup out to take it up.";
  return undefined;
}

function takenUp(game: Game, path: string, options: Options): Opened {
  const file = LogFile.hold(path);
  try {
    const bytes = attempt("read", path, () => fs.readFileSync(path));
    const reader = new LogReader(linesOf(bytes, path), { file: path });
    const past = gameSoFar(game, reader, options.seed);
    const problem = conflict(game, reader.header, past, options);
    if (problem) throw new InputError(problem, { file: path });
    const warning = file.continueAfter(reader);
    if (warning) process.emitWarning(warning);
    return { file, past: { ...past, header: reader.header } };
  } catch (error) {
    file.close();
    throw error;
  }
}

/** Starts a game in a new log file, or takes up the game in one that exists. */
export function openMatch<
  S extends State,
  C extends Command,
  E extends GameEvent,
  U extends Setup,
  I extends SetupInput,
>(
  game: Game<S, C, E, U, I>,
  path: string,
  options: { setup?: NoInfer<I>; seed?: number } = {},
): FileMatch<S, C, E, U> {
  assertGame(game as unknown);
  if (typeof path !== "string" || path === "")
    throw new InputError(`openMatch takes the path of a log file, not ${quote(path)}.`);
  checkOptions("openMatch", options, ["setup", "seed"]);
  refuseFaultyGame(game);
  // The whole path stays right if the process changes its folder.
  const { file, past } = (fs.existsSync(path) ? takenUp : created)(game, resolve(path), options);
  try {
    const match = recordedMatch(game, past, (move) => file.append([move], { sync: true }));
    return Object.assign(match as RecordedMatch<S, C, E, U>, { close: () => file.close() });
  } catch (error) {
    file.close();
    throw error;
  }
}
