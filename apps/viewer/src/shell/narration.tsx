import { grouped, listed } from "@dicetrace/engine";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PlacedFailure } from "../model/checker.ts";
import { failureAtEnd, failuresHere } from "../model/scene.ts";
import type { GameProps } from "./props.ts";
import { Sentence } from "./sentence.tsx";

const MOST_NAMES_LISTED = 4;

/** The ways to make the words fit their room, each tried in turn. After the last, they scroll. */
const FITS = ["whole", "short-names", "small"];

function fit(box: HTMLElement): void {
  for (const way of FITS) {
    box.dataset.fit = way;
    if (box.scrollHeight <= box.clientHeight) return;
  }
}

const headlineOf = ({ kind, seq }: PlacedFailure): string =>
  `Move ${grouped(seq)} ${kind === "rule" ? "breaks a rule" : "fails"}`;

export function Narration({ game, scene: { move, step, setup, eventAt } }: GameProps) {
  const { playback } = game;
  const { narrator, timeline, moves } = playback;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => fit(box.current!));

  const event = eventAt(step);
  const missing = failureAtEnd(game);
  const players =
    setup.players.length > MOST_NAMES_LISTED ? `${setup.players.length} players` : listed(setup.players);
  const told = event ? narrator.sentence(event, step) : `The game begins, with ${players}`;
  const sentence = missing ? headlineOf(missing) : told;
  // A seek by move lands on "Bo is next", which alone says little.
  const lines = move && (missing || event?.type === "TurnPassed") && playback.linesOf(move).join(" · ");
  // What a reducer changed tells neither the player nor the command.
  const choice =
    move &&
    event?.type === "Changed" &&
    `${setup.players[move.before.player]}: ${game.labelOf(move.seq, move.command, move.before)}`;
  const context = lines && missing ? `Before it: ${lines}` : lines || choice;
  const place = [
    `${missing ? "After move" : "Move"} ${grouped(move?.seq ?? 0)} of ${grouped(moves.length)}`,
    `step ${grouped(step)} of ${grouped(timeline.steps)}`,
    ...narrator.changedRules,
  ].join(" · ");
  const isFailing = missing || failuresHere(game).some(({ seq }) => seq === move?.seq);
  return (
    <div ref={box} class={isFailing ? "narration failing" : "narration"}>
      {context && (
        <p class="context faint" title={context}>
          <Sentence text={context} players={setup.players} />
        </p>
      )}
      <p class="sentence" role="status" title={sentence}>
        <Sentence text={sentence} players={setup.players} />
      </p>
      <p class="place faint" title={place}>
        {place}
      </p>
    </div>
  );
}
