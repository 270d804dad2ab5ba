import { isShared, movable, OFF, ROSETTES, type Ur, type UrCommand } from "./rules.ts";

/** Moves the piece whose landing is worth most. Among equals, the leading one goes. */
const preferring =
  (worth: (to: number, game: Ur) => number) =>
  (game: Ur): UrCommand => {
    if (game.thrown === 0) return { type: "Throw" };
    const worthFrom = (from: number) => worth(from + game.thrown, game);
    const from = movable(game).reduce((best, each) => (worthFrom(each) >= worthFrom(best) ? each : best));
    return { type: "Move", from };
  };

export const strategies = {
  /** Always the leading piece. */
  runner: preferring(() => 0),
  /** A capture, else a rosette, else bearing off. */
  hunter: preferring((to, { pieces, turn }) => {
    if (isShared(to) && pieces[1 - turn].includes(to)) return 3;
    return ROSETTES.includes(to) ? 2 : Number(to === OFF);
  }),
};
