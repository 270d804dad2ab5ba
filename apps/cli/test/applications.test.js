// The built package, as an application uses it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { play, readLog, writeLog, yahtzee } from "dicetrace";
import { rolldown } from "rolldown";
import { expect, test } from "vitest";
import { box } from "./each-sandbox.js";
import { inProject } from "./sandbox.js";

const built = (entry) => JSON.stringify(pathToFileURL(inProject(`dist/${entry}.js`)));

async function bundleOf(names) {
  box.write("app.mjs", `export { ${names} } from ${JSON.stringify(inProject("dist/index.js"))};`);
  const bundle = await rolldown({ input: box.path("app.mjs"), platform: "browser", external: ["xstate"] });
  const { output } = await bundle.generate({ minify: true });
  return output.map(({ code }) => code).join("");
}

test("one that imports a match and its own game bundles no built-in game, audit or odds", async () => {
  const others = /ladder|yahtzee|transcript|audit|winChances|node:/i;
  expect(await bundleOf("startMatch, defineGame, fromReducer")).not.toMatch(others);
  expect(await bundleOf("startMatch, yahtzee")).toMatch(others);
});

const SENDER = `
import fs from "node:fs";
import { yahtzee } from ${built("index")};
import { openMatch } from ${built("node")};
fs.writeSync(1, "0\\n");
const match = openMatch(yahtzee, "game.jsonl", { seed: 1, setup: { players: 100 } });
while (!match.state.over) fs.writeSync(1, match.send(yahtzee.auto(match.state, match.setup)).move.seq + "\\n");
`;

test("one that is killed, again and again, loses no move that send had accepted", {
  tags: "slow",
}, async () => {
  box.write("sender.mjs", SENDER);
  let kept = [];
  for (let kill = 0; kill < 40; kill++) {
    const child = spawn(process.execPath, ["sender.mjs"], { cwd: box.cwd, env: box.env });
    let told = "";
    child.stdout.on("data", (text) => {
      told += text;
      // One in four dies as it opens the file, and the others after a few moves.
      if (told.split("\n").length > (kill % 4) * 3 + 1) setTimeout(() => child.kill("SIGKILL"), kill % 7);
    });
    const [, signal] = await once(child, "close");
    expect(signal).toBe("SIGKILL");
    const accepted = Math.max(kept.length, ...told.split("\n").map(Number));
    kept = fs.existsSync(box.path("game.jsonl")) ? readLog(box.read("game.jsonl")).moves : [];
    expect(kept.length).toBeGreaterThanOrEqual(accepted);
  }
  const unbroken = play(yahtzee, { seed: 1, setup: { players: 100 }, maxMoves: kept.length });
  expect(kept.length).toBeGreaterThan(100);
  expect(writeLog({ ...unbroken, moves: kept })).toBe(writeLog(unbroken));
});
