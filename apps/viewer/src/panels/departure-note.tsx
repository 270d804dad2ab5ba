import type { OpenGame } from "../model/open-game.ts";

/** The machine is asked again about a move. Where the log has left the rules, its answer is not what happened. */
export function DepartureNote({ game: { checker }, seq }: { game: OpenGame; seq: number }) {
  const { departure = Infinity } = checker;
  if (seq < departure) return null;
  return (
    <p class="notice">
      {seq === departure
        ? "The log does not agree with the rules here."
        : `The log left the rules at move ${departure}.`}{" "}
      This is how the rules decide move {seq} now, {seq === departure ? "not" : "which may not be"} the path
      that it took.
    </p>
  );
}
