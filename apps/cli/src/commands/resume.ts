import { InputError, Match } from "@dicetrace/engine";
import { LogFile } from "@dicetrace/log/node";
import type { Command } from "commander";
import { defineCommand, force, type LogFlags, logFlags, type PlayFlags, playFlags } from "../flags.ts";
import { commandLine, logWords } from "../hints.ts";
import { Input } from "../input.ts";
import { Opener } from "../opening.ts";
import { note, warn } from "../output.ts";
import { preparePlayer } from "../players.ts";
import { type Prompter, withPrompter } from "../prompter.ts";
import { defaultSeed, record } from "../recording.ts";
import { checkOut } from "../recordings.ts";

type Flags = PlayFlags & LogFlags;

async function resume(path: string, flags: Flags, prompter: Prompter): Promise<void> {
  if (path === "-")
    throw new InputError(
      "resume appends to its log, so it needs a file. Use fork for a log on standard input.",
    );
  checkOut(flags.transcript, flags.force, [path]);
  const opener = await Opener.for(flags);

  const { file, ...game } = await LogFile.resume(path, async () => {
    const { entry, reader, replayer } = opener.log(new Input(path));
    const { rulesVersion, seed } = reader.header;
    const { moves, setup, state } = replayer.skipTo();
    const fork = commandLine("fork", path, "--after", String(moves), ...logWords(flags));
    if (rulesVersion !== entry.game.rulesVersion) {
      const message = `this game was played under rulesVersion ${rulesVersion}, and the rules are now at ${entry.game.rulesVersion}.`;
      throw new InputError(`${message} Play on in a copy: ${fork}`, { file: path });
    }
    if (seed !== undefined && (flags.seed ?? seed) !== seed) {
      throw new InputError(
        `this log has its own seed, ${seed}. Play on with another in a copy: ${fork} --seed ${flags.seed}`,
        { file: path },
      );
    }
    if (state.over) note("This game is over already.");
    const match = new Match(entry.game, setup, replayer);
    return {
      reader,
      entry,
      match,
      player: await preparePlayer(entry, match, flags, seed ?? flags.seed ?? defaultSeed(flags), prompter),
    };
  });
  if (file.tornCopy)
    warn(`${path}:${game.reader.torn}: the last line was torn. Its bytes are set aside in ${file.tornCopy}.`);
  await record({ ...game, file, flags });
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
