import type { Scene } from "../games/view.ts";
import { DiceRow } from "./die.tsx";
import { Players } from "./players.tsx";

/** Shows a game that has no view of its own, from data alone. */
export function GeneralStage({ recording, setup, state, move }: Scene) {
  const { player: _player, over: _over, winners: _winners, ...own } = state;
  const fields: [string, unknown][] = recording.checkable
    ? Object.entries(own)
    : (move?.events ?? []).map(({ type, ...rest }) => [type, rest]);
  return (
    <div class="general card">
      <div class="stage-bar">
        <Players
          names={setup.players.slice(0, 100)}
          state={recording.checkable ? state : { ...state, player: -1 }}
        />
        <DiceRow faces={move?.faces ?? []} />
      </div>
      <h2>{recording.checkable ? "State" : "Raw events of this move"}</h2>
      <dl>
        {fields.map(([name, value], index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{JSON.stringify(value)?.replaceAll(",", ", ")}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
