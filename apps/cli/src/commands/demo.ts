import { basename } from "node:path";
import { ONE_OF_EACH_KIND } from "@dicetrace/dicetrace/built-in";
import { moveLines } from "@dicetrace/engine";
import { writeLog } from "@dicetrace/log";
import { pageParts } from "@dicetrace/page/node";
import { play, Replayer } from "@dicetrace/replay";
import { type Command, Option } from "commander";
import { openInBrowser } from "../browser.ts";
import { defineCommand, type OutFlags, outFlags, seed } from "../flags.ts";
import { namesOf } from "../games.ts";
import { commandLine } from "../hints.ts";
import { OutFiles } from "../out-files.ts";
import { note, print } from "../output.ts";

function demo(flags: OutFlags & { seed?: number; open: boolean }): void {
  const out = new OutFiles(flags);
  const recordings = ONE_OF_EACH_KIND.map((game) => {
    const log = play(game, { setup: { players: ["Ann", "Bo"] }, seed: flags.seed });
    const path = new OutFiles().saveLog(game.id, log);
    const replayer = new Replayer(game, log);
    print(game.title, "bold");
    for (const move of replayer.through()) print(moveLines(game, move, replayer.setup, replayer.state));
    print("");
    return { path, text: writeLog(log) };
  });
  const logs = recordings.map(({ path, text }) => ({ name: basename(path), text }));
  const page = out.save("demo", ".html", pageParts({ logs }));
  note(`Recorded ${recordings.map(({ path }) => path).join(" and ")}.`);
  print(`Step through both games: open ${page} in a browser.`, "bold");
  note(
    `Play one yourself: ${commandLine("play", namesOf(ONE_OF_EACH_KIND[0]!).at(-1)!)}\nEvery command: ${commandLine("--help")}`,
  );
  if (flags.open) openInBrowser(page);
}

export function addDemo(program: Command): void {
  defineCommand(program, "demo", {
    summary: "play a game of each kind, and open both in the viewer",
    flags: [
      seed("the seed of the dice"),
      ...outFlags("the viewer"),
      new Option("--no-open", "do not open a browser"),
    ],
    examples: ["dicetrace demo --seed 7"],
  }).action(demo);
}
