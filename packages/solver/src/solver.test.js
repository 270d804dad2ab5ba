// The solver is held to exact fractions, and best play to trying every pair of policies.
import { GraphBuilder } from "@dicetrace/graph";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Improvement } from "./improvement.ts";
import { Budget, bestPolicy, chainOf, endedWithin, exactly, totalsOf } from "./index.ts";

const plenty = () => new Budget(1e10);

/** A state is a list of choices, and a choice is a list of equally likely states. Where `dawdles`, a choice mostly does nothing. */
function graphOf(states, dawdles = () => false) {
  const builder = new GraphBuilder();
  for (const [state, choices] of states.entries()) {
    const dawdling = dawdles(state) ? 1 - 2 ** -14 : 0;
    for (const targets of choices) {
      builder.addChoice(state);
      for (const target of targets) builder.addEdge(target, (1 - dawdling) / targets.length);
      if (dawdling) builder.addEdge(state, dawdling);
    }
  }
  return builder.finish(states.length);
}

/** What each state earns in all, by Gauss-Jordan elimination in whole numbers. Where no end can be reached it is 0. */
function exactTotals(chain, earned) {
  const canEnd = new Set([...chain.keys()].filter((state) => !chain[state]));
  for (const to of canEnd)
    for (const [from, targets] of chain.entries()) if (targets?.includes(to)) canEnd.add(from);
  const rows = chain.map((targets = [], state) => {
    const row = chain.map((_, other) => BigInt(other === state ? targets.length || 1 : 0));
    if (!canEnd.has(state)) return [...row, 0n];
    for (const target of targets) row[target]--;
    return [...row, BigInt(earned[state] * (targets.length || 1))];
  });
  for (const pivot of rows.keys()) {
    for (const [index, row] of rows.entries())
      if (index !== pivot)
        rows[index] = row.map(
          (entry, column) => entry * rows[pivot][pivot] - rows[pivot][column] * row[pivot],
        );
  }
  return rows.map((row, state) => Number((row.at(-1) * 10n ** 20n) / row[state]) / 1e20);
}

const within = (error) => (got, truth) => Math.abs(got - truth) <= error;
const expectAll = (got, truths, isNear) =>
  expect([...got].map((each, at) => isNear(each, truths[at]) || [each, truths[at]])).toEqual(
    truths.map(() => true),
  );

/** Up to five states with choices, and three ends that are worth 1, −1 and 0. */
const contests = (mostChoices) =>
  fc.integer({ min: 1, max: 5 }).chain((open) => {
    const target = fc.oneof(
      { arbitrary: fc.nat(open - 1), weight: 2 },
      { arbitrary: fc.nat(open + 2), weight: 1 },
    );
    const choices = fc.array(fc.array(target, { minLength: 1, maxLength: 3 }), {
      minLength: 1,
      maxLength: mostChoices,
    });
    const exactly = (each) => fc.array(each, { minLength: open, maxLength: open });
    return fc.record({
      states: exactly(choices).map((some) => [...some, [], [], []]),
      aim: exactly(fc.constantFrom(1, -1)).map((some) => [...some, 1, 1, 1]),
      worth: fc.constant([...Array(open).fill(0), 1, -1, 0]),
    });
  });

const solved = ({ states, aim, worth, dawdles }, slack) => {
  const graph = graphOf(states, dawdles);
  const best = bestPolicy(
    { graph, aim: Int8Array.from(aim ?? states.map(() => 1)), worth: Float64Array.from(worth) },
    plenty(),
    slack,
  );
  const [values] = totalsOf(chainOf(graph, best.policy), [Float64Array.from(worth)], plenty()).totals;
  return {
    values,
    error: best.error,
    picks: [...best.policy].map((choice, state) => choice - graph.firstChoice[state]),
  };
};

describe("a chain", () => {
  test("earns what exact fractions give, within its bound", () => {
    const holds = ({ states, worth }) => {
      const { totals, error } = totalsOf(graphOf(states), [Float64Array.from(worth)], plenty());
      expect(error).toBeLessThan(1e-13);
      expectAll(
        totals[0],
        exactTotals(
          states.map(([only]) => only),
          worth,
        ),
        within(error),
      );
    };
    fc.assert(fc.property(contests(1), holds), { seed: 1, numRuns: 200 });
  });

  /** Heads lead on, and tails back to the start. */
  const headsInARow = (heads) =>
    Array.from({ length: heads + 1 }, (_, run) => (run < heads ? [[0, run + 1]] : []));

  test.each([20, 60, 300])(
    "that ends only with %i heads in a row ends for sure, after 2^(n+1) − 2 flips",
    (heads) => {
      const states = headsInARow(heads);
      const earnings = [
        states.map((_, run) => Number(run === heads)),
        states.map((_, run) => Number(run < heads)),
      ];
      const { totals, error } = totalsOf(
        graphOf(states),
        earnings.map((each) => Float64Array.from(each)),
        plenty(),
      );
      expect(error).toBeLessThan(1e-12);
      expectAll([totals[0][0], totals[1][0] / (2 ** (heads + 1) - 2)], [1, 1], within(error));
    },
  );

  /** From each of `size` states one of several steps round a ring, or one of two ends. */
  const ring = (size, steps, leaks) => [
    ...Array.from({ length: size }, (_, at) => [
      [
        ...steps.map((step) => (at * 7 + step) % size),
        ...(at % leaks === 0 ? [size + (at % (2 * leaks) ? 1 : 0)] : []),
      ],
    ]),
    [],
    [],
  ];

  test.each([
    ["settles quickly", ring(600, [1, 2, 9], 1)],
    ["settles slowly", ring(600, [1, 2, 9], 300)],
  ])("that is large and %s has totals that solve its equations and add up", (_, states) => {
    const ends = [600, 601].map((end) => Float64Array.from(states, (_, state) => Number(state === end)));
    const {
      totals: [first, second],
      error,
    } = totalsOf(graphOf(states), ends, plenty());
    const mean = (targets) => targets.reduce((sum, to) => sum + first[to], 0) / targets.length;
    expect(error).toBeLessThan(1e-11);
    expectAll(
      first,
      states.map(([targets], state) => (targets ? mean(targets) : ends[0][state])),
      within(1e-13),
    );
    expectAll(
      first,
      [...second].map((chance) => 1 - chance),
      within(error),
    );
  });

  test("that is large and settles quickly is solved in far fewer operations than its size cubed", () => {
    const budget = plenty();
    totalsOf(graphOf(ring(600, [1, 2, 9], 1)), [new Float64Array(602).fill(1)], budget);
    // A quarter of the chance leaves at each step, so 128 sweeps leave less than 1e−16. They are gone through twice.
    expect(budget.spent).toBeLessThan(2 * 128 * 600 * 3);
  });

  test("leaves the earnings that it is given as they are", () => {
    const earnings = Float64Array.of(1, 2);
    const [totals] = totalsOf(graphOf([[[1]], []]), [earnings], plenty()).totals;
    expect([[...totals], [...earnings]]).toEqual([
      [3, 2],
      [1, 2],
    ]);
  });

  test("past its budget gives no figure, and says what to try", () => {
    const { value, reason } = exactly(() =>
      totalsOf(graphOf(ring(600, [1, 2, 9], 300)), [new Float64Array(602)], new Budget(100_000)),
    );
    expect([value, reason]).toEqual([
      null,
      "an exact answer needs more than the budget of 100,000 operations; simulate gives an estimate",
    ]);
  });

  test("has a bound that grows with the rounded sums that a figure passes through", () => {
    const errorOf = (states) => totalsOf(graphOf(states), [new Float64Array(states.length)], plenty()).error;
    const inRoundings = (states) => Math.round(errorOf(states) / (1.5 * Number.EPSILON));
    expect(inRoundings([[]])).toBe(1);
    // Three sums of two terms, one after another; and then ten rows of two terms that are solved together.
    expect(inRoundings([[[1, 3]], [[2, 3]], [[3, 3]], []])).toBe(6);
    expect(inRoundings(headsInARow(10))).toBe(20);
  });

  test("has ended within so many steps as counting gives", () => {
    const ended = endedWithin(graphOf(headsInARow(2)), [2], plenty());
    expect([4, 0, 1, 2, 3].map(ended)).toEqual([8 / 16, 0, 0, 1 / 4, 3 / 8]);
  });
});

describe("best play", () => {
  function* policiesOf(states, [state, ...others], picks = {}) {
    if (state === undefined) yield picks;
    else
      for (const pick of states[state].keys()) yield* policiesOf(states, others, { ...picks, [state]: pick });
  }

  function minimax({ states, aim, worth }) {
    const side = (wanted) => [
      ...policiesOf(
        states,
        [...states.keys()].filter((state) => aim[state] === wanted && states[state].length > 0),
      ),
    ];
    const each = (lists, choose) => states.map((_, state) => choose(...lists.map((list) => list[state])));
    const totals = (picks) =>
      exactTotals(
        states.map((choices, state) => choices[picks[state]]),
        worth,
      );
    return each(
      side(1).map((high) =>
        each(
          side(-1).map((low) => totals({ ...high, ...low })),
          Math.min,
        ),
      ),
      Math.max,
    );
  }

  test("gets what trying every pair of policies gets, also where a side can pass for ever", () => {
    const holds = (contest) => {
      const { values, error } = solved(contest);
      expect(error).toBeLessThan(1e-11);
      expectAll(values, minimax(contest), within(error + 1e-14));
    };
    fc.assert(fc.property(contests(2), holds), { seed: 1, numRuns: 400 });
  });

  // Dawdling changes no value, but leaves the first guess far off, so that improvement has to do the work.
  test("gets the same where each choice mostly does nothing", () => {
    const holds = (contest) => {
      const { values, error } = solved({ ...contest, dawdles: () => true });
      expect(error).toBeLessThan(1e-8);
      expectAll(values, minimax(contest), within(error + 1e-13));
    };
    fc.assert(fc.property(contests(2), holds), { seed: 2, numRuns: 400 });
  });

  /** The same contest, in which one end comes only after a long wait. That changes no value, but the first guess is blind to that end. */
  function withLateEnd({ states, aim, worth }, late) {
    const end = worth.indexOf(late);
    return {
      states: [...states.with(end, [[states.length]]), []],
      dawdles: (state) => state === end,
      aim: [...aim, 1],
      worth: [...worth.with(end, 0), late],
    };
  }

  /** Any state may also gamble, on the late end twice as often as on the other. So the guess takes a bad gamble for a good one. */
  function withGambles({ states, aim, worth }, late, gambles) {
    const gamble = [late, late, -late].map((each) => worth.indexOf(each));
    const mayGamble = (choices, state) => choices.length > 0 && gambles[state];
    return {
      states: states.map((choices, state) => (mayGamble(choices, state) ? [gamble, choices[0]] : choices)),
      aim,
      worth,
    };
  }

  test("gets the same where the first guess is wrong about who is losing", () => {
    const holds = (drawn, late, gambles) => {
      const contest = withGambles(drawn, late, gambles);
      const { values, error } = solved(withLateEnd(contest, late));
      expect(error).toBeLessThan(1e-8);
      expectAll(values.subarray(0, -1), minimax(contest), within(error + 1e-13));
    };
    const gambles = fc.array(fc.boolean(), { minLength: 5, maxLength: 5 });
    fc.assert(fc.property(contests(2), fc.constantFrom(1, -1), gambles, holds), { seed: 3, numRuns: 400 });
  });

  test.each([1, -1])("gives up a gamble that looked good, and passes for ever, with the aim %i", (aim) => {
    const contest = { states: [[[1, 1, 2], [0]], [], []], aim: [aim, 1, 1], worth: [0, -aim, aim] };
    const { picks, values } = solved(withLateEnd(contest, -aim));
    expect([picks[0], values[0]]).toEqual([1, 0]);
  });

  // Improvement alone would learn of one more step in each round, and run out of rounds.
  test("walks a long way to a win, past a lesser prize at every step", () => {
    const steps = 2500;
    const way = Array.from({ length: steps }, (_, at) => [[steps + 1], [at + 1]]);
    const { values } = solved({ states: [...way, [], []], worth: [...Array(steps).fill(0), 1, 0.5] });
    expect(values[0]).toBe(1);
  });

  test("gives no answer, and not the lesser prize, where the guess is blind to so long a way", {
    tags: "heavy",
  }, () => {
    const steps = 2100;
    const way = Array.from({ length: steps }, (_, at) => [[steps + 1], [at + 1]]);
    const states = [...way, [], []];
    const contest = { states, aim: states.map(() => 1), worth: [...Array(steps).fill(0), 1, 0.5] };
    expect(exactly(() => solved(withLateEnd(contest, 1))).reason).toContain("best play does not settle");
  });

  test.each([
    [[[[0], [1], [2], [2]], [[2]], []], 2],
    [[[[0], [0, 2], [2]], [[2]], []], 1],
  ])("among equals takes the first that can lead nearer an end: in %j, choice %i", (states, pick) => {
    expect(solved({ states, worth: [0, 0, 1] }).picks[0]).toBe(pick);
  });

  test("makes no choice at an end", () => {
    const contest = { graph: graphOf([[], [[0]]]), aim: Int8Array.of(1, 1), worth: Float64Array.of(1, 0) };
    expect([...bestPolicy(contest, plenty()).policy]).toEqual([-1, 0]);
  });

  test.each([
    [0, 1],
    [-1, 0],
  ])("tells two tiny chances apart only where no loss can cancel a win: with an end of %i", (other, pick) => {
    const worth = Float64Array.of(0, 1e-20, 2e-20, other);
    const contest = { graph: graphOf([[[1], [2]], [], [], []]), aim: new Int8Array(4).fill(1), worth };
    expect(new Improvement(contest, plenty()).policy[0]).toBe(pick);
  });

  test.each([1, -1])(
    "passes for ever rather than lose, with the aim %i, though its guess takes long to see why",
    (aim) => {
      const slowLoss = Array.from({ length: 21 }, (_, run) => (run < 20 ? [[1, run + 2]] : []));
      const states = [[[1], [0]], ...slowLoss];
      const worth = states.map((_, state) => (state === 21 ? -aim : 0));
      expect(solved({ states, aim: states.map(() => aim), worth }).picks[0]).toBe(1);
    },
  );

  /** At the start one may stop, for half a chance. Or try for so many heads in a row, and begin again at each tail. */
  const stopOrTry = (heads) => {
    const states = [
      [[heads + 1], [0, 1]],
      ...Array.from({ length: heads - 1 }, (_, run) => [[0, run + 2]]),
      [],
      [],
    ];
    return { states, worth: states.map((_, state) => [0.9, 0.5][state - heads] ?? 0) };
  };

  test("keeps trying where each try gains very little", () => {
    const { values, error } = solved(stopOrTry(35));
    expectAll([values[0]], [0.9], within(error + 1e-13));
  });

  test("gives no answer where a try gains too little to be seen", () => {
    expect(exactly(() => solved(stopOrTry(70))).reason).toContain("settles too slowly");
  });

  test("does not take choices for equal whose small losses add up", () => {
    const leaky = Array.from({ length: 50 }, (_, at) => [[at + 1, 52], [at + 1]]);
    const graph = graphOf([...leaky, [], [], []]);
    for (let at = 0; at < 50; at++) graph.chance.set([1 - 5e-10, 5e-10], graph.firstEdge[2 * at]);
    graph.target.set([50], 0);
    const worth = Float64Array.from({ length: 53 }, (_, state) => Number(state === 50));
    const { policy, error } = bestPolicy({ graph, aim: new Int8Array(53).fill(1), worth }, plenty());
    const [values] = totalsOf(chainOf(graph, policy), [worth], plenty()).totals;
    expect(error).toBeLessThan(1e-9);
    expectAll(values.subarray(0, 50), Array(50).fill(1), within(error + 1e-13));
  });

  test("has a bound that covers losses which are too small to be seen", () => {
    const [steps, leak] = [1000, 2 ** -44];
    const [half, loss] = [steps, steps + 1];
    const graph = graphOf([...Array.from({ length: steps }, (_, at) => [[at + 1, loss], [at + 1]]), [], []]);
    for (let at = 0; at < steps; at++) graph.chance.set([1 - leak, leak], graph.firstEdge[2 * at]);
    const worth = new Float64Array(steps + 2).with(half, 0.5);
    const { policy, error } = bestPolicy({ graph, aim: new Int8Array(steps + 2).fill(1), worth }, plenty());
    const [values] = totalsOf(chainOf(graph, policy), [worth], plenty()).totals;
    expect(0.5 - values[0]).toBeGreaterThan(1e-11);
    expect(0.5 - values[0]).toBeLessThan(error);
    expect(error).toBeLessThan(steps * leak);
  });

  test("counts how far apart the values in a loop of nearly equal choices are", () => {
    const apart = 2 ** -28;
    const states = [[[1], [2]], [[0], [3]], [], []];
    const { error } = solved({ states, aim: [1, -1, 1, 1], worth: [0, 0, 0.5 + apart, 0.5] });
    // Either value may be the one that is off, for the move out of the loop and for the end.
    expect(error / apart).toBeCloseTo(2 * 2, 4);
  });

  test("counts what the graph may be off by, once for each move", () => {
    const { error } = solved({ states: [[[1], [4]], [[2]], [[3]], [], []], worth: [0, 0, 0, 0.5, 0] }, 1e-10);
    expect(error).toBeGreaterThan(3e-10);
    expect(error).toBeLessThan(5e-10);
  });

  /** The bound, in moves. Each may be off by `slack`, and so may the end. */
  const movesInError = (contest, slack = 1e-10) => Number((solved(contest, slack).error / slack).toFixed(2));

  test("counts the longest way among equal choices, and none that is clearly worse", () => {
    const states = [[[4], [1], [2]], [[4]], [[3]], [[5]], [], []];
    expect(movesInError({ states, worth: [0, 0, 0, 0, 0.5, 0.5] })).toBe(4);
    expect(movesInError({ states, worth: [0, 0, 0, 0, 0.5, 0.25] })).toBe(3);
  });

  test("does not count the moves of a loop that could go on for ever, but those of one that chance ends", () => {
    const worth = [0, 0, 0, 0.5];
    expect(movesInError({ states: [[[1]], [[0], [2]], [[3]], []], worth })).toBe(3);
    expect(movesInError({ states: [[[1]], [[0, 2]], [[3]], []], worth })).toBe(6);
    // States 0 and 1 are in a loop only through 2, which chance leaves. Each round then takes 3 moves, and there are 2.
    expect(movesInError({ states: [[[1]], [[2]], [[0, 3]], []], worth })).toBe(7);
  });

  test("a sure win cannot be bettered, unless an opponent has a choice", () => {
    const contest = { states: [[[1]], [[2], [2]], []], worth: [0, 0, 1] };
    expect(movesInError({ ...contest, aim: [-1, 1, 1] })).toBe(0);
    expect(movesInError({ ...contest, aim: [1, -1, 1] })).toBe(3);
  });

  test("adds what it gives up by taking the first of two choices that are all but equal", () => {
    const { picks, error } = solved({ states: [[[1], [2]], [], []], worth: [0, 0.5, 0.5 + 1e-10] });
    expect([picks[0], (error / 1e-10).toFixed(2)]).toEqual([0, "1.00"]);
  });

  test("keeps the better of two choices where the first would lose too much to count as equal", () => {
    const { picks, error } = solved({ states: [[[1], [2]], [], []], worth: [0, 0.5, 0.5 + 8e-10] });
    expect([picks[0], error < 1e-13]).toEqual([1, true]);
  });

  test("gives no answer where the bound is too wide to rule a choice out", () => {
    const contest = { states: [[[1]], []], worth: [0, 0.5] };
    expect([2e-8, 3e-8].map((slack) => exactly(() => solved(contest, slack)).value === null)).toEqual([
      false,
      true,
    ]);
  });
});

describe("a budget", () => {
  test("may be spent to the last operation, and no further", () => {
    const budget = new Budget(10);
    budget.spend(10);
    expect(() => budget.spend(1)).toThrow("more than the budget of 10 operations");
  });

  test("hides no other error", () => {
    expect(() => exactly(() => [].nothing())).toThrow(TypeError);
  });

  const line = graphOf([...Array.from({ length: 99 }, (_, at) => [[at + 1]]), []]);
  const zeros = new Float64Array(100);

  test.each([
    [
      "each edge, for each total and for finding the order",
      99 * 3,
      (budget) => totalsOf(line, [zeros, zeros], budget),
    ],
    [
      "each step, state and edge that is taken",
      5 * (100 + 100 + 1),
      (budget) => endedWithin(line, [99], budget)(5),
    ],
  ])("is charged for %s", (_, operations, work) => {
    const budget = plenty();
    work(budget);
    expect(budget.spent).toBe(operations);
  });
});
