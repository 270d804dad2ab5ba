import type { State } from "@dicetrace/engine";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PlayerName } from "./token.tsx";

/** More players than this may have to be scrolled through, which keys must be able to do. */
const ALWAYS_IN_VIEW = 4;

interface Props {
  names: readonly string[];
  state: State;
  /** A figure beside each name. */
  figures?: readonly number[];
}

export function Players({ names, state, figures }: Props) {
  const list = useRef<HTMLUListElement>(null);
  const inPlay = state.over ? state.winners[0] : state.player;
  // Not scrollIntoView, which would move the page too.
  useLayoutEffect(() => {
    const item = list.current!.children[inPlay ?? 0] as HTMLElement | undefined;
    if (item) list.current!.scrollTop = item.offsetTop + item.offsetHeight - list.current!.clientHeight;
  }, [inPlay]);
  return (
    <ul
      ref={list}
      class="players"
      aria-label="Players"
      tabIndex={names.length > ALWAYS_IN_VIEW ? 0 : undefined}
    >
      {names.map((name, seat) => (
        <li key={seat} aria-current={!state.over && seat === state.player}>
          <PlayerName seat={seat} name={name} />
          {figures && <b>{figures[seat]}</b>}
          {state.winners.includes(seat) && <span class="tag">won</span>}
        </li>
      ))}
    </ul>
  );
}
