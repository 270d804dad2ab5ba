import fc from "fast-check";
import { expect, test } from "vitest";
import { componentsOf, distancesTo, explore, NO_WAY, shortestPath } from "./index.ts";

/** For each place, its choices; for each choice, the places that it may lead to. */
const maps = fc.integer({ min: 1, max: 9 }).chain((places) => {
  const choice = fc.array(fc.nat(places - 1), { minLength: 1, maxLength: 2 });
  return fc.array(fc.array(choice, { maxLength: 2 }), { minLength: places, maxLength: places });
});

const exploreMap = (map, bounds) =>
  explore(0, (place) => map[place].map((all) => all.map((to) => ({ to, chance: 1 / all.length }))), bounds);

/** Floyd and Warshall's table of distances. */
function distancesIn(map) {
  const far = map.map((choices, from) =>
    map.map((_, to) => (from === to ? 0 : choices.flat().includes(to) ? 1 : Infinity)),
  );
  for (const via of map.keys())
    for (const row of far) for (const to of map.keys()) row[to] = Math.min(row[to], row[via] + far[via][to]);
  return far;
}

const holds = (predicate) => fc.assert(fc.property(maps, fc.nat(8), predicate), { seed: 1, numRuns: 300 });
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

test("a graph has what can be reached, nearest first, with every choice and chance", () =>
  holds((map) => {
    const { graph, numbering, complete } = exploreMap(map);
    const far = distancesIn(map)[0];
    expect(complete).toBe(true);
    expect(numbering.keys.map((place) => far[place])).toEqual(far.filter(Number.isFinite).sort());
    for (const [state, place] of numbering.keys.entries()) {
      const choices = range(graph.firstChoice[state], graph.firstChoice[state + 1]).map((choice) =>
        range(graph.firstEdge[choice], graph.firstEdge[choice + 1]).map((edge) => [
          numbering.keys[graph.target[edge]],
          graph.chance[edge],
        ]),
      );
      expect(choices).toEqual(map[place].map((all) => all.map((to) => [to, 1 / all.length])));
    }
  }));

test("an exploration is complete just when all of it fits its bounds", () =>
  holds((map, most) => {
    const { states, target } = exploreMap(map).graph;
    expect(exploreMap(map, { states: most + 1 }).complete).toBe(states <= most + 1);
    expect(exploreMap(map, { edges: most }).complete).toBe(target.length <= most);
  }));

test("distances and shortest paths are those of a full table", () =>
  holds((map, goal) => {
    const { graph, numbering } = exploreMap(map);
    const far = distancesIn(map);
    const isGoal = (state) => numbering.keys[state] === goal;
    const expected = numbering.keys.map((place) => (far[place][goal] < Infinity ? far[place][goal] : NO_WAY));
    expect([...distancesTo(graph, isGoal)]).toEqual(expected);

    const places = shortestPath(graph, isGoal)?.map((edge) => numbering.keys[graph.target[edge]]);
    expect(places?.length ?? NO_WAY).toBe(expected[0]);
    if (places) expect([0, ...places].at(-1)).toBe(goal);
    for (const [index, to] of (places ?? []).entries())
      expect(map[places[index - 1] ?? 0].flat()).toContain(to);
  }));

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
  const { graph } = explore(0, (place) => [[{ to: (place + 1) % 100_000, chance: 1 }]]);
  expect(componentsOf(graph).count).toBe(1);
  expect(componentsOf(graph, (edge) => edge !== 7).count).toBe(100_000);
});
