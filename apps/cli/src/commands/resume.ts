import { InputError, located, Match } from "@dicetrace/engine";
import { LogFile } from "@dicetrace/log/node";
import { Verifier } from "@dicetrace/replay";
import type { Command } from "commander";
import { defineCommand, force, type LogFlags, logFlags, type PlayFlags, playFlags } from "../flags.ts";
import { defaultSeed, record, transcriptOut } from "../game-loop.ts";
import { commandLine, fileWord, logWords } from "../hints.ts";
import { Input } from "../input.ts";
import { Opener, type OpenLog } from "../opener.ts";
import { note, warn } from "../output.ts";
import { preparePlayer } from "../players.ts";
import { type Prompter, withPrompter } from "../prompter.ts";
import { tellSupervisor } from "../supervised.ts";

type Flags = PlayFlags & LogFlags;

/** A log that no sums vouch for may have been edited against the rules. */
function warnIfFaulty({ game, reader, replayer }: OpenLog): void {
  const verifier = new Verifier(game, reader);
  for (const move of replayer.through()) verifier.add(move);
  const { fault } = verifier;
  if (!fault) return;
  const message = `move ${fault.seq} breaks the rule ${fault.rule}: ${fault.message} The game goes on as recorded.`;
  warn(located({ file: reader.place.file, line: fault.line, message }));
}

/** Reads a log to its end, and refuses one that these rules or this seed would not continue. */
function matchAfter(log: OpenLog, path: string, flags: Flags): Match {
  const { game, reader, replayer } = log;
  const { rulesVersion, seed } = reader.header;
  if (!reader.sealed || flags.ignoreSums) warnIfFaulty(log);
  const { moves, setup, state } = replayer.skipTo();
  const fork = commandLine("fork", fileWord(path), "--after", String(moves), ...logWords(flags));
  if (rulesVersion !== game.rulesVersion) {
    const message = `this game was played under rulesVersion ${rulesVersion}, and the rules are now at ${game.rulesVersion}.`;
    throw new InputError(`${message} Play on in a copy: ${fork}`, { file: path });
  }
  if (seed !== undefined && (flags.seed ?? seed) !== seed) {
    throw new InputError(
      `this log has its own seed, ${seed}. Play on with another in a copy: ${fork} --seed ${flags.seed}`,
      { file: path },
    );
  }
  if (state.over) note("This game is over already.");
  return new Match(game, setup, replayer);
}

async function resume(path: string, flags: Flags, prompter: Prompter): Promise<void> {
  if (path === "-")
    throw new InputError(
      "resume appends to its log, so it needs a file. Use fork for a log on standard input.",
    );
  const opener = await Opener.for(flags);
  const input = new Input(path);
  const transcript = transcriptOut(flags);

  tellSupervisor({ type: "writing", path });
  const file = LogFile.hold(path);
  try {
    const log = opener.log(input);
    const match = matchAfter(log, path, flags);
    const seed = log.reader.header.seed ?? flags.seed ?? defaultSeed(flags);
    const player = await preparePlayer(match, flags, seed, prompter);
    const warning = file.continueAfter(log.reader);
    if (warning) warn(warning);
    await record({ match, player, file, transcript, flags, ignoreSums: flags.ignoreSums });
  } finally {
    file.close();
  }
}

export function addResume(program: Command): void {
  defineCommand(program, "resume", {
    summary: "play on, appending to the same log",
    flags: [...playFlags("the seed of the dice, for a log that has none"), force(), ...logFlags()],
    examples: ["dicetrace resume game.jsonl --auto"],
  })
    .argument("<log>")
    .action((path: string, flags: Flags) => withPrompter((prompter) => resume(path, flags, prompter)));
}
