import { counted, edgeCase, indented, resolveSetup } from "@dicetrace/engine";
import { type Command, Option } from "commander";
import { defineCommand, gameArgument, json, type OutFlags, outFlags, seed } from "../flags.ts";
import { gameNamed, moduleOf } from "../games.ts";
import { logWords, viewCommand } from "../hints.ts";
import { OutFiles } from "../out-files.ts";
import { print, printJson } from "../output.ts";
import { type SetupFlags, setupFlags, setupInput } from "../setup-flags.ts";

type Flags = SetupFlags & OutFlags & { case: string; seed?: number; json?: boolean };

async function find(name: string, flags: Flags): Promise<void> {
  const game = await gameNamed(name);
  const { sentence, needs = {} } = edgeCase(game, flags.case);
  const out = new OutFiles(flags);
  const seed = flags.seed ?? 0;
  const setup = resolveSetup(game, await setupInput(game, flags, seed), seed);
  const { findCase, gameInWords, kitOf } = await import("@dicetrace/testkit");
  const { found, log, proven, reason } = findCase(kitOf(game), flags.case, setup, seed);

  const path = log && out.saveLog(flags.case, log);
  const view = log && viewCommand([path!], log.moves.length, logWords({ game: moduleOf(game) }));
  process.exitCode = found ? 0 : 1;
  if (flags.json) {
    printJson({
      found,
      moves: log?.moves.length ?? null,
      faces: log?.moves.flatMap((move) => move.faces) ?? null,
      log: path,
      proven,
      reason,
      view,
    });
  } else if (log) {
    const proof = proven ? "No shorter game exists." : `It is not proven shortest. ${reason}`;
    print(`${flags.case}: ${sentence}`, "bold");
    print([
      ...indented(gameInWords(game, log)),
      `Found in ${counted(log.moves.length, "move")}. ${proof}`,
      `View it: ${view}`,
    ]);
  } else {
    const missing = Object.entries(needs).filter(
      ([rule, value]) => String(setup.rules[rule]) !== String(value),
    );
    print(
      `${proven ? "It is proven that no game shows" : "Not proven impossible, but no game was found that shows"} ${flags.case}. ${reason}`,
      "red",
    );
    print(missing.map((rule) => `Try --rule ${rule.join("=")}.`));
  }
}

export function addFind(program: Command): void {
  defineCommand(program, "find", {
    summary: "find a short game whose last move shows an edge case",
    flags: [
      new Option("--case <name>", "the edge case; the rules command lists them").makeOptionMandatory(),
      ...setupFlags(),
      seed("the seed of a random board or search (default: 0)"),
      ...outFlags("the game's log"),
      json(),
    ],
    examples: ["dicetrace find snakes --rule finish=bounce --case bounce-onto-snake"],
  })
    .argument(...gameArgument)
    .action(find);
}
