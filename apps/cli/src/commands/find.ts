import {
  counted,
  edgeCase,
  type Game,
  houseRules,
  InputError,
  indented,
  type SetupInput,
} from "@dicetrace/engine";
import type { Command } from "commander";
import { defineCommand, gameArgument, json, type OutFlags, outFlags, seed } from "../flags.ts";
import { gameNamed, moduleOf } from "../games.ts";
import { logWords, viewCommand } from "../hints.ts";
import { OutFiles } from "../out-files.ts";
import { print, printJson } from "../output.ts";
import { type SearchFlags, searchFlags, searchOptions } from "../search-flags.ts";
import { type SetupFlags, setupFlags, setupInput } from "../setup-flags.ts";
import { type QuestionFlags, questionFlags, questionOf, warnOfUnseenFields } from "../where.ts";

type Flags = SetupFlags & SearchFlags & OutFlags & QuestionFlags & { seed?: number; json?: boolean };

/** The flags for the house rules that an edge case needs and a setup lacks. */
function missingRules(game: Game, name: string, setup: SetupInput): string[] {
  const rules = houseRules(game, setup.rules);
  return Object.entries(edgeCase(game, name).needs ?? {})
    .filter(([rule, value]) => String(rules[rule]) !== String(value))
    .map(([rule, value]) => `--rule ${rule}=${value}`);
}

async function find(gameName: string, flags: Flags): Promise<void> {
  const game = await gameNamed(gameName);
  const asked = questionOf(game, flags);
  if (!asked) throw new InputError("say what to find, with --case NAME or --where EXPRESSION.");
  const { question, name, title } = asked;
  const out = new OutFiles(flags);
  const seed = flags.seed ?? 0;
  const setup = await setupInput(game, flags, seed);
  const testkit = await import("@dicetrace/testkit");
  const finding = testkit.find(game, question, { setup, seed, ...searchOptions(flags) });
  const { found, log, proven, reason, states, depth } = finding;

  if (!found) warnOfUnseenFields(question);
  const path = log && out.saveLog(flags.case ?? "found", log);
  const view = log && viewCommand([path!], log.moves.length, logWords({ game: moduleOf(game) }));
  process.exitCode = found ? 0 : 1;
  if (flags.json) {
    const moves = log?.moves.length ?? null;
    const faces = log?.moves.flatMap((move) => move.faces) ?? null;
    printJson({ found, moves, faces, log: path, proven, reason, view, states, depth });
  } else if (log) {
    const proof = proven ? "No shorter game exists." : `It is not proven shortest. ${reason}`;
    print(title, "bold");
    print(indented(testkit.gameInWords(game, log)));
    print([`Found in ${counted(log.moves.length, "move")}. ${proof}`, `View it: ${view}`]);
  } else {
    const answer = proven
      ? "It is proven that no game of this setup shows"
      : "Not proven impossible, but no game was found that shows";
    print([`${answer} ${name}.`, reason!], "red");
    if (flags.case !== undefined) print(missingRules(game, flags.case, setup).map((flag) => `Try ${flag}.`));
  }
}

export function addFind(program: Command): void {
  defineCommand(program, "find", {
    summary: "find a shortest game in which something happens, or prove that it cannot",
    flags: [
      ...questionFlags("find a move "),
      ...searchFlags(),
      ...setupFlags(),
      seed("the seed of a random board or search (default: 0)"),
      ...outFlags("the game's log"),
      json(),
    ],
    examples: [
      "dicetrace find snakes --rule finish=bounce --case bounce-onto-snake",
      "dicetrace find snakes --where 'after.positions[0] === 4'",
    ],
  })
    .argument(...gameArgument)
    .action(find);
}
