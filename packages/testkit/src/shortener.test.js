import { describe, expect, test } from "vitest";
import { counter, facesOf, gameOf, race, rolls, setupsOf, walkerOf } from "../test/small-games.js";
import { everyEdit } from "./edits.ts";
import { Shortener, shorten, withFreshStarts } from "./shortener.ts";
import { Walker } from "./walker.ts";

const lastOf = (walker, script) => [...walker.play(script)].at(-1);
const times = (count, ...faces) => Array(count).fill(faces).flat();
const reaches =
  (goal) =>
  ({ move }) =>
    move.after.at >= goal;

/** Answers all that some work asks, and gives the trials that it asked about. */
function answer(work, matters) {
  const asked = [];
  for (let next = work.next(); !next.done; next = work.next(matters(next.value))) asked.push(next.value);
  return asked;
}

describe("a shortener", () => {
  const slowly = (goal) => lastOf(walkerOf(counter()), rolls(...times(goal, 1)));

  test("takes the first trial that matters, and tries no more than its budget", () => {
    const trials = () => walkerOf(counter()).play(rolls(2, 2, 2, 2));
    const shortener = new Shortener(slowly(4), 3);
    answer(shortener.take(trials()), reaches(4));
    expect(facesOf(shortener.best.path)).toEqual([2, 2]);
    expect(answer(shortener.take(trials()), reaches(4))).toHaveLength(1);
    expect(shortener.left).toBe(0);
  });

  test("edits a game until no edit works", () => {
    const game = race();
    const walker = walkerOf(game);
    const setups = setupsOf(game, { players: 2 });
    const shortener = new Shortener(lastOf(walker, rolls(1, 3, 0, 2, 0, 3, 3, 1, 3)), 1000);
    const matters = ({ move }) => move.after.at[0] >= 5;
    answer(shortener.edit(setups, everyEdit), matters);
    expect(facesOf(shortener.best.path)).toEqual([2, 1, 3]);
    expect(shortener.best.walker).toBe(walker);
  });

  test("tries each edit once more after the last that worked, and none without a budget", () => {
    const tried = [];
    const edits = (_setups, setup) =>
      [1, 2, 3].map((number) => ({ setup, script: () => tried.push(number) && rolls(1) }));
    answer(new Shortener(slowly(1), 99).edit(undefined, edits), () => tried.length === 2);
    answer(new Shortener(slowly(1), 0).edit(undefined, edits), () => true);
    expect(tried).toEqual([1, 2, 2, 3, 1]);
  });

  test("gives the edits each move with its player and events, and a move that threw with none", () => {
    const decide = ({ at }) => {
      if (at === 1) throw new Error("boom");
      return { at: 1, player: 1 };
    };
    const scriptOf = (faces) => {
      let script;
      const shortener = new Shortener(lastOf(walkerOf(counter({ decide })), rolls(...faces)), 1);
      answer(
        shortener.edit(undefined, (_setups, _setup, moves) => {
          script = moves;
          return [];
        }),
      );
      return script;
    };
    const first = { faces: [2], player: 0, events: [{ type: "Set" }, { type: "TurnPassed" }] };
    expect(scriptOf([2])).toMatchObject([first]);
    expect(scriptOf([2, 1])).toMatchObject([first, { faces: [1], player: 1, events: [] }]);
  });

  test("aims its way to the quickest game, far deeper than its patience, and asks about no game as long", () => {
    const shortener = new Shortener(slowly(80), 5000);
    const asked = answer(shortener.aim(1), reaches(80));
    expect(shortener.best.path.length).toBe(40);
    expect(Math.max(...asked.slice(-100).map(({ path }) => path.length))).toBe(39);
    expect(shortener.left).toBeGreaterThan(0);
  });

  /** Two counters, of which a move raises one. The second rises faster, so a beam that aims at both goes for it first. */
  const twoCounters = gameOf({
    initial: () => ({ needed: 0, idle: 0 }),
    dice: { Need: [0, 2], Idle: [0, 2] },
    decide: ({ needed, idle }, { type }) => (type === "Need" ? { needed: needed + 1 } : { idle: idle + 2 }),
  });
  const script = (...types) => types.map((type) => ({ command: { type }, faces: [] }));

  test("leaves out the part of the state that is beside the point", () => {
    const shortener = new Shortener(lastOf(walkerOf(twoCounters), script(...times(5, "Idle", "Need"))), 1000);
    answer(shortener.aim(1), ({ move }) => move.after.needed === 5);
    expect(shortener.best.path.length).toBe(5);
  });

  test("moves parts back together where they matter only together", () => {
    const shortener = new Shortener(
      lastOf(walkerOf(twoCounters), script(...times(10, "Need", "Need", "Idle"))),
      5000,
    );
    answer(shortener.aim(1), ({ move: { after } }) => after.needed === after.idle && after.needed >= 6);
    expect(shortener.best.path.length).toBe(9);
  });

  test("stops aiming when its budget is spent", () => {
    expect(answer(new Shortener(slowly(80), 7).aim(1), reaches(80))).toHaveLength(7);
  });

  test("tries again the throws of many dice that the game had", () => {
    const decide = ({ at }, _command, faces) => ({ at: at + (faces.join("") === "1324" ? 1 : 0) });
    const game = gameOf({ initial: () => ({ at: 0 }), dice: { Roll: [4, 4] }, decide });
    const throws = ["1111", "1324", "1112", "1324"].map((text) => ({
      command: { type: "Roll" },
      faces: [...text].map(Number),
    }));
    const shortener = new Shortener(lastOf(walkerOf(game), throws), 1000);
    answer(shortener.aim(1), reaches(2));
    expect(shortener.best.path.length).toBe(2);
  });
});

describe("fresh starts", () => {
  const game = race();
  const setups = setupsOf(game, { players: 1 });
  const fast = walkerOf(game, { players: 1, rules: { fast: true } });
  const plain = new Walker(game, setups.plain);
  const passes =
    (goal) =>
    ({ move }) =>
      move.after.at[0] >= goal;

  test("sample five more games and aim each, the first on the plain setup, all from one budget", () => {
    const shortener = new Shortener(lastOf(fast, rolls(1, 1, 1, 1, 1, 1)), 20_000);
    const asked = answer(
      withFreshStarts(setups, shortener),
      (trial) => trial.path.length === 6 && trial.walker !== fast,
    );
    const sampled = [...new Set(asked.map(({ walker }) => walker))];
    expect(sampled.map(({ setup }) => setup.rules.fast)).toEqual([false, true, true, true, true]);
    expect(shortener.left).toBe(20_000 - asked.length);
    expect(shortener.best.walker).toBe(fast);
  });

  test("keep a shorter game", () => {
    const shortener = new Shortener(lastOf(plain, rolls(...times(30, 1))), 20_000);
    answer(withFreshStarts(setups, shortener), passes(30));
    expect(shortener.best.path.length).toBe(10);
  });

  test("go on to the failure's own setup if the plain one has none, and end when that has none either", () => {
    const shortener = new Shortener(lastOf(fast, rolls(1)), 20_000);
    expect(answer(withFreshStarts(setups, shortener), () => false)).toHaveLength(16_000);
  });

  test("spend no more than is left", () => {
    expect(
      answer(withFreshStarts(setups, new Shortener(lastOf(fast, rolls(1)), 10)), () => false),
    ).toHaveLength(10);
  });
});

describe("shortening", () => {
  function shortened(game, pins, start, matters, shortest = false) {
    const shares = [];
    const trial = lastOf(walkerOf(game, start.setup), rolls(...start.faces));
    const found = shorten(setupsOf(game, pins), { trial, shortest }, matters, (share) => shares.push(share));
    return {
      faces: facesOf(found.trial.path),
      shortest: found.shortest,
      setup: found.trial.walker.setup,
      shares,
    };
  }

  test("leaves a shortest game on a pinned setup as it is, and tries nothing", () => {
    const found = shortened(counter(), { players: 2 }, { faces: [2, 2] }, reaches(3), true);
    expect(found).toMatchObject({ faces: [2, 2], shortest: true, shares: [] });
  });

  test("proves a shallow game shortest without aiming, and reports each move as progress", () => {
    const found = shortened(counter(), { players: 2 }, { faces: [1, 1, 1, 1, 1] }, reaches(5));
    expect(found).toMatchObject({ faces: [1, 2, 2], shortest: true });
    expect(found.shares.length).toBeLessThan(50);
    expect(found.shares.slice(0, 2)).toEqual([0, 1 / 125_000]);
  });

  test("proves a game shortest that was so already", () => {
    expect(shortened(counter(), { players: 2 }, { faces: [2, 2] }, reaches(4))).toMatchObject({
      faces: [2, 2],
      shortest: true,
    });
  });

  test("proves it too where the search runs out of states first", () => {
    const decide = (_state, _command, [face]) => ({ at: face });
    const matters = ({ path }) => path.length === 5;
    expect(shortened(counter({ decide }), { players: 2 }, { faces: times(5, 1) }, matters).shortest).toBe(
      true,
    );
  });

  test("goes on from a shortest game if a plainer setup will do", () => {
    const start = { setup: { players: 3, rules: { fast: true } }, faces: [1, 1, 1, 1] };
    const matters = ({ move }) => move.before.at[0] > 0 && move.before.player === 0;
    expect(shortened(race(), {}, start, matters, true)).toMatchObject({
      faces: [1, 1],
      shortest: true,
      setup: { players: ["Player 1"], rules: { fast: false } },
    });
  });

  test("searches again when only the short game fits a plainer setup", () => {
    // Played without the house rule, the long game passes 3 and 4, and the short one, 2 2, ends on 4.
    const start = { setup: { players: 1, rules: { fast: true } }, faces: [1, 1, 3, 3] };
    const matters = ({ move: { before, after, setup } }) =>
      setup.rules.fast ? after.at[0] >= 8 && before.at[0] % 6 !== 2 : after.at[0] === 4 && before.at[0] === 2;
    expect(shortened(race(), {}, start, matters)).toMatchObject({
      shortest: true,
      setup: { rules: { fast: false } },
    });
  });

  test("aims at a game too deep to search, and does not call it shortest", () => {
    // Every state is new, so the search gets no deeper than 13 moves.
    const decide = ({ at, past }, _command, [face]) => ({ at: at + face, past: past + face });
    const game = counter({ initial: () => ({ at: 0, past: "" }), decide });
    const found = shortened(game, { players: 2 }, { faces: times(40, 1) }, reaches(40));
    expect(found).toMatchObject({ faces: times(20, 2), shortest: false });
  });
});
