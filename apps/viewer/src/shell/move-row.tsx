import { DiceRow, PlayerName, seatClass } from "@dicetrace/ui";
import { useMemo } from "preact/hooks";
import { gistOf } from "../model/gist.ts";
import type { PlacedMark } from "../model/marks.ts";
import type { OpenGame } from "../model/open-game.ts";
import { Chips } from "./marks.tsx";
import { Sentence } from "./sentence.tsx";

export const ROW_HEIGHT = 30;
const MOST_DICE = 6;
const NO_MARKS: readonly PlacedMark[] = [];

interface Props {
  game: OpenGame;
  current: boolean;
}

const placeOf = (seq: number) => ({ top: `${(seq - 1) * ROW_HEIGHT}px` });

/** A move in short. Its whole sentence is its name for a screen reader, and its tooltip. */
export function MoveRow({
  game,
  seq,
  marks = NO_MARKS,
  current,
}: Props & { seq: number; marks?: readonly PlacedMark[] }) {
  const { playback, cursor, checker, failures } = game;
  const { moves, setup } = playback;
  const move = moves[seq - 1]!;
  const seat = playback.moverOf(seq);
  const sentence = useMemo(() => playback.linesOf(move).join(" · "), [playback, move]);
  const cells = useMemo(() => {
    const { dice, text } = gistOf(game, move);
    return (
      <span class="cells" aria-hidden="true">
        <span class="seq">{seq}</span>
        <PlayerName seat={seat} name={setup.players[seat]} />
        <DiceRow faces={dice} most={MOST_DICE} />
        <span class="gist">
          <Sentence text={text} players={setup.players} />
        </span>
        <Chips marks={marks} />
      </span>
    );
  }, [game, move, marks]);
  // The end of a log that was cut short shows its fault, and not its last move.
  const isLastBeforeFault = seq === moves.length && failures.some((failure) => failure.seq > seq);
  const isFaulty = seq > checker.agreeing || marks.some(({ kind }) => kind === "fault");
  return (
    <li style={placeOf(seq)} class={seatClass(seat)}>
      <button
        type="button"
        class={isFaulty ? "faulty" : undefined}
        aria-current={current}
        title={[sentence, ...marks.map(({ label, remark }) => (remark ? `${label}: ${remark}` : label))].join(
          "\n",
        )}
        tabIndex={current || (seq === 1 && cursor.step === 0) ? 0 : -1}
        onClick={() => (isLastBeforeFault ? cursor.seek(playback.tellingStep(seq)) : cursor.seekMove(seq))}
      >
        <span class="unseen">{[`${seq} ${sentence}`, ...marks.map(({ label }) => label)].join(" · ")}</span>
        {cells}
      </button>
    </li>
  );
}

/** The move at which a failure has cut the log short. */
export function StopRow({ game: { playback, cursor }, current }: Props) {
  const seq = playback.moves.length + 1;
  return (
    <li style={placeOf(seq)}>
      <button type="button" class="faulty" aria-current={current} onClick={() => cursor.seek(Infinity)}>
        <span class="seq">{seq}</span>
        <span class="gist">The game stops here</span>
        <Chips marks={[{ kind: "fault", label: "fault", step: playback.timeline.steps }]} />
      </button>
    </li>
  );
}
