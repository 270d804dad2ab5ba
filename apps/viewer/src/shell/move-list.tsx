import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Recording } from "../model/recording.ts";
import type { Viewer } from "../model/viewer.ts";
import { seatClass } from "./token.tsx";

const ROW_HEIGHT = 30;
const VISIBLE_ROWS = 8;
const SPARE_ROWS = 6;
/** A list this short is drawn whole, so that the browser's own search finds any move. */
const SHORT_LIST = 120;

function Row({
  viewer,
  recording,
  seq,
  current,
}: {
  viewer: Viewer;
  recording: Recording;
  seq: number;
  current: boolean;
}) {
  const move = recording.moves[seq - 1]!;
  const text = useMemo(() => recording.linesOf(move).join(" · "), [recording, move]);
  const first = move.events[0]!;
  const seat = "player" in first && typeof first.player === "number" ? first.player : undefined;
  // A long name gives way before the squares do.
  const name = [recording.setup.players[seat ?? 0] ?? ""].find((each) => text.startsWith(each)) ?? "";
  const remark = recording.odds?.marks.find((mark) => mark.seq === seq)?.text;
  const faulty = seq >= (recording.fault?.seq ?? Infinity);
  return (
    <li
      style={{ top: `${(seq - 1) * ROW_HEIGHT}px` }}
      class={seat === undefined ? undefined : seatClass(seat)}
    >
      <button
        type="button"
        class={faulty ? "faulty" : undefined}
        aria-current={current}
        tabIndex={current || (seq === 1 && recording.step === 0) ? 0 : -1}
        title={remark ? `${text}\n${remark}` : text}
        onClick={() => viewer.seekMove(seq)}
      >
        <span class="seq">{seq}</span>
        <span class="line">
          <bdi>{name}</bdi>
          <span>{text.slice(name.length)}</span>
        </span>
        {remark && <span class="tag">!</span>}
        {seq === recording.fault?.seq && <span class="tag">fault</span>}
      </button>
    </li>
  );
}

/** The moves. Of a long game, only the rows near the window exist. */
export function MoveList({ viewer, recording, seq }: { viewer: Viewer; recording: Recording; seq: number }) {
  const box = useRef<HTMLElement>(null);
  const [scrolled, setScrolled] = useState({ seq, top: Math.max(0, seq - VISIBLE_ROWS / 2) });
  const count = recording.moves.length;
  // After a seek the window is worked out here, not read back from a scroll event, so that one drawing is enough.
  const inView = seq > scrolled.top + 1 && seq < scrolled.top + VISIBLE_ROWS;
  const top =
    scrolled.seq === seq || inView
      ? scrolled.top
      : Math.max(0, Math.min(seq - VISIBLE_ROWS / 2, count - VISIBLE_ROWS));
  useLayoutEffect(() => {
    if (Math.abs(box.current!.scrollTop / ROW_HEIGHT - top) >= 1) box.current!.scrollTop = top * ROW_HEIGHT;
  }, [top]);

  const first = count <= SHORT_LIST ? 1 : Math.max(1, top + 1 - SPARE_ROWS);
  const last = count <= SHORT_LIST ? count : Math.min(count, top + VISIBLE_ROWS + SPARE_ROWS);
  return (
    <section
      class="moves card"
      aria-label="Moves"
      ref={box}
      style={{ height: `${VISIBLE_ROWS * ROW_HEIGHT + 2}px` }}
      onScroll={(event) => setScrolled({ seq, top: Math.round(event.currentTarget.scrollTop / ROW_HEIGHT) })}
    >
      {count === 0 && <p class="faint">No moves yet.</p>}
      <ol style={{ height: `${count * ROW_HEIGHT}px`, "--row": `${ROW_HEIGHT}px` }}>
        {Array.from({ length: Math.max(0, last - first + 1) }, (_, offset) => (
          <Row
            key={offset}
            viewer={viewer}
            recording={recording}
            seq={first + offset}
            current={first + offset === seq}
          />
        ))}
      </ol>
    </section>
  );
}
