// What `find` and `check` share.
import { isatty } from "node:tty";
import type { WithProgress } from "@dicetrace/testkit";
import { Option } from "commander";
import { numberIn } from "./flags.ts";
import { keepHeapSmall } from "./heap.ts";
import { withProgress } from "./output.ts";

export interface SearchFlags {
  exhaustive?: boolean;
  maxStates?: number;
  maxMoves?: number;
}

export const searchFlags = (): Option[] => [
  new Option("--exhaustive", "try every game of the one setup, and generate none"),
  new Option(
    "--max-states <n>",
    "the search's bound (default: 2,000,000 with --exhaustive, else what takes a few seconds)",
  ).argParser(numberIn("--max-states", 1)),
  new Option("--max-moves <n>", "the longest game to generate (default: 600)").argParser(
    numberIn("--max-moves", 1),
  ),
];

export function searchOptions(flags: SearchFlags): SearchFlags & { withProgress?: WithProgress } {
  const { exhaustive, maxStates, maxMoves } = flags;
  const isLong = exhaustive || maxStates !== undefined;
  if (isLong) keepHeapSmall();
  // Away from a terminal, only a search that was asked to be long tells how far it is.
  return { exhaustive, maxStates, maxMoves, withProgress: isLong || isatty(2) ? withProgress : undefined };
}
