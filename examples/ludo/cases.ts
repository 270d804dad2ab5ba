import { blockBetween, COLUMN, destination, HOME, opponentsAt, YARD } from "./board.ts";
import { rulebook } from "./rules.ts";

export const cases = rulebook.defineCases({
  enter: {
    sentence: "A token leaves its yard.",
    shows: ({ events }) => events.some((event) => event.type === "Moved" && event.from === YARD),
  },
  capture: {
    sentence: "A token sends an opponent's back to its yard.",
    shows: ({ events }) => events.some((event) => event.type === "Captured"),
  },
  "double-capture": {
    sentence: "A token captures two at once.",
    needs: { blocks: false },
    shows: ({ events }) => events.filter((event) => event.type === "Captured").length > 1,
  },
  "safe-square": {
    sentence: "A token lands on an opponent's, which is safe there.",
    shows: ({ events, after, before, setup }) =>
      events.some(
        (event) =>
          event.type === "Moved" &&
          opponentsAt({ ...after, player: before.player }, setup, event.to).length > 0,
      ),
  },
  blocked: {
    sentence: "A block keeps a token on the track from moving.",
    shows: ({ command, faces, events, before, setup }) =>
      command.type === "Roll" &&
      setup.rules.blocks &&
      !events.some((event) => event.type === "Forfeited") &&
      before.tokens[before.player].some(
        (from) => from !== YARD && blockBetween(before, setup, from, destination(from, faces[0])),
      ),
  },
  "third-six": {
    sentence: "A third six in a row ends the turn.",
    shows: ({ events }) => events.some((event) => event.type === "Forfeited"),
  },
  overshoot: {
    sentence: "A roll is too high for a token in its home column.",
    shows: ({ command, faces, events, before, setup }) =>
      command.type === "Roll" &&
      setup.rules.finish === "exact" &&
      !events.some((event) => event.type === "Forfeited") &&
      before.tokens[before.player].some((from) => from >= COLUMN && from < HOME && from + faces[0] > HOME),
  },
  home: {
    sentence: "A token reaches home.",
    shows: ({ events }) => events.some((event) => event.type === "Moved" && event.to === HOME),
  },
  win: {
    sentence: "A player's last token reaches home.",
    shows: ({ after }) => after.over,
  },
});
