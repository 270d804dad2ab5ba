import type { State } from "@dicetrace/engine";
import { PlayerName } from "./token.tsx";

interface Props {
  names: readonly string[];
  state: State;
  /** A figure beside each name. */
  figures?: readonly number[];
}

export function Players({ names, state, figures }: Props) {
  return (
    <ul class="players" aria-label="Players">
      {names.map((name, seat) => (
        <li
          key={seat}
          aria-current={!state.over && seat === state.player}
          class={state.winners.includes(seat) ? "winner" : undefined}
        >
          <PlayerName seat={seat} name={name} />
          {figures && <b>{figures[seat]}</b>}
          {state.winners.includes(seat) && <span class="tag">won</span>}
        </li>
      ))}
    </ul>
  );
}
