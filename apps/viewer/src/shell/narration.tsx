import { changedRules, grouped, listed } from "@dicetrace/engine";
import type { Scene } from "../games/view.ts";

function sentenceOf({ recording, step, setup }: Scene): string {
  const event = recording.timeline.eventAt(step);
  if (event) return recording.narrator.sentence(event, step);
  return `The game begins, with ${setup.players.length > 4 ? `${setup.players.length} players` : listed(setup.players)}`;
}

export function Narration({ scene }: { scene: Scene }) {
  const { recording, move, step, setup } = scene;
  // A seek by move lands on "Bo is next", which alone says little.
  const passesTurn = recording.timeline.eventAt(step)?.type === "TurnPassed";
  const rules = recording.view ? changedRules(recording.view.game, setup) : [];
  return (
    <div class="narration">
      <p class="context faint">{move && passesTurn && recording.linesOf(move).join(" · ")}</p>
      <p class="sentence" role="status">
        {sentenceOf(scene)}
      </p>
      <p class="faint">
        Move {grouped(move?.seq ?? 0)} of {grouped(recording.moves.length)} · step {grouped(step)} of{" "}
        {grouped(recording.timeline.steps)}
        {rules.length > 0 && ` · ${rules.join(", ")}`}
      </p>
    </div>
  );
}
