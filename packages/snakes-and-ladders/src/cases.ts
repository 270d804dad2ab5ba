import type { EdgeCase } from "@dicetrace/engine";
import { isJump } from "./events.ts";
import type { SnakesCommand, SnakesEvent, SnakesMove, SnakesSetup, SnakesState } from "./types.ts";

type Type = SnakesEvent["type"];

const has = (type: Type) => (move: SnakesMove) => move.events.some((event) => event.type === type);

const inARow = (first: Type, second: Type) => (move: SnakesMove) =>
  move.events.some((event, index) => event.type === first && move.events[index + 1]?.type === second);

const staysBy = (rule: string) => (move: SnakesMove) =>
  move.events.some((event) => event.type === "Stayed" && event.rule === rule);

function sharesSquare(move: SnakesMove): boolean {
  const { player, positions } = move.before;
  const rest = move.after.positions[player];
  const onAnother = positions.some((square, seat) => seat !== player && square === rest);
  return onAnother && rest !== move.setup.rules.start && has("Moved")(move);
}

export const CASES: Record<string, EdgeCase<SnakesState, SnakesCommand, SnakesEvent, SnakesSetup>> = {
  ladder: { sentence: "A token climbs a ladder.", shows: has("Climbed") },
  snake: { sentence: "A token slides down a snake.", shows: has("Bitten") },
  chain: {
    sentence: "One roll takes two or more jumps.",
    shows: ({ events }) => events.filter(isJump).length > 1,
  },
  "ladder-then-snake": { sentence: "A ladder ends on a snake's head.", shows: inARow("Climbed", "Bitten") },
  "snake-then-ladder": { sentence: "A snake ends on a ladder's foot.", shows: inARow("Bitten", "Climbed") },
  overshoot: {
    sentence: "A roll is too big for an exact finish, so the token stays.",
    shows: staysBy("exact-finish"),
  },
  "shared-square": {
    sentence: "A token comes to rest on another, off the start square.",
    shows: sharesSquare,
  },
  win: { sentence: "The game is won.", shows: has("Won") },
  "win-by-ladder": {
    sentence: "A ladder to the last square ends the game.",
    shows: (move) => has("Won")(move) && has("Climbed")(move),
  },
  bounce: {
    sentence: "A token counts back from the last square.",
    needs: { finish: "bounce" },
    shows: has("Bounced"),
  },
  "bounce-onto-snake": {
    sentence: "A token counts back onto a snake's head.",
    needs: { finish: "bounce" },
    shows: inARow("Bounced", "Bitten"),
  },
  capture: {
    sentence: "A token sends another to the start.",
    needs: { capture: true },
    shows: has("Captured"),
  },
  "third-six": {
    sentence: "A third six cancels the turn.",
    needs: { six: "third-cancels" },
    shows: has("Cancelled"),
  },
  "held-at-start": {
    sentence: "A roll does not let a token leave the start square.",
    needs: { entry: [6] },
    shows: staysBy("entry"),
  },
};
