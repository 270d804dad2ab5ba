import { baseOf, InputError, quote, suggest, typedNumber } from "@dicetrace/engine";
import type { Host, SetupReader, Transcripts, TypedSetup } from "@dicetrace/parts";
import { BOARD_NAMES } from "../built-in-boards.ts";
import { readBoard } from "./boards.ts";
import { type SetupSources, setupFrom, typedJumps } from "./setup-sources.ts";
import { snakesChecker } from "./transcripts/check.ts";
import { askForSetup } from "./wizard.ts";

function boardNamed(name: string | undefined, host: Host): SetupSources["board"] {
  if (name === undefined || BOARD_NAMES.includes(name)) return name;
  const file = host.open(name);
  if (!file)
    throw new InputError(`there is no file or built-in board ${quote(name)}. ${suggest(name, BOARD_NAMES)}`);
  const board = readBoard(file.content, file.name);
  host.note(board.notes);
  return board;
}

function sourcesFrom({ common, fields }: TypedSetup, host: Host): SetupSources {
  const { board, size, ladders, snakes, positions } = fields;
  const jumps = (ladders || snakes) && [
    ...typedJumps(ladders?.join() ?? "", "ladder", host.nameOf("ladders")),
    ...typedJumps(snakes?.join() ?? "", "snake", host.nameOf("snakes")),
  ];
  return {
    ...common,
    size: size && typedNumber(size[0]!, host.nameOf("size"), 2),
    jumps,
    positions: positions?.[0]?.split(",").map((text) => typedNumber(text, host.nameOf("positions"), 0)),
    board: boardNamed(board?.[0], host),
  };
}

export const setupReader: SetupReader = {
  read: (typed, host) => setupFrom(sourcesFrom(typed, host), typed.seed),
  changeNotes: ({ board, size, ladders, snakes }) =>
    !board && (size ?? ladders ?? snakes)
      ? ["Without --board, the board typed in place is the whole board: it has only the jumps given."]
      : [],
  wizard: askForSetup,
};

const OWN_WORDS = /\b(?:moved|moves|position|square|snakes?|ladders?)\b/i;

export const transcripts: Transcripts = {
  likeness: (sample) => sample.filter((line) => OWN_WORDS.test(line)).length,
  checker(game, options, host) {
    const base = baseOf(game);
    if (game.commands !== base.commands || game.dice !== base.dice) {
      throw new InputError(
        `a transcript cannot be held to ${game.title}: it changes the commands or the dice of ${base.title}, and a line tells only the total of a roll.`,
      );
    }
    const { strict, patterns, seed } = options;
    return snakesChecker({
      game,
      sources: sourcesFrom(options, host),
      strict,
      patterns,
      seed,
      nameOf: host.nameOf,
    });
  },
};
