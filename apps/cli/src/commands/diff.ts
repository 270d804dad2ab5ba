import { counted, InputError, indented, isRefusal, type Setup } from "@dicetrace/engine";
import { canonical } from "@dicetrace/log";
import { partsOf } from "@dicetrace/parts";
import {
  changedSetup,
  type Difference,
  describeAttempt,
  describeOutcome,
  diffLogs,
  diffSetups,
} from "@dicetrace/replay";
import type { Command } from "commander";
import { defineCommand, json, type LogFlags, logFlags } from "../flags.ts";
import { logWords, viewCommand } from "../hints.ts";
import { Input } from "../input.ts";
import { Opener, type OpenLog, warnIfTorn } from "../opener.ts";
import { note, print, printJson } from "../output.ts";
import { changeFlags, type SetupFlags, setupInput, setupWords, typedSetup } from "../setup-flags.ts";

type Flags = SetupFlags & LogFlags & { json?: boolean };

function sideLines(title: string, move: Difference["theirs"], { game }: OpenLog, setup: Setup): string[] {
  if (!move) return indented([`${title}: ends before this move`]);
  const attempt = isRefusal(move) ? "" : ` ${describeAttempt(move)}`;
  const outcome = describeOutcome(game, setup, isRefusal(move) ? move : move.events);
  return indented([`${title}:${attempt}`, ...indented(outcome)]);
}

/** Damage further on is an error even when the answer is known. */
function readToEnd({ reader, replayer }: OpenLog): void {
  replayer.skipTo();
  warnIfTorn(reader);
}

function diffTwo(first: Input, second: Input, opener: Opener, flags: Flags): boolean {
  const ours = opener.log(first);
  const theirs = opener.log(second);
  if (ours.game !== theirs.game) {
    throw new InputError(
      `${first.name} is a game of ${ours.game.title}, and ${second.name} of ${theirs.game.title}.`,
    );
  }
  const difference = diffLogs(ours.replayer, theirs.replayer);
  readToEnd(ours);
  readToEnd(theirs);
  if (canonical(ours.replayer.setup) !== canonical(theirs.replayer.setup))
    note("The two logs have different setups.");
  const view =
    difference.seq &&
    viewCommand([first.lastingPath(), second.lastingPath()], difference.seq, logWords(flags));
  if (flags.json) printJson({ ...difference, view });
  else if (difference.same) print(`The same ${counted(ours.replayer.moves, "move")} in both.`, "green");
  else {
    print(`The logs part at move ${difference.seq}.`, "red");
    print(sideLines(first.name, difference.ours, ours, ours.replayer.setup));
    print(sideLines(second.name, difference.theirs, theirs, theirs.replayer.setup));
    print(`  view it: ${view}`);
  }
  return difference.same;
}

async function setupUnder(flags: Flags, { game, reader, replayer }: OpenLog): Promise<Setup> {
  try {
    const { fields } = typedSetup(game, flags, 0);
    note((await partsOf(game).setupReader?.())?.changeNotes?.(fields) ?? []);
    const { players: _players, ...change } = await setupInput(game, flags, reader.header.seed ?? 0);
    return changedSetup(game, replayer.setup, change);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`the change cannot be made to ${reader.place.file}: ${error.message}`);
  }
}

async function diffUnderChange(inputs: Input[], opener: Opener, flags: Flags): Promise<boolean> {
  const files: (Difference & { file: string; view: unknown })[] = [];
  for (const input of inputs) {
    const log = opener.log(input);
    const { replayer } = log;
    const setup = await setupUnder(flags, log);
    const difference = diffSetups(replayer, setup);
    readToEnd(log);
    const view = difference.seq && viewCommand([input.lastingPath()], difference.seq, logWords(flags));
    files.push({ file: input.path, ...difference, view });
    if (flags.json) continue;
    if (difference.same) {
      print(`${input.name}: the same in all ${counted(replayer.moves, "move")}`, "green");
      continue;
    }
    const { seq, ours, theirs, regardless } = difference;
    const headline = regardless
      ? `the log leaves today's rules at move ${seq}, with or without the change, so its effect cannot be told`
      : `differs at move ${seq}`;
    print(`${input.name}: ${headline}`, "red");
    print(sideLines("as recorded", ours, log, replayer.setup));
    print(sideLines(regardless ? "by the rules" : `with ${setupWords(flags).join(" ")}`, theirs, log, setup));
    print(`  view it: ${view}`);
  }
  const same = files.every((file) => file.same);
  const altered = files.filter((file) => !file.same && !file.regardless).length;
  if (flags.json) printJson({ same, files });
  else if (files.length > 1) print(`The change would alter ${altered} of ${files.length} games.`);
  return same;
}

async function diff(paths: string[], flags: Flags): Promise<void> {
  const opener = await Opener.for(flags);
  const inputs = paths.map((path) => new Input(path));
  const changes = setupWords(flags).length > 0;
  if (!changes && inputs.length !== 2)
    throw new InputError(
      "diff takes two logs, or any number of logs with a change to their setup, such as --rule.",
    );
  const same = changes
    ? await diffUnderChange(inputs, opener, flags)
    : diffTwo(inputs[0]!, inputs[1]!, opener, flags);
  process.exitCode = same ? 0 : 1;
}

export function addDiff(program: Command): void {
  defineCommand(program, "diff", {
    summary: "find the first move at which two logs part, or that other rules would change",
    flags: [...changeFlags(), json(), ...logFlags()],
    examples: [
      "dicetrace diff game.jsonl fork.jsonl",
      "dicetrace diff recordings/*.jsonl --rule finish=bounce",
    ],
  })
    .argument("<logs...>")
    .action(diff);
}
