import { expect, test } from "vitest";
import { standingsOf } from "../../../testkit/test/failures.js";
import { PLANTED_BUGS } from "../../test/planted-bugs.js";
import { yahtzee } from "../index.ts";

test.each(PLANTED_BUGS)("a shipped property notices and explains that $bug", ({ game, property }) => {
  const shipped = game.properties.find(({ name }) => name.includes(property));
  const [{ failed }] = standingsOf(game, [shipped]);
  expect(shipped.explain(failed.move)).toMatch(/^[A-Z\d](?!.*(undefined|NaN)).*\.$/);
});

test("the right game keeps every shipped property, and none reads the history", () => {
  const standings = standingsOf(yahtzee, yahtzee.properties, 30);
  expect(standings.filter(({ failed, readsHistory }) => failed || readsHistory)).toEqual([]);
});
