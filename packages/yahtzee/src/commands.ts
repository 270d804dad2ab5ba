import { listed, quote, type Refusal, refusal, suggest } from "@dicetrace/engine";
import { allowedBoxes } from "./card.ts";
import { DICE, ROLLS, type Sheet, UPPER_BOXES } from "./scoring.ts";
import type { Box, CardCommand, CardSetup, CardState } from "./types.ts";

const PLACES = [0, 1, 2, 3, 4];

/** Every choice of one or more places. */
export const REROLLS = /* @__PURE__ */ Array.from({ length: 31 }, (_, index) =>
  PLACES.filter((place) => ((index + 1) >> place) & 1),
);

export function allowedCommands(sheet: Sheet, state: CardState, setup: CardSetup): CardCommand[] {
  if (state.rollsLeft === ROLLS) return [{ type: "Roll" }];
  return [
    ...allowedBoxes(sheet, state, setup).map((box) => ({ type: "Score" as const, box })),
    ...(state.rollsLeft > 0 ? REROLLS : []).map((places) => ({
      type: "Reroll" as const,
      places: [...places],
    })),
  ];
}

/** Keeps the leftmost dice that show these faces, and rolls the rest. */
export function keeping(dice: readonly number[], faces: readonly number[]): CardCommand & { type: "Reroll" } {
  const wanted = [...faces];
  const isKept = (place: number) =>
    wanted.includes(dice[place]!) && wanted.splice(wanted.indexOf(dice[place]!), 1);
  return { type: "Reroll", places: PLACES.filter((place) => !isKept(place)) };
}

export const keptFaces = (dice: readonly number[], places: readonly number[]): number[] =>
  dice.filter((_, place) => !places.includes(place)).sort((a, b) => a - b);

/** A command as it is typed: `roll`, `keep 5 5` or `score full-house`. */
export function written(command: CardCommand, dice: readonly number[]): string {
  if (command.type === "Reroll") return ["keep", ...keptFaces(dice, command.places)].join(" ");
  return command.type === "Score" ? `score ${command.box}` : "roll";
}

const SHORT_FORMS: Partial<Record<Box, string[]>> = {
  "three-of-a-kind": ["3 of a kind", "3 kind", "three kind", "3oak"],
  "four-of-a-kind": ["4 of a kind", "4 kind", "four kind", "4oak"],
  "full-house": ["fh", "house"],
  "small-straight": ["ss", "sm straight"],
  "large-straight": ["ls", "lg straight"],
  ones: ["aces"],
  "one-pair": ["pair", "1 pair"],
  "two-pairs": ["2 pairs"],
  yatzy: ["yahtzee"],
  "little-straight": ["small straight"],
  "big-straight": ["large straight"],
  choice: ["chance"],
};

const squeezed = (text: string) => text.toLowerCase().replace(/[\s_.-]/g, "");

function readBox({ boxes }: Sheet, text: string): CardCommand | Refusal {
  const given = squeezed(text);
  if (given === "") return refusal("one-box", "name the box, as in: score full-house");
  const upper = /^[1-6]s?$/.test(given) ? UPPER_BOXES[Number.parseInt(given, 10) - 1] : undefined;
  const fits = (box: Box) =>
    [box, ...(SHORT_FORMS[box] ?? [])].some((name) => squeezed(name).startsWith(given));
  const [box, ...others] = upper ? [upper] : boxes.filter(fits);
  if (!box) return refusal("one-box", `there is no box ${quote(text)}. ${suggest(text, boxes)}`);
  if (others.length > 0)
    return refusal("one-box", `${quote(text)} could be ${listed([box, ...others], "or")}.`);
  return { type: "Score", box };
}

function readKeep(faces: number[], { dice, rollsLeft }: CardState): CardCommand | Refusal {
  const command = keeping(dice, faces);
  // Where no dice may be rolled at all, the machine's refusal says more.
  const mayReroll = rollsLeft > 0 && rollsLeft < ROLLS;
  if (!mayReroll || command.places.length + faces.length === DICE) return command;
  return refusal("rolls", `you cannot keep ${faces.join(" ")}: the dice show ${dice.join(" ")}.`);
}

function readReroll(places: number[]): CardCommand | Refusal {
  if (places.length === 0) return refusal("rolls", "name the places to roll, from 1 to 5, as in: reroll 1 4");
  return { type: "Reroll", places: places.map((place) => place - 1).sort((a, b) => a - b) };
}

export function parse(sheet: Sheet, line: string, state: CardState): CardCommand | Refusal {
  const [, word = "", rest = ""] = /^([a-z]*)\s*(.*)$/is.exec(line.trim()) ?? [];
  const verb = word.toLowerCase();
  const digits = /^[\d\s,]*$/.test(rest) ? [...rest.replace(/\D/g, "")].map(Number) : undefined;
  if (verb === "roll" && rest === "") return { type: "Roll" };
  if (verb === "score") return readBox(sheet, rest);
  if (verb === "keep" && digits) return readKeep(digits, state);
  if (verb === "reroll" && digits) return readReroll(digits);
  return refusal(
    "rolls",
    `${quote(line)} is not a command. Type roll, keep 6 6, reroll 1 4 or score full-house.`,
  );
}
