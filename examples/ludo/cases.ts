import { HOME, YARD } from "./board.ts";
import { type LudoEvent, rulebook } from "./rules.ts";

const has =
  (type: LudoEvent["type"], least = 1) =>
  ({ events }: { events: { type: string }[] }) =>
    events.filter((event) => event.type === type).length >= least;

export const cases = rulebook.defineCases({
  enter: {
    sentence: "A token leaves its yard.",
    shows: ({ events }) => events.some((event) => event.type === "Moved" && event.from === YARD),
  },
  capture: { sentence: "A token sends an opponent's back to its yard.", shows: has("Captured") },
  "double-capture": {
    sentence: "A token captures two at once.",
    needs: { blocks: false },
    shows: has("Captured", 2),
  },
  "safe-square": { sentence: "A token lands on an opponent's, which is safe there.", shows: has("Spared") },
  blocked: { sentence: "A block keeps a token from moving.", shows: has("Blocked") },
  "third-six": { sentence: "A third six in a row ends the turn.", shows: has("Forfeited") },
  overshoot: { sentence: "A roll is too high for a token in its home column.", shows: has("Overshot") },
  home: {
    sentence: "A token reaches home.",
    shows: ({ events }) => events.some((event) => event.type === "Moved" && event.to === HOME),
  },
  win: { sentence: "A player's last token reaches home.", shows: ({ after }) => after.over },
});
