import { checkWinnable, InputError, Match, resolveSetup } from "@dicetrace/engine";
import { headerFor } from "@dicetrace/log";
import { type Command, Option } from "commander";
import {
  defineCommand,
  gameArgument,
  type OutFlags,
  outFlags,
  type PlayFlags,
  playFlags,
  type SetupFlags,
  setupFlags,
  setupWords,
} from "../flags.ts";
import { defaultSeed, record } from "../game-loop.ts";
import { gameNamed, setupInput } from "../games/index.ts";
import { checkOut, createLog } from "../out-files.ts";
import { warn } from "../output.ts";
import { preparePlayer } from "../players.ts";
import { atTerminal, type Prompter, withPrompter } from "../prompter.ts";

type Flags = SetupFlags & PlayFlags & OutFlags & { wizard?: boolean };

async function play(name: string, flags: Flags, prompter: Prompter): Promise<void> {
  const entry = await gameNamed(name);
  const { game } = entry;
  if (flags.wizard && !entry.wizard) throw new InputError(`--wizard does not apply to ${game.title}.`);
  checkOut(flags.out, flags.force, [flags.board, flags.faces?.slice(1)]);
  checkOut(flags.transcript, flags.force, [flags.out, flags.board, flags.faces?.slice(1)]);

  const seed = flags.seed ?? defaultSeed(flags);
  let input = await setupInput(entry, flags, seed);
  const offer = !flags.wizard && !flags.auto && atTerminal() && setupWords(flags).length === 0;
  if (entry.wizard && (flags.wizard || offer)) input = await entry.wizard(prompter, input, offer);
  const setup = resolveSetup(game, input, seed);
  for (const warning of checkWinnable(game, setup)) warn(warning);

  const match = new Match(game, setup);
  const player = await preparePlayer(entry, match, flags, seed, prompter);
  const file = createLog(flags, game.id, { header: headerFor(game, setup, seed), moves: [] });
  await record({ entry, match, player, file, flags });
}

export function addPlay(program: Command): void {
  const wizard = new Option("--wizard", "Snakes: ask for the board and the players").conflicts([
    "players",
    "board",
    "size",
    "ladders",
    "snakes",
  ]);
  defineCommand(program, "play", {
    summary: "play a game and record it",
    flags: [
      ...setupFlags(),
      wizard,
      ...playFlags("the seed of the dice (default: a fresh one)"),
      ...outFlags("the log"),
    ],
    examples: [
      "dicetrace play snakes --players Ann,Bo --auto --seed 7",
      "dicetrace play snakes --positions 98,12 --faces 5 --auto",
      "dicetrace play yahtzee --players Ann --rule joker=forced",
    ],
  })
    .argument(...gameArgument)
    .action((name: string, flags: Flags) => withPrompter((prompter) => play(name, flags, prompter)));
}
