import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Marks } from "../model/marks.ts";
import { failureAtEnd } from "../model/scene.ts";
import { MoveRow, ROW_HEIGHT, StopRow } from "./move-row.tsx";
import type { GameProps } from "./props.ts";

const SPARE_ROWS = 2;
/** A list this short is drawn whole, so that the browser's own search finds any move. */
const SHORT_LIST = 120;

/** The moves. Of a long game, only the rows near the window exist. */
export function MoveList({ game, marks }: GameProps & { marks: Marks }) {
  const { moves, setup } = game.playback;
  const count = moves.length;
  const seq = failureAtEnd(game) ? count + 1 : game.cursor.seq;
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
  const isInView = seq > shown.current.top && seq <= shown.current.top + rows;
  const centred = Math.max(0, Math.min(seq - Math.ceil(rows / 2), length - rows));
  const top = hasMoved && !isInView ? centred : shown.current.top;
  shown.current = { seq, rows, top };
  useLayoutEffect(() => {
    if (Math.abs(box.current!.scrollTop / ROW_HEIGHT - top) > 0.5) box.current!.scrollTop = top * ROW_HEIGHT;
  }, [top]);
  const onScroll = () => {
    shown.current.top = Math.round(box.current!.scrollTop / ROW_HEIGHT);
    setScrolled(shown.current.top);
  };

  const first = count <= SHORT_LIST ? 1 : Math.max(1, top + 1 - SPARE_ROWS);
  const last = count <= SHORT_LIST ? count : Math.min(count, top + rows + SPARE_ROWS);
  const letters = setup.players.reduce((most, name) => Math.max(most, name.length), 0);
  return (
    <section class="moves card" aria-label="Moves" ref={box} onScroll={onScroll}>
      {length === 0 && <p class="faint">No moves yet.</p>}
      <ol
        style={{
          height: `${length * ROW_HEIGHT}px`,
          "--row": `${ROW_HEIGHT}px`,
          "--letters": letters,
          "--digits": String(length).length,
        }}
      >
        {Array.from({ length: Math.max(0, last - first + 1) }, (_, offset) => (
          <MoveRow
            key={offset}
            game={game}
            seq={first + offset}
            marks={marks.get(first + offset)}
            current={first + offset === seq}
          />
        ))}
        {unrecorded && <StopRow game={game} current={seq > count} />}
      </ol>
    </section>
  );
}
