import { checkWinnable, InputError, Match, resolveSetup } from "@dicetrace/engine";
import { headerFor } from "@dicetrace/log";
import { partsOf, type Questions } from "@dicetrace/parts";
import { type Command, Option } from "commander";
import { defineCommand, gameArgument, type OutFlags, outFlags, type PlayFlags, playFlags } from "../flags.ts";
import { defaultSeed, record, transcriptOut } from "../game-loop.ts";
import { gameNamed } from "../games.ts";
import { OutFiles } from "../out-files.ts";
import { note, warn } from "../output.ts";
import { preparePlayer } from "../players.ts";
import { atTerminal, type Prompter, withPrompter } from "../prompter.ts";
import { type SetupFlags, setupFlags, setupInput, setupWords, WIZARD_FIELDS } from "../setup-flags.ts";

type Flags = SetupFlags & PlayFlags & OutFlags & { wizard?: boolean };

async function play(name: string, flags: Flags, prompter: Prompter): Promise<void> {
  const game = await gameNamed(name);
  const out = new OutFiles(flags);
  const transcript = transcriptOut(flags);

  const seed = flags.seed ?? defaultSeed(flags);
  let input = await setupInput(game, flags, seed);
  const offer = !flags.wizard && !flags.auto && atTerminal() && setupWords(flags).length === 0;
  const wizard = flags.wizard || offer ? (await partsOf(game).setupReader?.())?.wizard : undefined;
  if (flags.wizard && !wizard) throw new InputError(`--wizard does not apply to ${game.title}.`);
  if (wizard) {
    const questions: Questions = {
      ask: (question) => prompter.ask(question),
      object: (lines) => note(lines, "yellow"),
    };
    input = await wizard(questions, input, offer);
  }
  const setup = resolveSetup(game, input, seed);
  for (const warning of checkWinnable(game, setup)) warn(warning);

  const match = new Match(game, setup);
  const player = await preparePlayer(match, flags, seed, prompter);
  const file = out.openLog(game.id, { header: headerFor(game, setup, seed), moves: [] });
  await record({ match, player, file, transcript, flags });
}

export function addPlay(program: Command): void {
  const wizard = new Option("--wizard", "ask for the setup, in a game that has a wizard").conflicts([
    "players",
    ...WIZARD_FIELDS,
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
