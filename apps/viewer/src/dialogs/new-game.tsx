import { checkWinnable, freshSeed, messageOf, resolveSetup, typedPlayers } from "@dicetrace/engine";
import { headerFor } from "@dicetrace/log";
import { useState } from "preact/hooks";
import { VIEWS, viewOf } from "../games/index.ts";
import type { Viewer } from "../model/viewer.ts";
import { HouseRuleFields, rulesIn } from "./house-rule-fields.tsx";

export function NewGame({ viewer }: { viewer: Viewer }) {
  const [view, setView] = useState(viewer.current?.view ?? VIEWS[0]!);
  const [seed] = useState(freshSeed);
  const [remarks, setRemarks] = useState<{ problem?: string; warnings?: string[] }>({});

  /** Reads the form, and shows what is wrong with it. */
  const read = (form: HTMLFormElement) => {
    const fields = new FormData(form);
    const { game, readSetup } = viewOf(fields.get("game"))!;
    const players = String(fields.get("players")).trim();
    try {
      const common = { ...(players && { players: typedPlayers(players) }), rules: rulesIn(fields, game) };
      const setup = resolveSetup(game, readSetup?.({ common, fields, seed }) ?? common, seed);
      setRemarks({ warnings: checkWinnable(game, setup) });
      return headerFor(game, setup, seed);
    } catch (error) {
      setRemarks({ problem: messageOf(error) });
      return undefined;
    }
  };
  const start = (event: SubmitEvent) => {
    event.preventDefault();
    const header = read(event.currentTarget as HTMLFormElement);
    if (header)
      viewer.start(`Saved game ${viewer.recordings.filter(({ saveKey }) => saveKey).length + 1}`, {
        header,
        moves: [],
      });
  };

  return (
    <form onSubmit={start} onInput={(event) => read(event.currentTarget)}>
      <div class="row">
        <label class="field grow">
          Game
          <select
            name="game"
            value={view.game.id}
            onInput={(event) => setView(viewOf(event.currentTarget.value)!)}
          >
            {VIEWS.map(({ game }) => (
              <option key={game.id} value={game.id}>
                {game.title}
              </option>
            ))}
          </select>
        </label>
        <label class="field grow">
          Players
          <input name="players" placeholder="Ann, Bo — or a count (2)" autocomplete="off" />
        </label>
      </div>
      {view.SetupFields && <view.SetupFields />}
      <div role="alert">
        {remarks.problem && <p class="problem">{remarks.problem}</p>}
        {remarks.warnings?.map((warning) => (
          <p key={warning} class="notice">
            Warning: {warning}
          </p>
        ))}
      </div>
      <fieldset>
        <legend>House rules</legend>
        <HouseRuleFields game={view.game} />
      </fieldset>
      <button type="submit" class="primary">
        Start
      </button>
    </form>
  );
}
