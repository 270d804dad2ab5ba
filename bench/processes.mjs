// Whole commands, beside plain C and beside an empty Node.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import {
  alternate,
  dicetrace,
  here,
  measuredDicetrace,
  median,
  report,
  run,
  scratch,
  spread,
} from "./measure.mjs";

function compiled(name) {
  run("gcc", ["-O2", here(`baselines/${name}.c`), "-o", name]);
  return join(scratch, name);
}

function reportRatio(work, times, reference, most, { also = "", alsoTarget = "", alsoMet = true } = {}) {
  const ratio = median(times.ours) / median(times.reference);
  report({
    work,
    ours: spread(times.ours, "ms"),
    reference: `${spread(times.reference, "ms")}, ${reference}`,
    result: `${ratio.toFixed(2)}× its time${also}`,
    target: `at most ${most}×${alsoTarget}`,
    met: ratio <= most && alsoMet,
  });
}

export function simulating() {
  const program = compiled("snakes_loop");
  const games = "10000000";
  let [ours, theirs] = [];
  const times = alternate(
    5,
    () =>
      (ours = JSON.parse(
        dicetrace(["simulate", "snakes", "--games", games, "--seed", "1", "--json"]).stdout,
      ).meanTurns),
    () => (theirs = Number(run(program, [games]).stdout.split(" ")[1])),
  );
  // Each mean has a standard error of 0.009.
  assert.ok(Math.abs(ours - theirs) < 0.05, `mean turns: ${ours} and ${theirs}`);
  reportRatio("simulate snakes --games 10000000", times, "snakes_loop.c", 2.5);
}

export function solving() {
  const program = compiled("yahtzee_solver");
  let [ours, theirs] = [];
  const solve = () => {
    const env = { ...process.env, XDG_CACHE_HOME: fs.mkdtempSync(join(scratch, "cache-")) };
    ours = measuredDicetrace(["analyze", "yahtzee", "--rule", "joker=forced", "--json"], { env });
  };
  const times = alternate(5, solve, () => (theirs = run(program, ["forced"]).stdout.trim()));
  assert.equal(JSON.parse(ours.stdout).solo.mean.toFixed(6), theirs);
  const memory = {
    also: `, in ${Math.round(ours.megabytes)} MB`,
    alsoTarget: ", in under 300 MB",
    alsoMet: ours.megabytes < 300,
  };
  reportRatio(
    "analyze yahtzee --rule joker=forced, with an empty cache",
    times,
    "yahtzee_solver.c",
    0.75,
    memory,
  );
}

export function starting() {
  const times = alternate(
    21,
    () => dicetrace(["play", "snakes", "--auto"]),
    () => run(process.execPath, ["-e", ""]),
    { warmUp: 1 },
  );
  reportRatio("play snakes --auto", times, 'node -e ""', 5);
}

/** Times a command that has no reference, and must succeed. */
function reportTime(work, args, seconds) {
  const { ours } = alternate(
    3,
    () => dicetrace([...args, "--json"]),
    () => {},
  );
  report({
    work,
    ours: spread(ours, "ms"),
    result: `${(median(ours) / 1000).toFixed(1)} s`,
    target: `under ${seconds} s`,
    met: median(ours) < seconds * 1000,
  });
}

export function analysing() {
  const args = ["analyze", "snakes", "--board", "random", "--size", "10000"];
  reportTime(args.join(" "), args, 5);
}

export function auditing() {
  const program = `node ${JSON.stringify(here("../packages/snakes-and-ladders/test/program.js"))}`;
  reportTime("audit of a right program in Node", ["audit", "snakes", "--run", program], 10);
}
