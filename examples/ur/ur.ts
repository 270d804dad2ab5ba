// The Royal Game of Ur, as a reducer: race your pieces along the board, and bear them all off first.
import { fromReducer } from "dicetrace";
import { draw } from "./draw.ts";
import { cases, properties } from "./properties.ts";
import { commands, newGame, OFF, reduce, WAITING, winners } from "./rules.ts";
import { strategies } from "./strategies.ts";

export default fromReducer({
  id: "ur",
  title: "The Royal Game of Ur",
  players: { min: 2, max: 2 },
  houseRules: { pieces: { values: [7, 1, 2, 3, 4, 5, 6], sentence: "Each player has this many pieces." } },

  initial: ({ rules }) => newGame(rules.pieces),
  commands,
  reduce,
  player: (game) => game.turn,
  winners,

  // A player's score is how many pieces they have borne off.
  scores: ({ pieces }) => pieces.map((places) => places.filter((place) => place === OFF).length),
  label(command, { thrown }) {
    if (command.type === "Throw") return "Throw";
    const to = command.from + thrown;
    if (to === OFF) return `Bear off from ${command.from}`;
    return command.from === WAITING ? `Enter on ${to}` : `Move ${command.from} to ${to}`;
  },
  strategies,
  draw,
  properties,
  cases,
});
