import type { SetupField } from "@dicetrace/parts";
import { BOARD_NAMES } from "./built-in-boards.ts";

export const FIELDS: readonly SetupField[] = [
  {
    name: "board",
    value: "name|file",
    about: "classic, small, random or a file",
    choices: BOARD_NAMES,
    file: true,
    typedFile: {
      label: "Your own snakes and ladders",
      example: "Size: 36\nLadder 3 16\nSnake 30 4\n… or drop a file of any form here",
    },
    asked: true,
  },
  { name: "size", value: "n", about: "the number of squares", asked: true },
  { name: "ladders", value: "list", about: "ladders, as 3-16,5-9", repeatable: true, asked: true },
  { name: "snakes", value: "list", about: "snakes, as 30-4", repeatable: true, asked: true },
  { name: "positions", value: "list", about: "where the tokens stand at first, as 98,12" },
];
