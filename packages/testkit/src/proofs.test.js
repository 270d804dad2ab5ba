// Every proof, shortest game and `ends` is held to a brute force that knows only `play`.
import { Random } from "@dicetrace/engine";
import { fork, play, replay } from "@dicetrace/replay";
import fc from "fast-check";
import { expect, test } from "vitest";
import { gameOf } from "../test/small-games.js";
import { check } from "./check.ts";
import { find } from "./find.ts";

const DICE = { Step: [0, 2], Roll: [1, 2] };
const THROWS = { Step: [[]], Roll: [[1], [2]] };
const END = "end";

/** Each place offers some commands, and each attempt leads to a place, to the end, or to a fault. */
const tables = (faults) =>
  fc.integer({ min: 1, max: 6 }).chain((places) => {
    const outcome = fc.oneof(
      { arbitrary: fc.integer({ min: 0, max: places - 1 }), weight: 12 },
      { arbitrary: fc.constant(END), weight: 2 },
      ...faults.map((fault) => ({ arbitrary: fc.constant(fault), weight: 1 })),
    );
    const offers = [["Step"], ["Roll"], ["Step", "Roll"]];
    const row = fc.record({
      offer: fc.constantFrom(...offers, ...offers, ...offers, ...(faults.length > 0 ? [[]] : [])),
      to: fc.record({ "Step ": outcome, "Roll 1": outcome, "Roll 2": outcome }),
    });
    return fc.array(row, { minLength: places, maxLength: places });
  });

const gameFrom = (table) =>
  gameOf({
    initial: () => ({ place: 0 }),
    dice: DICE,
    commands: ({ place }) => table[place].offer.map((type) => ({ type })),
    decide({ place }, { type }, faces) {
      const to = table[place].to[`${type} ${faces}`];
      if (to === "throw") throw new Error("boom");
      return to !== "refuse" && { place: to, won: to === END };
    },
  });

/** Breadth first through whole logs. Gives the fewest moves to each place, and to a breakdown. */
function bruteForce(game, table) {
  const logs = new Map([[0, play(game, { maxMoves: 0, seed: 0 })]]);
  const edges = [];
  let breakdown = Infinity;
  for (const [from, log] of logs) {
    if (from === END) continue;
    const length = log.moves.length + 1;
    if (table[from].offer.length === 0) breakdown = Math.min(breakdown, length);
    for (const type of table[from].offer) {
      for (const faces of THROWS[type]) {
        try {
          const longer = fork(game, log, {
            after: length - 1,
            maxMoves: 1,
            faces,
            strategy: () => ({ type }),
          });
          const to = replay(game, longer).state.place;
          edges.push({ from, to, length });
          if (!logs.has(to)) logs.set(to, longer);
        } catch {
          breakdown = Math.min(breakdown, length);
        }
      }
    }
  }
  const canEnd = new Set([END]);
  for (const place of canEnd) for (const { from, to } of edges) if (to === place) canEnd.add(from);
  const stuck = [...logs].find(([place]) => !canEnd.has(place));
  const fewestTo = (place) => edges.find(({ to }) => to === place)?.length;
  return { states: logs.size, fewestTo, breakdown, stuckAfter: stuck?.[1].moves.length };
}

const avoids = (place) => ({ name: `never ${place}`, holds: ({ after }) => after.place !== place });
const checked = (game, places) =>
  check(game, {
    properties: [...places.map(avoids), avoids("nowhere")],
    exhaustive: true,
    offeredOnly: true,
  });

test("in a sound game, just what is true is proven, every game is shortest, and `ends` is right", {
  tags: "heavy",
}, () => {
  const seen = new Set();
  const holds = (table) => {
    const game = gameFrom(table);
    const { states, fewestTo, stuckAfter } = bruteForce(game, table);
    const places = [...table.keys(), END];
    const { properties, ends, explored } = checked(game, places);
    expect(explored).toMatchObject({ states, complete: true });
    for (const [index, place] of places.entries()) {
      const { proven, counterexample } = properties[index];
      expect([proven, counterexample?.log.moves.length]).toEqual([!fewestTo(place), fewestTo(place)]);
    }
    const place = new Random(states).pick(places);
    const { log, proven } = find(game, { where: ({ after }) => after.place === place });
    expect([proven, log?.moves.length]).toEqual([true, fewestTo(place)]);
    expect([ends.alwaysCan, ends.stuck?.log.moves.length]).toEqual([stuckAfter === undefined, stuckAfter]);
    seen.add(Math.min(stuckAfter ?? -1, 1));
  };
  const row = (to) => ({ offer: ["Roll"], to: { "Roll 1": to[0], "Roll 2": to[1] } });
  const examples = [[[row([1, END]), row([2, 0]), row([2, 2])]]];
  fc.assert(fc.property(tables([]), holds), { seed: 4, numRuns: 40, examples });
  expect([...seen].sort()).toEqual([-1, 0, 1]);
});

test("in a game that breaks down, nothing is proven, and the breakdown is found in a shortest game", () => {
  const holds = (table) => {
    const game = gameFrom(table);
    const { breakdown, stuckAfter } = bruteForce(game, table);
    fc.pre(breakdown < Infinity);
    const { ok, properties, ends, coverage } = checked(game, []);
    expect([ok, properties[0].proven, coverage.proven]).toEqual([false, false, false]);
    expect(properties.at(-1).counterexample.failure).toMatchObject({ kind: "throw", seq: breakdown });
    expect(stuckAfter === undefined ? [null] : [null, false]).toContain(ends.alwaysCan);
    expect(() => find(game, { where: () => false })).toThrow(/boom|refused|offers no command/);
  };
  fc.assert(fc.property(tables(["throw", "refuse"]), holds), { seed: 1, numRuns: 40 });
});
