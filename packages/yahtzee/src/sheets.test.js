import { resolveSetup } from "@dicetrace/engine";
import { given } from "@dicetrace/testkit";
import { describe, expect, test } from "vitest";
import { yacht, yahtzee, yatzy } from "./index.ts";

// For each rule, as in docs/rules.md: the boxes that cite it, and what its sentence must say.
describe.each([
  {
    game: yahtzee,
    names: ["yahtzee", "Yahtzee"],
    bonuses: ["upper", "yahtzee"],
    rules: [
      ["of-a-kind", ["three-of-a-kind", "four-of-a-kind"], /all five dice/],
      ["full-house", ["full-house"], /25/],
      ["straight", ["small-straight", "large-straight"], /30 as a small.*40 as a large/],
      ["yahtzee", ["yahtzee"], /50/],
      ["chance", ["chance"], /sum/],
    ],
  },
  {
    game: yatzy,
    names: ["yatzy", "Yatzy"],
    bonuses: ["upper"],
    rules: [
      ["pairs", ["one-pair", "two-pairs"], /highest pair/],
      ["of-a-kind", ["three-of-a-kind", "four-of-a-kind"], /those three or four/],
      ["straight", ["small-straight", "large-straight"], /15 as a small.*20 as a large/],
      ["full-house", ["full-house"], /all five dice/],
      ["chance", ["chance"], /sum/],
      ["yahtzee", ["yatzy"], /50/],
    ],
  },
  {
    game: yacht,
    names: ["yacht", "Yacht"],
    bonuses: [],
    rules: [
      ["of-a-kind", ["four-of-a-kind"], /four dice/],
      ["straight", ["little-straight", "big-straight"], /30 as a little.*30 as a big/],
      ["full-house", ["full-house"], /all five dice/],
      ["chance", ["choice"], /sum/],
      ["yahtzee", ["yacht"], /50/],
    ],
  },
])("$names.1", ({ game, names, bonuses, rules }) => {
  test("keeps the name that its logs carry", () => {
    expect([game.id, game.title]).toEqual(names);
  });

  test.each(rules)("states the rule %s, and cites it for its boxes", (rule, boxes, says) => {
    expect(game.rules[rule]).toMatch(says);
    for (const box of boxes) {
      given(game)
        .when("roll", [1, 2, 3, 5, 6])
        .when({ type: "Score", box })
        .thenEvents([
          { type: "Scored", player: 0, box, points: rule === "chance" ? 17 : 0, rule },
          { type: "TurnPassed", player: 1, rule: "rounds" },
        ]);
    }
  });

  test("accepts in a log only the bonuses that it has", () => {
    const { kind } = game.shapes(resolveSetup(game, {})).events.BonusEarned;
    expect(["upper", "yahtzee", "lower"].filter((each) => kind(each))).toEqual(bonuses);
  });
});
