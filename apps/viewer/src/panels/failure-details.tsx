import { spelledOut } from "@dicetrace/engine";
import { differenceAt } from "../model/difference.ts";
import { failuresHere } from "../model/scene.ts";
import { Fields } from "../shell/fields.tsx";
import type { GameProps } from "../shell/props.ts";
import { Changes } from "./changes.tsx";
import { Guards } from "./guards.tsx";
import { Path } from "./path.tsx";
import { Sides } from "./sides.tsx";

/** What led to the failure of the move on show, or else to the first. */
export function FailureDetails(props: GameProps) {
  const { game } = props;
  const [failure] = [...failuresHere(game), ...game.failures];
  if (!failure?.attempt && !failure?.sides) return null;
  const { kind, seq, attempt, before, sides } = failure;
  const { playback } = game;
  const trace = before && attempt && playback.narrator.trace?.(seq, before, attempt);
  const guards = failure.guards ?? trace?.guards;
  const showsGuards = guards && (guards.length > 0 || playback.narrator.chart);
  const legs = playback.narrator.chart && trace?.legs;
  const label =
    attempt && (before ? game.labelOf(seq, attempt.command, before) : spelledOut(attempt.command));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must reach it
    <section class="failure-details card" aria-label="The failing move" tabIndex={0}>
      <h2>
        Move {seq}
        {label && `: ${label}`}
        {attempt && attempt.faces.length > 0 && ` with ${attempt.faces.join(" ")}`}
      </h2>
      {sides && <Sides sides={sides} />}
      {before && kind === "property" && <h3>What the move changed</h3>}
      {before && kind === "property" && <Changes before={before} after={playback.stateBefore(seq + 1)} />}
      {before && <h3>State before</h3>}
      {before && <Fields fields={Object.entries(before)} />}
      {showsGuards && <h3>Guards asked</h3>}
      {showsGuards && <Guards {...props} guards={guards} />}
      {legs && <h3>Path</h3>}
      {legs && <Path {...props} legs={legs} differs={differenceAt(game, seq)?.index} />}
    </section>
  );
}
