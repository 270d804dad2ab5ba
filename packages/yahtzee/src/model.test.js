import { CaseCounter, Match, shapeErrors } from "@dicetrace/engine";
import { games } from "@dicetrace/testkit/node";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LOWER, modelScore, UPPER, upperOf } from "../test/model.js";
import { yahtzee } from "./index.ts";

const BOXES = [...UPPER, ...LOWER];

function scoringCases(box, dice, card, { points, upper, extra, asJoker, forcedZero }) {
  return {
    "upper-bonus-at-63": upper && upperOf(card) === 63,
    "upper-ends-on-62": UPPER.includes(box) && UPPER.every((each) => each in card) && upperOf(card) === 62,
    "zero-scored": points === 0,
    "yahtzee-box-zeroed": box === "yahtzee" && points === 0,
    "five-of-a-kind-as-full-house": box === "full-house" && new Set(dice).size === 1,
    "small-straight-with-pair":
      box === "small-straight" && points === 30 && !asJoker && new Set(dice).size < 5,
    "yahtzee-bonus": extra,
    joker: asJoker,
    "joker-forced-zero": forcedZero,
  };
}

/** Follows one game with cards of its own, and holds every move against them. */
function followGame({ header: { setup }, moves }, counter) {
  const match = new Match(yahtzee, setup);
  const shapeError = shapeErrors(yahtzee, setup).event;
  const cards = setup.players.map(() => ({}));
  const totals = setup.players.map(() => 0);
  let turns = 0;
  let dice = [];
  let kept = [];
  for (const { seq, command, faces } of moves) {
    const player = turns % cards.length;
    let events = [];
    let cases = {};
    if (command.type === "Score") {
      const tried = BOXES[seq % BOXES.length];
      expect(match.decider.whyRefused(match.state, { type: "Score", box: tried })?.rule).toBe(
        modelScore(setup.rules.joker, cards[player], dice, tried).refused,
      );
      const score = modelScore(setup.rules.joker, cards[player], dice, command.box);
      cards[player][command.box] = score.points;
      totals[player] += score.points + score.upper + score.extra;
      const winners =
        ++turns === 13 * cards.length
          ? [...totals.keys()].filter((seat) => totals[seat] === Math.max(...totals))
          : undefined;
      events = [
        `Scored ${player} ${command.box} ${score.points}`,
        score.upper && `BonusEarned ${player} upper 35`,
        score.extra && `BonusEarned ${player} yahtzee 100`,
        winners ? `Won ${winners}` : `TurnPassed ${turns % cards.length}`,
      ];
      cases = { ...scoringCases(command.box, dice, cards[player], score), tie: winners?.length > 1 };
    } else {
      const places = command.places ?? [0, 1, 2, 3, 4];
      cases = { "kept-die-rerolled": command.places?.some((place) => kept.includes(place)) };
      kept = [0, 1, 2, 3, 4].filter((place) => !places.includes(place));
      dice = [0, 1, 2, 3, 4].map((place) => faces[places.indexOf(place)] ?? dice[place]);
      events = [`Rolled ${player} ${dice}`];
    }
    const move = match.play(command, faces);
    const told = move.events.map(({ rule: _rule, ...event }) => Object.values(event).join(" "));
    const ours = [told, yahtzee.scores(move.after), counter.add(move).sort(), move.events.filter(shapeError)];
    const theirs = [
      events.filter(Boolean),
      totals,
      Object.keys(cases)
        .filter((name) => cases[name])
        .sort(),
      [],
    ];
    if (JSON.stringify(ours) !== JSON.stringify(theirs)) expect(ours).toEqual(theirs);
  }
  expect(match.state.over).toBe(true);
}

test("whole games that are rich in five of a kind go as the model says, and every edge case comes up", () => {
  const counter = new CaseCounter(yahtzee);
  fc.assert(
    fc.property(games(yahtzee), (log) => followGame(log, counter)),
    { seed: 6, numRuns: 80, endOnFailure: true },
  );
  for (const [name, count] of Object.entries(counter.counts)) expect(count, name).toBeGreaterThan(0);
  expect(counter.counts["yahtzee-bonus"]).toBeGreaterThan(50);
});
