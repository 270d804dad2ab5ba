import { type Game, messageOf } from "@dicetrace/engine";
import { useState } from "preact/hooks";
import { VIEWS } from "../games/index.ts";
import { inWorker } from "../model/jobs.ts";
import type { Viewer } from "../model/viewer.ts";

export function EdgeCases({ viewer }: { viewer: Viewer }) {
  const { current } = viewer;
  const [message, setMessage] = useState<string>();
  const show = async (game: Game, name: string) => {
    setMessage(`Looking for ${name}…`);
    try {
      const preferred = current?.view?.game === game ? current.setup : undefined;
      viewer.open({ name, text: await inWorker("find", { game: game.id, name, preferred }), at: Infinity });
    } catch (error) {
      setMessage(messageOf(error));
    }
  };
  return (
    <>
      <p class="faint" aria-live="polite">
        {message ??
          "Each opens a short game whose last move shows it, with the open game's setup where that can."}
      </p>
      {VIEWS.toSorted((a, b) => Number(b === current?.view) - Number(a === current?.view)).map(({ game }) => (
        <section key={game.id}>
          <h3>{game.title}</h3>
          <ul class="cases">
            {Object.entries(game.cases ?? {}).map(([name, { sentence }]) => (
              <li key={name}>
                <button type="button" onClick={() => show(game, name)}>
                  <b>{name}</b> <span>{sentence}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
