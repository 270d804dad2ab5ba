// The rules once more, without the scoring functions, so that a mistake there cannot hide here.
// None reads the history, so a search can prove them.
import { listed, type Property, sum } from "@dicetrace/engine";
import type { Box, Card, CardCommand, CardEvent, CardMove, CardSetup, CardState } from "./types.ts";

type CardProperty = Property<CardState, CardCommand, CardEvent, CardSetup>;

/** A property from a function that says what is wrong with a move, if anything is. */
const property = (name: string, fault: (move: CardMove) => string | false): CardProperty => ({
  name,
  holds: (move) => !fault(move),
  explain: (move) => fault(move) || "",
});

const UPPER: Box[] = ["ones", "twos", "threes", "fours", "fives", "sixes"];
const LOWER_BOXES_OF_YAHTZEE = 7;

const filled = (card: Card) => Object.keys(card) as Box[];
const cardOf = ({ before }: CardMove) => before.cards[before.player]!;
const nameOf = ({ setup }: CardMove, seat: number) => setup.players[seat] ?? `seat ${seat}`;
const spaced = (dice: readonly number[]) => dice.join(" ") || "nothing";

/** The dice in order, as text: `12334`. */
const sorted = (dice: readonly number[]) => dice.toSorted().join("");
const distinct = (dice: readonly number[]) => sorted([...new Set(dice)]);
const facesShowing = (dice: readonly number[], times: number) =>
  [...new Set(dice)].filter((face) => dice.filter((each) => each === face).length >= times);
const hasAlike = (dice: readonly number[], count: number) => facesShowing(dice, count).length > 0;
const isFullHouse = (dice: readonly number[]) => distinct(dice).length === 2 && !hasAlike(dice, 4);

/** Five of a kind for a card whose yahtzee box is filled, where that means something. */
const isFurtherYahtzee = (move: CardMove) =>
  move.command.type === "Score" &&
  (move.setup.rules.joker ?? "none") !== "none" &&
  "yahtzee" in cardOf(move) &&
  hasAlike(move.before.dice, 5);

const upperBoxOf = ({ before }: CardMove) => UPPER[before.dice[0]! - 1]!;
const isJoker = (move: CardMove) => isFurtherYahtzee(move) && upperBoxOf(move) in cardOf(move);

/** A property of the points that some boxes give, on the card and in the event. */
function scoring(
  name: string,
  boxes: Box[],
  worth: (dice: number[], box: Box, joker: boolean) => number,
): CardProperty {
  return property(name, (move) => {
    const { command, before, after, events } = move;
    if (command.type !== "Score" || !boxes.includes(command.box)) return false;
    const due = worth(before.dice, command.box, isJoker(move));
    const given = [
      after.cards[before.player]![command.box],
      events.find((event) => event.type === "Scored")?.points,
    ];
    const wrong = given.findIndex((points) => points !== due);
    const as = isJoker(move) ? ", as a joker," : "";
    return (
      wrong >= 0 &&
      `${spaced(before.dice)}${as} is worth ${due} in ${command.box}, not ${given[wrong] ?? "nothing"}.`
    );
  });
}

const rolling = () => [
  property(
    "a turn has three rolls at most",
    ({ after: { rollsLeft } }) =>
      !(rollsLeft >= 0 && rollsLeft <= 3) && `The turn has ${rollsLeft} rolls left.`,
  ),
  property(
    "a turn begins with three rolls and no dice, and each roll uses one",
    ({ command, before, after }) => {
      if (after.over) return false;
      const due = command.type === "Score" ? 3 : before.rollsLeft - 1;
      if (after.rollsLeft !== due)
        return `After this ${command.type} there are ${due} rolls left, not ${after.rollsLeft}.`;
      if ((command.type === "Roll") !== (before.rollsLeft === 3))
        return `${command.type} was allowed with ${before.rollsLeft} rolls left.`;
      return (
        command.type === "Score" &&
        after.dice.length > 0 &&
        `The next turn begins with ${spaced(after.dice)} showing.`
      );
    },
  ),
  property("the dice shown are the dice thrown", ({ command, faces, after }) => {
    if (command.type === "Score") return false;
    if (faces.length === 0) return `This ${command.type} throws no die.`;
    if (after.dice.length !== 5 || after.dice.some((face) => face > 6))
      return `The dice show ${spaced(after.dice)}, not five faces from 1 to 6.`;
    const shown = after.dice.filter((_, place) => command.type === "Roll" || command.places.includes(place));
    return String(shown) !== String(faces) && `The dice fell ${spaced(faces)}, but show ${spaced(shown)}.`;
  }),
  property("kept dice do not change", ({ before, after, command }) => {
    if (command.type !== "Reroll") return false;
    const place = before.dice.findIndex(
      (face, each) => !command.places.includes(each) && after.dice[each] !== face,
    );
    return (
      place >= 0 && `Die ${place + 1} was kept as ${before.dice[place]}, and now shows ${after.dice[place]}.`
    );
  }),
];

const turns = () => [
  property("the turn passes to the next player when a box is scored, and only then", (move) => {
    const { command, before, after } = move;
    const due = command.type === "Score" ? (before.player + 1) % before.cards.length : before.player;
    return (
      !after.over &&
      after.player !== due &&
      `After this ${command.type} it is the turn of ${nameOf(move, due)}, not ${nameOf(move, after.player)}.`
    );
  }),
  property("a filled box never changes", (move) => {
    for (const [seat, card] of move.before.cards.entries()) {
      const now = move.after.cards[seat]!;
      const box = filled(card).find((each) => now[each] !== card[each]);
      if (box)
        return `The ${box} box of ${nameOf(move, seat)} went from ${card[box]} to ${now[box] ?? "empty"}.`;
    }
    return false;
  }),
  property("a turn fills exactly one box, on its player's card", (move) => {
    const { command, before, after } = move;
    for (const [seat, card] of after.cards.entries()) {
      const added = filled(card).filter((box) => !(box in before.cards[seat]!));
      const due = command.type === "Score" && seat === before.player ? [command.box] : [];
      if (String(added) !== String(due))
        return `On the card of ${nameOf(move, seat)} this move fills ${listed(due) || "no box"}, but it filled ${listed(added) || "none"}.`;
    }
    return false;
  }),
];

const upperBoxes = () =>
  scoring("an upper box scores the dice that show its face", UPPER, (dice, box) =>
    sum(dice.filter((face) => UPPER[face - 1] === box)),
  );

const fiveAlikeIn = (box: Box) =>
  scoring(`a ${box} scores 50 for five of a kind`, [box], (dice) => (hasAlike(dice, 5) ? 50 : 0));

const anyDiceIn = (box: Box) => scoring(`${box} scores all five dice`, [box], sum);

const exactly = (faces: string, points: number, box: Box) =>
  scoring(`a ${box.replace("-", " ")} scores ${points} for ${[...faces].join(" ")} alone`, [box], (dice) =>
    sorted(dice) === faces ? points : 0,
  );

const alikeOnly = (name: string, count: number, box: Box) =>
  scoring(name, [box], (dice) => count * Math.max(0, ...facesShowing(dice, count)));

const fourDiceOnly = () => alikeOnly("four of a kind scores those four dice only", 4, "four-of-a-kind");

const fullHouseOfDice = () =>
  scoring(
    "a full house scores all five dice, for three of one face and two of another",
    ["full-house"],
    (dice) => (isFullHouse(dice) ? sum(dice) : 0),
  );

const yahtzeeBoxes = () => [
  scoring(
    "three or four of a kind scores all five dice",
    ["three-of-a-kind", "four-of-a-kind"],
    (dice, box) => (hasAlike(dice, box === "three-of-a-kind" ? 3 : 4) ? sum(dice) : 0),
  ),
  scoring(
    "a full house scores 25 for three of one face and two of another",
    ["full-house"],
    (dice, _box, joker) => (joker || isFullHouse(dice) ? 25 : 0),
  ),
  scoring("a small straight scores 30 for four faces in a row", ["small-straight"], (dice, _box, joker) =>
    joker || /1234|2345|3456/.test(distinct(dice)) ? 30 : 0,
  ),
  scoring("a large straight scores 40 for five faces in a row", ["large-straight"], (dice, _box, joker) =>
    joker || /12345|23456/.test(sorted(dice)) ? 40 : 0,
  ),
  fiveAlikeIn("yahtzee"),
  anyDiceIn("chance"),
];

const yatzyBoxes = () => [
  alikeOnly("one pair scores the two dice of the highest pair", 2, "one-pair"),
  scoring("two pairs score their four dice, if their faces differ", ["two-pairs"], (dice) =>
    facesShowing(dice, 2).length === 2 ? 2 * sum(facesShowing(dice, 2)) : 0,
  ),
  alikeOnly("three of a kind scores those three dice only", 3, "three-of-a-kind"),
  fourDiceOnly(),
  exactly("12345", 15, "small-straight"),
  exactly("23456", 20, "large-straight"),
  fullHouseOfDice(),
  anyDiceIn("chance"),
  fiveAlikeIn("yatzy"),
];

const yachtBoxes = () => [
  fullHouseOfDice(),
  fourDiceOnly(),
  exactly("12345", 30, "little-straight"),
  exactly("23456", 30, "big-straight"),
  anyDiceIn("choice"),
  fiveAlikeIn("yacht"),
];

const upperBonus = (points: number) =>
  property(
    points > 0 ? `the upper bonus is ${points} from 63 on, and 0 before` : "there is no upper bonus",
    (move) => {
      for (const [seat, card] of move.after.cards.entries()) {
        const upper = sum(UPPER.map((box) => card[box] ?? 0));
        const bonus = move.after.bonuses[seat]!.upper;
        if (bonus !== (upper >= 63 ? points : 0))
          return `${nameOf(move, seat)} has ${upper} in the upper boxes, and a bonus of ${bonus}.`;
      }
      return false;
    },
  );

const jokers = () => [
  property("under a joker rule a further five of a kind earns 100, if the yahtzee box holds 50", (move) => {
    const { before, after } = move;
    for (const [seat, { yahtzee }] of after.bonuses.entries()) {
      const due = seat === before.player && isFurtherYahtzee(move) && cardOf(move).yahtzee === 50 ? 100 : 0;
      const earned = yahtzee - before.bonuses[seat]!.yahtzee;
      if (earned !== due)
        return `This move earns ${nameOf(move, seat)} a yahtzee bonus of ${due}, not ${earned}.`;
    }
    return false;
  }),
  property("a forced joker goes in its upper box, or else in a lower box if one is open", (move) => {
    const { command, before, setup } = move;
    if (command.type !== "Score" || setup.rules.joker !== "forced" || !isFurtherYahtzee(move)) return false;
    const scored = `${spaced(before.dice)} was scored in ${command.box}`;
    if (!isJoker(move))
      return command.box !== upperBoxOf(move) && `${scored}, though ${upperBoxOf(move)} is open.`;
    const lowerFilled = filled(cardOf(move)).filter((box) => !UPPER.includes(box)).length;
    return (
      UPPER.includes(command.box) &&
      lowerFilled < LOWER_BOXES_OF_YAHTZEE &&
      `${scored}, though a lower box is open.`
    );
  }),
];

const winning = (boxes: number) => [
  property("the game ends when every card is full", ({ after }) => {
    const open = sum(after.cards.map((card) => boxes - filled(card).length));
    return (
      after.over !== (open === 0) &&
      `${open} boxes are open, and the game ${after.over ? "is over" : "goes on"}.`
    );
  }),
  property("everyone with the highest total wins", (move) => {
    const { over, cards, bonuses, winners } = move.after;
    if (!over) return false;
    const totals = cards.map((card, seat) => sum([...Object.values(card), ...Object.values(bonuses[seat]!)]));
    const due = [...totals.keys()].filter((seat) => totals[seat] === Math.max(...totals));
    const names = (seats: number[]) => listed(seats.map((seat) => nameOf(move, seat))) || "nobody";
    return (
      String(winners.toSorted((a, b) => a - b)) !== String(due) &&
      `The totals are ${listed(totals)}, so the win goes to ${names(due)}, not ${names(winners)}.`
    );
  }),
];

export function propertiesOf(game: "yahtzee" | "yatzy" | "yacht"): CardProperty[] {
  const own = {
    yahtzee: () => [...yahtzeeBoxes(), upperBonus(35), ...jokers(), ...winning(13)],
    yatzy: () => [...yatzyBoxes(), upperBonus(50), ...winning(15)],
    yacht: () => [...yachtBoxes(), upperBonus(0), ...winning(12)],
  };
  return [...rolling(), ...turns(), upperBoxes(), ...own[game]()];
}
