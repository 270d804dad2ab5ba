// Yahtzee's scoring again, written from the rules alone and sharing no code with the game. It matches sorted dice as text.

export const UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"];
export const LOWER = [
  "three-of-a-kind",
  "four-of-a-kind",
  "full-house",
  "small-straight",
  "large-straight",
  "yahtzee",
  "chance",
];

const add = (numbers) => numbers.reduce((a, b) => a + b, 0);

export function modelPoints(box, dice) {
  const text = dice.toSorted().join("");
  const faces = [...new Set(text)].join("");
  if (UPPER.includes(box)) return add(dice.filter((face) => face === UPPER.indexOf(box) + 1));
  const [fits, points] = {
    "three-of-a-kind": [/(.)\1\1/.test(text), add(dice)],
    "four-of-a-kind": [/(.)\1\1\1/.test(text), add(dice)],
    "full-house": [faces.length === 2 && /^(.)\1\1(.)\2$|^(.)\3(.)\4\4$/.test(text), 25],
    "small-straight": [/1234|2345|3456/.test(faces), 30],
    "large-straight": [/12345|23456/.test(faces), 40],
    yahtzee: [faces.length === 1, 50],
    chance: [true, add(dice)],
  }[box];
  return fits ? points : 0;
}

export const upperOf = (card) => add(UPPER.map((box) => card[box] ?? 0));

/** What scoring gives, or the rule that forbids it. */
export function modelScore(rule, card, dice, box) {
  if (box in card) return { refused: "one-box" };
  const own = UPPER[dice[0] - 1];
  const special = rule !== "none" && new Set(dice).size === 1 && "yahtzee" in card;
  if (special && rule === "forced") {
    if (!(own in card) && box !== own) return { refused: "joker" };
    if (own in card && UPPER.includes(box) && LOWER.some((lower) => !(lower in card)))
      return { refused: "joker" };
  }
  const asJoker =
    special && own in card
      ? { "full-house": 25, "small-straight": 30, "large-straight": 40 }[box]
      : undefined;
  const points = asJoker ?? modelPoints(box, dice);
  const upper = upperOf(card) < 63 && upperOf({ ...card, [box]: points }) >= 63 ? 35 : 0;
  return {
    points,
    upper,
    extra: special && card.yahtzee === 50 ? 100 : 0,
    asJoker,
    forcedZero: special && rule === "forced" && box !== own && UPPER.includes(box),
  };
}

/** The sum of the dice that the pattern's groups take from the sorted faces. */
const matched = (pattern) => (dice) =>
  add([...(pattern.exec(dice.toSorted().join(""))?.slice(1).join("") ?? "")].map(Number));
const alike = (count) =>
  matched(new RegExp(`.*(${[1, 2, 3, 4, 5, 6].map((face) => `${face}{${count}}`).join("|")})`));
const only = (faces, points) => (dice) => (dice.toSorted().join("") === faces ? points : 0);
const fullHouse = (dice) => (modelPoints("full-house", dice) > 0 ? add(dice) : 0);
const fifty = (dice) => modelPoints("yahtzee", dice);
const UPPER_MODEL = Object.fromEntries(UPPER.map((box) => [box, (dice) => modelPoints(box, dice)]));

export const YATZY_MODEL = {
  ...UPPER_MODEL,
  "one-pair": alike(2),
  "two-pairs": matched(/(.)(\1).?(?!\1)(.)(\3)/),
  "three-of-a-kind": alike(3),
  "four-of-a-kind": alike(4),
  "small-straight": only("12345", 15),
  "large-straight": only("23456", 20),
  "full-house": fullHouse,
  chance: add,
  yatzy: fifty,
};

export const YACHT_MODEL = {
  ...UPPER_MODEL,
  "full-house": fullHouse,
  "four-of-a-kind": alike(4),
  "little-straight": only("12345", 30),
  "big-straight": only("23456", 30),
  choice: add,
  yacht: fifty,
};
