import fs from "node:fs";
import { InputError, type Move, quote, suggest } from "@dicetrace/engine";
import { readChunks } from "@dicetrace/log/node";
import {
  BOARD_NAMES,
  type SnakesCommand,
  type SnakesEvent,
  type SnakesSetup,
  type SnakesState,
  snakesAndLadders,
} from "@dicetrace/snakes-and-ladders";
import type { SetupSources } from "@dicetrace/snakes-and-ladders/read";
import { commonSetup, numberIn, type SetupFlags } from "../flags.ts";
import { note } from "../output.ts";
import type { GameEntry } from "./entry.ts";

const reading = () => import("@dicetrace/snakes-and-ladders/read");
const odds = () => import("@dicetrace/snakes-and-ladders/odds");

async function boardNamed(board: string | undefined): Promise<SetupSources["board"]> {
  if (board === undefined || BOARD_NAMES.includes(board)) return board;
  if (/^\w*$/.test(board) && !fs.existsSync(board)) {
    throw new InputError(
      `there is no file or built-in board ${quote(board)}. ${suggest(board, BOARD_NAMES)}`,
    );
  }
  const file = (await reading()).readBoard(readChunks(board), board === "-" ? "standard input" : board);
  note(file.notes);
  return file;
}

async function sourcesFrom(flags: SetupFlags): Promise<SetupSources> {
  const { typedJumps } = await reading();
  const { ladders, snakes, size } = flags;
  const jumps = (ladders || snakes) && [
    ...typedJumps(ladders?.join() ?? "", "ladder", "--ladders"),
    ...typedJumps(snakes?.join() ?? "", "snake", "--snakes"),
  ];
  const positions = flags.positions?.split(",").map(numberIn("--positions", 0));
  return { ...commonSetup(flags), board: await boardNamed(flags.board), size, jumps, positions };
}

export const snakesEntry: GameEntry<SnakesState, SnakesSetup> = {
  game: snakesAndLadders,
  aliases: ["snakes"],
  setupFrom: async (flags, seed) => (await reading()).setupFrom(await sourcesFrom(flags), seed),
  wizard: async (...answers) => (await import("./snakes-wizard.ts")).askForSetup(...answers),
  async transcripts(flags) {
    const [{ Examination }, sources] = [await reading(), await sourcesFrom(flags)];
    return (lines, file) => new Examination(lines, sources, { file, strict: flags.strict, seed: flags.seed });
  },
  kit: async () => (await import("@dicetrace/snakes-and-ladders/testing")).snakesKit,
  simulator: async () => (await odds()).tableSimulator,
  async analyze(setup) {
    const { analyze, analysisLines } = await odds();
    const analysis = analyze(setup);
    return { json: analysis, lines: () => analysisLines(analysis, setup) };
  },
  async review(setup, moves) {
    const { review, reviewLines } = await odds();
    const result = review(setup, moves);
    return {
      json: result,
      lines: () => reviewLines(result, setup, moves as Move<SnakesCommand, SnakesEvent>[]),
    };
  },
};
