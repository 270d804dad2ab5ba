import fc from "fast-check";
import { expect, test } from "vitest";
import {
  componentsOf,
  distancesTo,
  explore,
  firstEdgeOf,
  GraphBuilder,
  hasChoices,
  NO_WAY,
  withChoices,
} from "./index.ts";

/** For each place, the places that it leads to. */
const maps = fc
  .integer({ min: 1, max: 9 })
  .chain((places) =>
    fc.array(fc.array(fc.nat(places - 1), { maxLength: 4 }), { minLength: places, maxLength: places }),
  );

const exploreMap = (map, mostEdges) => explore([0], (place) => map[place], mostEdges);

/** Floyd and Warshall's table of distances. */
function distancesIn(map, lengthOf = () => 1) {
  const far = map.map((next, from) =>
    map.map((_, to) => (from === to ? 0 : next.includes(to) ? lengthOf(from, to) : Infinity)),
  );
  for (const via of map.keys())
    for (const row of far) for (const to of map.keys()) row[to] = Math.min(row[to], row[via] + far[via][to]);
  return far;
}

const holds = (predicate) => fc.assert(fc.property(maps, fc.nat(8), predicate), { seed: 1, numRuns: 300 });
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

test("a graph has what can be reached, nearest first, with every edge", () =>
  holds((map) => {
    const { graph, numbering } = exploreMap(map);
    const far = distancesIn(map)[0];
    expect(numbering.keys.map((place) => far[place])).toEqual(far.filter(Number.isFinite).sort());
    for (const [state, place] of numbering.keys.entries()) {
      const edges = range(firstEdgeOf(graph, state), firstEdgeOf(graph, state + 1));
      expect(edges.map((edge) => numbering.keys[graph.target[edge]])).toEqual(map[place]);
    }
  }));

test("an exploration gives up just when it does not fit its bound", () =>
  holds((map, most) => {
    expect(exploreMap(map, most) === undefined).toBe(exploreMap(map).graph.target.length > most);
  }));

test("distances are those of a full table, whatever the lengths of the edges", () =>
  holds((map, goal) => {
    const { graph, numbering } = exploreMap(map);
    const { keys } = numbering;
    const isGoal = (state) => keys[state] === goal;
    const toGoal = (far) => keys.map((place) => (far[place][goal] < Infinity ? far[place][goal] : NO_WAY));
    expect([...distancesTo(graph, isGoal)]).toEqual(toGoal(distancesIn(map)));

    const lengthOf = (from, to) => 1 + ((from + 2 * to) % 3) * 4;
    const distances = distancesTo(graph, isGoal, (from, to) => lengthOf(keys[from], keys[to]));
    expect([...distances]).toEqual(toGoal(distancesIn(map, lengthOf)));
  }));

test("a way of two short edges beats one long edge that is found first", () => {
  const { graph } = exploreMap([[1, 2], [2], []]);
  const lengthOf = (from, to) => (to - from === 2 ? 5 : 1);
  expect([...distancesTo(graph, (state) => state === 2, lengthOf)]).toEqual([2, 1, 0]);
});

test("finding a key does not number it", () => {
  const { numbering } = exploreMap([[2], [], []]);
  expect([numbering.find(2), numbering.find(1), numbering.size]).toEqual([1, undefined, 2]);
});

test("two states share a component just when each can reach the other, and the last comes first", () =>
  holds((map) => {
    const { graph, numbering } = exploreMap(map);
    const { count, componentOf, firstMember, members } = componentsOf(graph);
    const far = distancesIn(map);
    for (const [one, from] of numbering.keys.entries()) {
      for (const [other, to] of numbering.keys.entries()) {
        if (far[from][to] === Infinity) expect(componentOf[one]).not.toBe(componentOf[other]);
        else expect(componentOf[one]).toBeGreaterThanOrEqual(componentOf[other]);
      }
    }
    const listed = range(0, count).map((each) =>
      [...members.slice(firstMember[each], firstMember[each + 1])].sort(),
    );
    expect(listed).toEqual(
      range(0, count).map((each) => range(0, graph.states).filter((state) => componentOf[state] === each)),
    );
  }));

test("a ring of a hundred thousand states is one component, until an edge is left out", () => {
  const { graph } = explore([0], (place) => [(place + 1) % 100_000]);
  expect(componentsOf(graph).count).toBe(1);
  expect(componentsOf(graph, (edge) => edge !== 7).count).toBe(100_000);
});

test("a graph with fewer choices keeps its states, and the edges and chances of the rest", () => {
  const builder = new GraphBuilder();
  for (const [state, targets] of [
    [0, [1]],
    [0, [2, 3]],
    [2, [0]],
    [3, [3, 1]],
    [3, [0]],
  ]) {
    builder.addChoice(state);
    for (const target of targets) builder.addEdge(target, 1 / targets.length);
  }
  const { graph, original } = withChoices(builder.finish(4), (choice, state) => choice > 0 && state !== 2);
  expect([...original]).toEqual([1, 3, 4]);
  expect(graph).toEqual({
    states: 4,
    firstChoice: Int32Array.of(0, 1, 1, 1, 3),
    firstEdge: Int32Array.of(0, 2, 4, 5),
    target: Int32Array.of(2, 3, 3, 1, 0),
    chance: Float64Array.of(0.5, 0.5, 0.5, 0.5, 1),
  });
  expect(range(0, 4).map((state) => hasChoices(graph, state))).toEqual([true, false, false, true]);
});

test("a graph without chances spends no memory on them", () => {
  expect(exploreMap([[1], [0]]).graph.chance).toHaveLength(0);
});
