import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { play, snakesAndLadders, writeLog } from "../dist/index.js";
import { alternate, dicetrace, report, scratch, spread } from "./measure.mjs";
import { released, releaseFolder } from "./release.mjs";

export function verifying() {
  releaseFolder();
  fs.mkdirSync(join(scratch, "logs"));
  let logs = 0;
  for (let moves = 0; moves < 1_000_000; logs++) {
    const log = play(snakesAndLadders, { seed: logs });
    fs.writeFileSync(join(scratch, "logs", `${logs}.jsonl`), writeLog(log));
    moves += log.moves.length;
  }
  const verify = (command) => command(["verify", "logs", "--json"]).stdout;
  let [ours, theirs] = [];
  const times = alternate(
    1,
    () => (ours = verify(dicetrace)),
    () => (theirs = verify(released)),
  );
  assert.deepEqual(JSON.parse(ours).cases, JSON.parse(theirs).cases);
  const ratio = times.reference[0] / times.ours[0];
  report({
    work: `verify of 1,000,000 moves on classic, in ${logs.toLocaleString("en")} logs, run once`,
    ours: spread(times.ours, "ms"),
    reference: `${spread(times.reference, "ms")}, the release`,
    result: `${ratio.toFixed(1)}× as fast`,
    target: "3×",
    met: ratio >= 3,
  });
}
