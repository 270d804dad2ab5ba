import { grouped, listed } from "@dicetrace/engine";
import { failuresHere } from "../model/scene.ts";
import type { GameProps } from "./props.ts";

const MOST_NAMES_LISTED = 4;

export function Narration({ game, scene: { move, step, setup, eventAt } }: GameProps) {
  const { playback } = game;
  const { narrator, timeline, moves } = playback;
  const event = eventAt(step);
  const players =
    setup.players.length > MOST_NAMES_LISTED ? `${setup.players.length} players` : listed(setup.players);
  const sentence = event ? narrator.sentence(event, step) : `The game begins, with ${players}`;
  // A seek by move lands on "Bo is next", which alone says little.
  const context = move && event?.type === "TurnPassed" ? playback.linesOf(move).join(" · ") : undefined;
  const place = [
    `Move ${grouped(move?.seq ?? 0)} of ${grouped(moves.length)}`,
    `step ${grouped(step)} of ${grouped(timeline.steps)}`,
    ...narrator.changedRules,
  ].join(" · ");
  const isFailing = failuresHere(game).some(({ seq }) => seq === move?.seq);
  return (
    <div class={isFailing ? "narration failing" : "narration"}>
      {context && (
        <p class="context faint" title={context}>
          {context}
        </p>
      )}
      <p class="sentence" role="status" title={sentence}>
        {sentence}
      </p>
      <p class="place faint" title={place}>
        {place}
      </p>
    </div>
  );
}
