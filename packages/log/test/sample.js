import { writeLog } from "../src/index.ts";

export const header = {
  format: "dicetrace",
  version: 1,
  game: "any",
  rulesVersion: 1,
  seed: 7,
  setup: { players: ["Zoë", "李"], rules: {} },
};

export const moveAt = (seq) => ({
  seq,
  command: { type: "Roll" },
  faces: [(seq % 6) + 1],
  events: [{ type: "Said", player: seq % 2, words: "é🎲", rule: "talk" }],
});

export const moves = [1, 2, 3, 4].map(moveAt);
export const text = writeLog({ header, moves });
export const lines = text.trimEnd().split("\n");
export const unsealed = text.replaceAll(/,"sum":"\w+"/g, "");
