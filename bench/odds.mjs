// The odds and the simulation of games that bring nothing but their rules.
import assert from "node:assert/strict";
import { join } from "node:path";
import { alternate, dicetrace, here, measuredDicetrace, median, report, run, spread } from "./measure.mjs";
import { released, releaseFolder } from "./release.mjs";

const PIG = "examples/pig/pig.mjs";

function analysed(game, flags, published) {
  const start = performance.now();
  const { stdout, megabytes } = measuredDicetrace(["analyze", here(`../${game}`), ...flags, "--json"]);
  const { game: figures, states, error } = JSON.parse(stdout);
  const time = performance.now() - start;
  assert.ok(Math.abs(figures.winChances[0] - published) < 1e-9, stdout);
  const ours = `${(time / 1000).toFixed(1)} s and ${Math.round(megabytes)} MB for ${states.toLocaleString("en")} states, within ${error.toExponential(1)}`;
  return { time, megabytes, ours };
}

export function analysingPig() {
  const { time, megabytes, ours } = analysed(PIG, [], 0.5305927253);
  const solve = () =>
    assert.equal(
      Number(run(process.execPath, [here("baselines/pig_solver.mjs")]).stdout).toFixed(9),
      "0.530592725",
    );
  const { reference } = alternate(5, () => {}, solve);
  const ratio = time / median(reference);
  report({
    work: "analyze of Pig to 100, run once",
    ours,
    reference: `${spread(reference, "ms")}, pig_solver.mjs`,
    result: `${ratio.toFixed(0)}× its time`,
    target: "at most 50×, under 1 GB",
    met: ratio <= 50 && megabytes < 1000,
  });
}

export function analysingUr() {
  const { ours } = analysed("examples/ur/ur.ts", ["--rule", "pieces=2"], 0.5185729075);
  report({
    work: "analyze of Ur with two pieces, run once",
    ours,
    result: "it finishes",
    target: "that",
    met: true,
  });
}

export function simulatingPig() {
  const flags = ["--games", "3000", "--seed", "1", "--json"];
  const theirPig = join(releaseFolder(), PIG);
  let [ours, theirs] = [];
  const times = alternate(
    3,
    () => (ours = JSON.parse(dicetrace(["simulate", here(`../${PIG}`), ...flags]).stdout)),
    () => (theirs = JSON.parse(released(["simulate", theirPig, ...flags]).stdout)),
  );
  assert.deepEqual(ours.winShares, theirs.winShares);
  const ratio = median(times.reference) / median(times.ours);
  report({
    work: "simulate of 3,000 games of Pig",
    ours: spread(times.ours, "ms"),
    reference: `${spread(times.reference, "ms")}, the release`,
    result: `${ratio.toFixed(1)}× as fast`,
    target: "5×",
    met: ratio >= 5,
  });
}
