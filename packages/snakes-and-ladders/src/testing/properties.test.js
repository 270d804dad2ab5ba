import { check } from "@dicetrace/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { claimsOf } from "../../../testkit/test/failures.js";
import { setups } from "../../test/model.js";
import { PLANTED_BUGS } from "../../test/planted-bugs.js";
import { snakesAndLadders } from "../index.ts";

test.each(PLANTED_BUGS)("a shipped property notices and explains that $bug", ({ game, property }) => {
  const shipped = game.properties.find(({ name }) => name.includes(property));
  const [{ failed }] = claimsOf(game, [shipped]);
  expect(shipped.explain(failed.move)).toMatch(/^[A-Z\d](?!.*(undefined|NaN)).*\.$/);
});

test("the right game keeps every shipped property, and none reads the history", () => {
  const claims = claimsOf(snakesAndLadders, snakesAndLadders.properties, 30);
  expect(claims.filter(({ failed, readsHistory }) => failed || readsHistory)).toEqual([]);
});

test("it keeps them on small boards under any house rules, wherever the tokens begin", () => {
  const { properties } = snakesAndLadders;
  const keeps = (setup) => check(snakesAndLadders, { properties, setup, exhaustive: true, maxStates: 40 }).ok;
  fc.assert(fc.property(setups({ mostSquares: 9 }), keeps), { seed: 3, numRuns: 25 });
});
