// The usual ways in which programs read a board.
import type { Enters } from "@dicetrace/parts";

/** A way to feed a program. */
export interface Feed {
  /** The template with `JUMPS` in place of the jumps. */
  frame: string;
  jumps: string;
  /** Its lists are in the rarer order, which a program that ignores one kind of jump would seem to read too. */
  isSwapped?: boolean;
  enters: Enters;
}

type Lists = Pick<Feed, "jumps" | "isSwapped">;

export const templateOf = ({ frame, jumps }: Feed): string => (jumps ? frame.replace("JUMPS", jumps) : frame);

export const linesAboveJumps = ({ frame }: Feed): number => frame.split("JUMPS")[0]!.split("\n").length;

/** One layout, with each way of pressing Enter. */
export const feedsOf = (frame: string, jumps = ""): Feed[] =>
  (["many", "none", "endless"] as const).map((enters) => ({ frame, jumps, enters }));

function counted(between: string, isSwapped: boolean): Lists {
  const list = (kind: string) =>
    between === " " ? `{${kind}s}\n` : `{${kind}Count}\n{#${kind}s}{from}${between}{to}\n{/${kind}s}`;
  return { jumps: isSwapped ? list("ladder") + list("snake") : list("snake") + list("ladder"), isSwapped };
}

/** "Add a ladder? y/n", as `play --wizard` asks. */
function asked(yes: string, no: string, isSwapped = false): Lists {
  const list = (kind: string) => `{#${kind}s}${yes}\n{from}\n{to}\n{/${kind}s}${no}\n`;
  return { jumps: isSwapped ? list("snake") + list("ladder") : list("ladder") + list("snake"), isSwapped };
}

const USUAL = "JUMPS{players}\n";
const WIZARD = "{size}\n{playerCount}\nJUMPS";

const each = (frames: string[], lists: Lists[]): Feed[] =>
  lists.flatMap((some) => frames.map((frame) => ({ ...some, frame, enters: "many" })));

/** The likeliest first. `isBuiltIn`: the program may have the board already, and read only the players, or nothing. */
export function usualFeeds(size: number, isBuiltIn: boolean): Feed[] {
  const [usualLists, ...otherLists] = [" ", ",", "\n"].flatMap((between) => [
    counted(between, false),
    counted(between, true),
  ]);
  const sides = [Math.sqrt(size)].filter(Number.isInteger);
  const grids = sides.flatMap((side) => [`${side}`, `${side} ${side}`, `${side}\n${side}`]);
  const below = (top: string) => `${top}\n${USUAL}`;
  // The 1 is a choice from a menu, or a count of dice. A size as a number is for a program that takes no other.
  const likelyFrames = [below("{size}"), `${USUAL}{size}\n`, below("1"), below("1\n{size}")];
  const rareFrames = [
    ...[...grids, `${size}`, "{size}\n1"].map(below),
    ...[`${below("1")}{size}\n`, "JUMPS{size}\n{players}\n", "{players}\nJUMPS", "{size}\n{players}\nJUMPS"],
  ];
  const otherWizards = [`1\n${WIZARD}`, ...sides.map((side) => WIZARD.replace("{size}", `${side}`))];

  const likely = [
    ...each(isBuiltIn ? ["{players}\n", ""] : [], [{ jumps: "" }]),
    ...each(likelyFrames, [usualLists!]),
    ...each([WIZARD], [asked("y", "n")]),
    ...each([USUAL], otherLists),
  ];
  return [
    ...feedsOf(USUAL, usualLists!.jumps),
    ...likely,
    ...likely.map((feed): Feed => ({ ...feed, enters: "endless" })),
    ...each(likelyFrames, otherLists),
    ...each(rareFrames, [usualLists!]),
    ...each([...otherWizards, WIZARD.replace("Count", "s")], [asked("y", "n")]),
    ...each([WIZARD], [asked("yes", "no"), asked("y", "n", true)]),
    ...each(rareFrames, otherLists),
  ];
}
