// Time and memory of the commands that stream, as a game grows to the limit.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { measuredDicetrace, median, report, scratch, spread } from "./measure.mjs";

const SIZES = [10_000, 100_000, 1_000_000];
/** The longest runs take a minute or two, so each is made once. */
const roundsFor = (moves) => (moves < 1_000_000 ? 3 : 1);

/** Five snakes in a row, again and again: it can be won, but not within a million moves. */
export const ENDLESS_BOARD = [
  "--snakes",
  [20, 30, 40, 50, 60, 70, 80, 90]
    .flatMap((row) => [1, 2, 3, 4, 5].map((step) => `${row + step}-${step}`))
    .join(),
];

const COMMANDS = {
  play: (moves) => [
    "play",
    "snakes",
    ...ENDLESS_BOARD,
    "--auto",
    "--seed",
    "1",
    "--max-moves",
    `${moves}`,
    "--out",
    `${moves}.jsonl`,
    "--force",
  ],
  replay: (moves) => ["replay", `${moves}.jsonl`],
  verify: (moves) => ["verify", `${moves}.jsonl`, "--json"],
  view: (moves) => ["view", `${moves}.jsonl`, "--out", "page.html", "--force", "--no-open"],
  import: (moves) => [
    "import",
    `play-${moves}.txt`,
    ...ENDLESS_BOARD,
    "--out",
    "imported.jsonl",
    "--force",
    "--json",
  ],
};

const outputOf = (name, moves) => join(scratch, `${name}-${moves}.txt`);

function measure(name, moves) {
  const runs = Array.from({ length: roundsFor(moves) }, () => {
    const stdout = fs.openSync(outputOf(name, moves), "w");
    const start = performance.now();
    const { megabytes } = measuredDicetrace(COMMANDS[name](moves), { stdout });
    fs.closeSync(stdout);
    return { megabytes, time: performance.now() - start };
  });
  const output = fs.readFileSync(outputOf(name, moves));
  if (name === "replay") assert.ok(output.equals(fs.readFileSync(outputOf("play", moves))));
  else if (name === "view") assert.ok(fs.statSync(join(scratch, "page.html")).size > 200 * moves);
  else if (name !== "play") assert.equal(JSON.parse(output).files[0].moves, moves);
  return {
    times: runs.map(({ time }) => time),
    megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
  };
}

export function scaling() {
  for (const name of Object.keys(COMMANDS)) {
    const results = SIZES.map((moves) => measure(name, moves));
    const growth = median(results[2].times) / median(results[1].times);
    const megabytes = Math.max(...results.map((result) => result.megabytes));
    const most = name === "view" ? 500 : 200;
    report({
      work: `${name} at 10,000, 100,000 and 1,000,000 moves`,
      ours: results.map(({ times }) => spread(times, "ms")).join("; "),
      result: `the last tenfold takes ${growth.toFixed(1)}× the time, in ${Math.round(megabytes)} MB`,
      target: `linear time (at most 11×), in under ${most} MB`,
      met: growth <= 11 && megabytes < most,
    });
  }
}
