import { listed, quote, type Refusal, refusal, suggest } from "@dicetrace/engine";
import { allowedBoxes } from "./card.ts";
import { BOXES, DICE, ROLLS } from "./scoring.ts";
import type { Box, YahtzeeCommand, YahtzeeSetup, YahtzeeState } from "./types.ts";

const PLACES = [...Array(DICE).keys()];

export const REROLLS = Array.from({ length: 2 ** DICE - 1 }, (_, index) =>
  PLACES.filter((place) => ((index + 1) >> place) & 1),
);

export function allowedCommands(state: YahtzeeState, setup: YahtzeeSetup): YahtzeeCommand[] {
  if (state.rollsLeft === ROLLS) return [{ type: "Roll" }];
  return [
    ...allowedBoxes(state, setup).map((box) => ({ type: "Score" as const, box })),
    ...(state.rollsLeft > 0 ? REROLLS : []).map((places) => ({
      type: "Reroll" as const,
      places: [...places],
    })),
  ];
}

/** Keeps the leftmost dice that show these faces, and rolls the rest. */
export function keeping(
  dice: readonly number[],
  faces: readonly number[],
): YahtzeeCommand & { type: "Reroll" } {
  const wanted = [...faces];
  const isKept = (place: number) =>
    wanted.includes(dice[place]!) && wanted.splice(wanted.indexOf(dice[place]!), 1);
  return { type: "Reroll", places: PLACES.filter((place) => !isKept(place)) };
}

export const keptFaces = (dice: readonly number[], places: readonly number[]): number[] =>
  dice.filter((_, place) => !places.includes(place)).sort((a, b) => a - b);

/** A command as it is typed: `roll`, `keep 5 5` or `score full-house`. */
export function written(command: YahtzeeCommand, dice: readonly number[]): string {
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
};

const squeezed = (text: string) => text.toLowerCase().replace(/[\s_.-]/g, "");

function readBox(text: string): YahtzeeCommand | Refusal {
  const given = squeezed(text);
  if (given === "") return refusal("one-box", "name the box, as in: score full-house");
  const upper = /^[1-6]s?$/.test(given) ? BOXES[Number.parseInt(given, 10) - 1] : undefined;
  const fits = (box: Box) =>
    [box, ...(SHORT_FORMS[box] ?? [])].some((name) => squeezed(name).startsWith(given));
  const [box, ...others] = upper ? [upper] : BOXES.filter(fits);
  if (!box) return refusal("one-box", `there is no box ${quote(text)}. ${suggest(text, BOXES)}`);
  if (others.length > 0)
    return refusal("one-box", `${quote(text)} could be ${listed([box, ...others], "or")}.`);
  return { type: "Score", box };
}

function readKeep(faces: number[], { dice, rollsLeft }: YahtzeeState): YahtzeeCommand | Refusal {
  const command = keeping(dice, faces);
  // Where no dice may be rolled at all, the machine's refusal says more.
  const mayReroll = rollsLeft > 0 && rollsLeft < ROLLS;
  if (!mayReroll || command.places.length + faces.length === DICE) return command;
  return refusal("rolls", `you cannot keep ${faces.join(" ")}: the dice show ${dice.join(" ")}.`);
}

function readReroll(places: number[]): YahtzeeCommand | Refusal {
  if (places.length === 0) return refusal("rolls", "name the places to roll, from 1 to 5, as in: reroll 1 4");
  return { type: "Reroll", places: places.map((place) => place - 1).sort((a, b) => a - b) };
}

export function parse(line: string, state: YahtzeeState): YahtzeeCommand | Refusal {
  const [, word = "", rest = ""] = /^([a-z]*)\s*(.*)$/is.exec(line.trim()) ?? [];
  const verb = word.toLowerCase();
  const digits = /^[\d\s,]*$/.test(rest) ? [...rest.replace(/\D/g, "")].map(Number) : undefined;
  if (verb === "roll" && rest === "") return { type: "Roll" };
  if (verb === "score") return readBox(rest);
  if (verb === "keep" && digits) return readKeep(digits, state);
  if (verb === "reroll" && digits) return readReroll(digits);
  return refusal(
    "rolls",
    `${quote(line)} is not a command. Type roll, keep 6 6, reroll 1 4 or score full-house.`,
  );
}
