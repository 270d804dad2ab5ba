import { describe, expect, test } from "vitest";
import { counter, facesOf, randomGame, rolls, walkerOf } from "../test/small-games.js";
import { Explorer, limitsOf } from "./explorer.ts";
import { find } from "./find.ts";
import { GuidedSearch } from "./guided-search.ts";

const NO_LIMITS = { states: Infinity, moves: Infinity };

function explore(game, limits, guide) {
  const given = [walkerOf(game), { ...NO_LIMITS, ...limits }];
  const explorer = guide
    ? new GuidedSearch(...given, { key: ({ at }) => at, attempts: rolls(1, 2), ...guide })
    : new Explorer(...given);
  const shares = [];
  const games = [...explorer.trials((share) => shares.push(share))].map(({ path }) => facesOf(path).join(""));
  return { ...explorer.explored, games, shares };
}

/** The fewest moves that end on each place, from every place that each length of game can end on. */
function fewestMoves({ table, last }) {
  const fewest = new Map();
  let places = [0];
  for (let length = 1; length <= last + 1; length++) {
    places = [...new Set(places.flatMap((place) => Object.values(table[place] ?? {})))];
    for (const place of places) if (!fewest.has(place)) fewest.set(place, length);
  }
  return fewest;
}

test.each([...Array(20).keys()])(
  "every answer about random game %i is the one that brute force gives",
  (seed) => {
    const random = randomGame(seed);
    const fewest = fewestMoves(random);
    const reachable = new Set([0, ...fewest.keys()]);
    for (let place = 0; place <= random.last; place++) {
      const { log, proven } = find(random.game, { where: ({ after }) => after.place === place });
      expect(log?.moves.length).toBe(fewest.get(place));
      expect(proven).toBe(true);
    }
    const open = [...reachable].filter((place) => place !== random.last);
    expect(explore(random.game)).toMatchObject({
      states: reachable.size,
      moves: open.length * 8,
      complete: true,
    });
  },
);

test("games come shortest first, lowest dice first, and of those that meet only the first goes on", () => {
  expect(explore(counter({ goal: 4 }))).toMatchObject({
    games: ["1", "2", "11", "12", "21", "22", "121", "122"],
    states: 6,
    moves: 8,
    depth: 3,
    complete: true,
  });
});

test("a move that is refused or throws is tried, leads nowhere, and leaves the search incomplete", () => {
  const decide = ({ at }, _command, [face]) => {
    if (face === 3) throw new Error("boom");
    return face === 2 && { at: at + face, won: true };
  };
  expect(explore(counter({ sides: 3, decide }))).toMatchObject({
    games: ["1", "2", "3"],
    states: 2,
    moves: 3,
    depth: 0,
    complete: false,
  });
});

describe("a search stops", () => {
  test("before one state too many, and claims only the lengths that it finished", () => {
    expect(explore(counter(), { states: 4 })).toMatchObject({
      states: 4,
      moves: 6,
      depth: 1,
      complete: false,
    });
  });

  test("at its moves", () => {
    expect(explore(counter(), { moves: 5 })).toMatchObject({ moves: 5, depth: 1, complete: false });
  });

  test("at its depth", () => {
    expect(explore(counter(), { depth: 2 })).toMatchObject({ moves: 6, depth: 2, complete: false });
  });

  test("only at its end if the limits are just enough", () => {
    expect(explore(counter({ goal: 4 }), { states: 6, moves: 8, depth: 3 }).complete).toBe(true);
  });
});

test("progress is the share of whichever limit is nearer", () => {
  expect(explore(counter({ goal: 3 }), { states: 10, moves: 8 }).shares).toEqual([0.1, 0.3, 0.5]);
});

test("the limits are those asked for, two million states for an exhaustive search, or else the usual moves", () => {
  expect(limitsOf({ maxStates: 7, exhaustive: true }, 50)).toEqual({ states: 7, moves: 70 });
  expect(limitsOf({ exhaustive: true }, 50)).toEqual({ states: 2_000_000, moves: 20_000_000 });
  expect(limitsOf({}, 50)).toEqual({ states: Infinity, moves: 50 });
});

describe("a guide", () => {
  test("merges states by its key", () => {
    expect(explore(counter(), {}, { key: ({ at }) => at % 2 })).toMatchObject({
      games: ["1", "2", "11", "12"],
      states: 2,
    });
  });

  test("says which attempts stand for all", () => {
    expect(explore(counter({ goal: 4 }), {}, { attempts: rolls(2) }).games).toEqual(["2", "22"]);
  });

  test("with an exact bound walks straight to the answer", () => {
    const bound = ({ at }) => Math.ceil((6 - at) / 2);
    expect(explore(counter({ goal: 6 }), {}, { bound }).games.slice(0, 6)).toEqual([
      "1",
      "2",
      "21",
      "22",
      "221",
      "222",
    ]);
  });

  // Only a complete search may say that no game gets there.
  test.each([
    [{ depth: 1 }, ["1", "2"]],
    [{ moves: 3 }, ["1", "2", "11"]],
    [{ states: 3 }, ["1", "2", "11", "12"]],
  ])("stops at the limit %j, and is then not complete", (limits, games) => {
    expect(explore(counter({ goal: 4 }), limits, {})).toMatchObject({ games, complete: false });
  });

  test("goes on from each state once, and tells what share of its limits is used", () => {
    const { games, shares, complete } = explore(counter({ goal: 3 }), { states: 10, moves: 8 }, {});
    expect([games, complete]).toEqual([["1", "2", "11", "12", "21", "22"], true]);
    expect(shares).toEqual([1 / 10, 3 / 10, 4 / 8]);
  });

  test("drops the states that it rules out", () => {
    const bound = ({ at }) => (at === 1 ? Infinity : 1);
    expect(explore(counter({ goal: 3 }), {}, { bound })).toMatchObject({
      games: ["1", "2", "21", "22"],
      complete: true,
    });
  });

  test("whose bound leads to a state the long way first still finds the short way on from it", () => {
    // By this bound 3 looks far and 1, 2 and 5 look near, so 6 is first reached in four moves, and later in two.
    const next = { "0 1": 1, "0 2": 3, "1 1": 2, "2 1": 5, "5 1": 6, "3 1": 6, "6 1": 7 };
    const decide = ({ at }, _command, [face]) =>
      next[`${at} ${face}`] && { at: next[`${at} ${face}`], won: at === 6 };
    const bound = ({ at }) => ({ 0: 4, 3: 4, 6: 3 })[at] ?? 1;
    const { games, states } = explore(counter({ decide }), { states: 7 }, { bound });
    expect(games.filter((game) => !/.2$/.test(game))).toEqual([
      "1",
      "2",
      "11",
      "111",
      "1111",
      "21",
      "211",
      "11111",
    ]);
    expect(states).toBe(7);
  });
});
