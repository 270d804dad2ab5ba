import { Match, type Move } from "@dicetrace/engine";
import { headerFor, LogDamage } from "@dicetrace/log";
import { checkMoveNumber, Replayer, sameMove } from "@dicetrace/replay";
import { type Command, Option } from "commander";
import {
  defineCommand,
  type LogFlags,
  logFlags,
  numberIn,
  type OutFlags,
  outFlags,
  type PlayFlags,
  playFlags,
} from "../flags.ts";
import { defaultSeed, record, transcriptOut } from "../game-loop.ts";
import { Input } from "../input.ts";
import { checkRest, Opener } from "../opener.ts";
import { OutFiles } from "../out-files.ts";
import { note } from "../output.ts";
import { preparePlayer } from "../players.ts";
import { type Prompter, withPrompter } from "../prompter.ts";

type Flags = PlayFlags & LogFlags & OutFlags & { after: number };

/** Watches whether new moves only repeat those that the original has next. */
function repeatWatch(original: Replayer): { see(move: Move): void; repeated(): boolean } {
  const moves = original.through();
  let compared = 0;
  let same = true;
  return {
    see(move) {
      try {
        const next: Move | undefined = same ? moves.next().value : undefined;
        if (next) [compared, same] = [compared + 1, sameMove(move, next)];
      } catch (error) {
        if (!(error instanceof LogDamage)) throw error;
      }
    },
    repeated: () => same && compared > 0,
  };
}

async function fork(path: string, flags: Flags, prompter: Prompter): Promise<void> {
  const opener = await Opener.for(flags);
  const input = new Input(path);
  const out = new OutFiles(flags);
  const transcript = transcriptOut(flags);
  const source = opener.log(input);
  const { game, reader, replayer } = source;
  checkMoveNumber("--after", flags.after, replayer.skipTo(flags.after).moves);
  const match = new Match(game, replayer.setup, {
    state: structuredClone(replayer.state),
    moves: flags.after,
  });
  checkRest(source);
  if (reader.header.rulesVersion !== game.rulesVersion) {
    note(
      `The copied moves were played under rulesVersion ${reader.header.rulesVersion}; the new ones follow ${game.rulesVersion}.`,
    );
  }

  const seed = flags.seed ?? reader.header.seed ?? defaultSeed(flags);
  const player = await preparePlayer(match, flags, seed, prompter);
  const original = new Replayer(game, opener.reader(input).reader);
  const file = out.openLog(`${game.id}-fork`, {
    header: headerFor(game, match.setup, seed),
    moves: original.through(flags.after),
  });
  const watch = repeatWatch(original);
  await record({ match, player, file, transcript, flags, onMove: watch.see });
  if (watch.repeated() && flags.seed === undefined && flags.faces === undefined) {
    note("The fork kept the seed, so it only repeated the original. Pass --seed or --faces for other dice.");
  }
}

export function addFork(program: Command): void {
  const after = new Option("--after <seq>", "the last move to copy")
    .argParser(numberIn("--after", 0))
    .makeOptionMandatory();
  defineCommand(program, "fork", {
    summary: "copy the beginning of a log, and play on from there",
    flags: [
      after,
      ...playFlags("the seed of the new dice (default: the log's)"),
      ...outFlags("the new log"),
      ...logFlags(),
    ],
    examples: ["dicetrace fork game.jsonl --after 12 --faces 6,6,6 --auto"],
  })
    .argument("<log>")
    .action((path: string, flags: Flags) => withPrompter((prompter) => fork(path, flags, prompter)));
}
