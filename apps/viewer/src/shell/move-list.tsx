import { seatClass } from "@dicetrace/ui";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { OpenGame } from "../model/open-game.ts";
import type { GameProps } from "./props.ts";

const ROW_HEIGHT = 30;
const SPARE_ROWS = 2;
/** A list this short is drawn whole, so that the browser's own search finds any move. */
const SHORT_LIST = 120;
const SHORT_NAME = 10;

function Row({ game, seq, current }: { game: OpenGame; seq: number; current: boolean }) {
  const { playback, cursor, failures, checker, odds, log } = game;
  const move = playback.moves[seq - 1]!;
  const text = useMemo(() => playback.linesOf(move).join(" · "), [playback, move]);
  const first = move.events[0]!;
  const seat = "player" in first && typeof first.player === "number" ? first.player : undefined;
  // A long name is cut before the rest of its line is.
  const player = playback.setup.players[seat ?? 0] ?? "";
  const name = text.startsWith(player) ? player : "";
  const remark = odds?.marks.find((mark) => mark.seq === seq)?.text;
  const fails = failures.some((failure) => failure.seq === seq);
  return (
    <li
      style={{ top: `${(seq - 1) * ROW_HEIGHT}px` }}
      class={seat === undefined ? undefined : seatClass(seat)}
    >
      <button
        type="button"
        class={fails || seq > checker.agreeing ? "faulty" : undefined}
        aria-current={current}
        tabIndex={current || (seq === 1 && cursor.step === 0) ? 0 : -1}
        title={remark ? `${text}\n${remark}` : text}
        onClick={() => cursor.seekMove(seq)}
      >
        <span class="seq">{seq}</span>
        <span class="line">
          <bdi class={name.length > SHORT_NAME ? "long" : undefined}>{name}</bdi>
          <span>{text.slice(name.length)}</span>
        </span>
        {remark && <span class="tag">!</span>}
        {seq === log.changedAt && <span class="tag">first change</span>}
        {fails && <span class="tag bad">fault</span>}
      </button>
    </li>
  );
}

/** The moves. Of a long game, only the rows near the window exist. */
export function MoveList({ game }: GameProps) {
  const { seq } = game.cursor;
  const count = game.playback.moves.length;
  const unrecorded = game.failures.find((failure) => failure.seq > count);
  const length = count + (unrecorded ? 1 : 0);

  const box = useRef<HTMLElement>(null);
  const [rows, setRows] = useState(4);
  useLayoutEffect(() => {
    const measure = () => setRows(Math.max(1, Math.floor((box.current?.clientHeight ?? 0) / ROW_HEIGHT)));
    const observer = new ResizeObserver(measure);
    observer.observe(box.current!);
    measure();
    return () => observer.disconnect();
  }, []);

  // After a seek the window is worked out here, not read back from a scroll event, so that one drawing is enough.
  const shown = useRef({ seq: -1, rows, top: 0 });
  const [, setScrolled] = useState(0);
  const hasMoved = shown.current.seq !== seq || shown.current.rows !== rows;
  const isInView = seq > shown.current.top && seq <= shown.current.top + rows - (unrecorded ? 1 : 0);
  const centred = Math.max(0, Math.min(seq - Math.ceil(rows / 2), length - rows));
  const top = hasMoved && !isInView ? centred : shown.current.top;
  shown.current = { seq, rows, top };
  useLayoutEffect(() => {
    if (Math.abs(box.current!.scrollTop / ROW_HEIGHT - top) >= 1) box.current!.scrollTop = top * ROW_HEIGHT;
  }, [top]);
  const onScroll = () => {
    shown.current.top = Math.round(box.current!.scrollTop / ROW_HEIGHT);
    setScrolled(shown.current.top);
  };

  const first = count <= SHORT_LIST ? 1 : Math.max(1, top + 1 - SPARE_ROWS);
  const last = count <= SHORT_LIST ? count : Math.min(count, top + rows + SPARE_ROWS);
  return (
    <section class="moves card" aria-label="Moves" ref={box} onScroll={onScroll}>
      {length === 0 && <p class="faint">No moves yet.</p>}
      <ol style={{ height: `${length * ROW_HEIGHT}px`, "--row": `${ROW_HEIGHT}px` }}>
        {Array.from({ length: Math.max(0, last - first + 1) }, (_, offset) => (
          <Row key={offset} game={game} seq={first + offset} current={first + offset === seq} />
        ))}
        {unrecorded && (
          <li style={{ top: `${count * ROW_HEIGHT}px` }}>
            <button type="button" class="faulty" onClick={() => game.cursor.seek(Infinity)}>
              <span class="seq">{count + 1}</span>
              <span class="line">The game stops here</span>
              <span class="tag bad">fault</span>
            </button>
          </li>
        )}
      </ol>
    </section>
  );
}
