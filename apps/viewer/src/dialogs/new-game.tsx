import {
  checkWinnable,
  freshSeed,
  InputError,
  messageOf,
  quote,
  resolveSetup,
  typedPlayers,
} from "@dicetrace/engine";
import { type Header, headerFor } from "@dicetrace/log";
import { useMemo, useState } from "preact/hooks";
import { bound } from "../forms/bound.ts";
import { HouseRuleFields } from "../forms/house-rule-fields.tsx";
import { Remarks } from "../forms/remarks.tsx";
import { SetupFields } from "../forms/setup-fields.tsx";
import { type Draft, useForm } from "../model/drafts.ts";
import { type KnownGame, knownGame } from "../model/games.ts";
import { pageHost } from "../model/host.ts";
import { fieldsIn, rulesIn, rulesUnder } from "../model/typed-setup.ts";
import type { Viewer } from "../model/viewer.ts";

function read(
  { game, setupReader }: KnownGame,
  draft: Draft,
  seed: number,
): { header?: Header; notes?: string[]; problem?: string } {
  const players = draft.players?.trim();
  const notes: string[] = [];
  const seemsSeveral = players && /[\s;]/.test(players) && !players.includes(",");
  const advice = seemsSeveral ? [`${quote(players)} is one player. Put commas between names.`] : [];
  try {
    const { fields, files, empty } = fieldsIn(draft, game);
    if (empty)
      throw new InputError(`The typed ${empty.name} is empty. Type or paste one, or choose another.`);
    const common = { ...(players && { players: typedPlayers(players) }), rules: rulesIn(draft, game) };
    const input = setupReader?.read({ common, fields, seed }, pageHost({ files, notes })) ?? common;
    const setup = resolveSetup(game, input, seed);
    const warnings = checkWinnable(game, setup).map((warning) => `Warning: ${warning}`);
    return {
      header: headerFor(game, setup, seed),
      notes: [...advice, ...notes.map((note) => `Note: ${note}`), ...warnings],
    };
  } catch (error) {
    return { problem: messageOf(error), notes: advice };
  }
}

export function NewGame({ viewer }: { viewer: Viewer }) {
  const { games } = viewer;
  const common = useForm("new");
  const known = knownGame(games, common.draft.game) ?? viewer.open?.known ?? games.known[0]!;
  const { game } = known;
  const own = useForm(`new ${game.id}`);
  const [seed] = useState(freshSeed);
  const { header, ...remarks } = useMemo(
    () => read(known, { ...common.draft, ...own.draft }, seed),
    [known, common.draft, own.draft],
  );
  const [refusal, setRefusal] = useState<string>();
  const start = (event: SubmitEvent) => {
    event.preventDefault();
    try {
      if (header) viewer.start({ header, moves: [] });
    } catch (error) {
      setRefusal(messageOf(error));
    }
  };

  return (
    <form onSubmit={start}>
      <div class="row">
        <label class="field grow">
          Game
          <select {...bound(common, "game", game.id)}>
            {games.known.map(({ game: { id, title } }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        </label>
        <label class="field grow">
          Players
          <input {...bound(common, "players")} placeholder="Ann, Bo — or a count (2)" autocomplete="off" />
        </label>
      </div>
      <SetupFields game={game} form={own} />
      <fieldset>
        <legend>House rules</legend>
        <HouseRuleFields game={game} form={own} values={rulesUnder(own.draft, known)} />
      </fieldset>
      <div class="dialog-foot">
        <Remarks problem={refusal} {...remarks} />
        <button type="submit" class="primary">
          Start
        </button>
      </div>
    </form>
  );
}
