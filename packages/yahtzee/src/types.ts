import type { CommonEvent, PlayedMove, Setup, State } from "@dicetrace/engine";

export type UpperBox = "ones" | "twos" | "threes" | "fours" | "fives" | "sixes";
type SharedBox = UpperBox | "four-of-a-kind" | "full-house";
type Straight = "small-straight" | "large-straight";

export type YahtzeeBox = SharedBox | Straight | "three-of-a-kind" | "yahtzee" | "chance";
export type YatzyBox = Exclude<YahtzeeBox, "yahtzee"> | "one-pair" | "two-pairs" | "yatzy";
export type YachtBox = SharedBox | "little-straight" | "big-straight" | "choice" | "yacht";

/** A box of any of the three games. The code that they share uses this, and only their public types are narrower. */
export type Box = YahtzeeBox | YatzyBox | YachtBox;

/** The points in each filled box. An open box is absent. */
export type Card<B extends Box = Box> = Partial<Record<B, number>>;

/** A bonus that a game lacks stays 0. */
export type Bonuses = { upper: number; yahtzee: number };

export type JokerRule = "none" | "forced" | "free";

export type CardSetup = { players: string[]; rules: { joker?: JokerRule } };

export interface CardState<B extends Box = Box> extends State {
  /** Five faces, or none before the turn's first roll. */
  dice: number[];
  rollsLeft: number;
  cards: Card<B>[];
  bonuses: Bonuses[];
}

export type CardCommand<B extends Box = Box> =
  { type: "Roll" } | { type: "Reroll"; places: number[] } | { type: "Score"; box: B };

export type ScoringEvent<B extends Box = Box> =
  | { type: "Scored"; player: number; box: B; points: number; rule?: string }
  | { type: "BonusEarned"; player: number; kind: keyof Bonuses; points: number; rule?: string };

export type CardEvent<B extends Box = Box> = CommonEvent | ScoringEvent<B>;

export type CardMove = PlayedMove<CardState, CardCommand, CardEvent, CardSetup>;

export interface YahtzeeSetup extends Setup {
  rules: { joker: JokerRule };
}

// The states are interfaces, so that the compiler names them in a user's declarations.
export interface YahtzeeState extends CardState<YahtzeeBox> {}
export type YahtzeeCommand = CardCommand<YahtzeeBox>;
export type YahtzeeEvent = CardEvent<YahtzeeBox>;

export interface YatzyState extends CardState<YatzyBox> {}
export type YatzyCommand = CardCommand<YatzyBox>;
export type YatzyEvent = CardEvent<YatzyBox>;

export interface YachtState extends CardState<YachtBox> {}
export type YachtCommand = CardCommand<YachtBox>;
export type YachtEvent = CardEvent<YachtBox>;
