import { messageOf } from "@dicetrace/engine";
import { useLayoutEffect, useState } from "preact/hooks";
import { stepOfCase } from "../model/case-steps.ts";
import type { KnownGame } from "../model/games.ts";
import { cancelJobs, inWorker } from "../model/jobs.ts";
import type { Viewer } from "../model/viewer.ts";

export function EdgeCases({ viewer }: { viewer: Viewer }) {
  const { open } = viewer;
  const [sought, setSought] = useState<string>();
  const [problem, setProblem] = useState<string>();
  // Closing the dialog, by Escape too, ends the search.
  useLayoutEffect(() => () => cancelJobs("find"), []);

  const show = async (known: KnownGame, name: string) => {
    cancelJobs("find");
    setSought(name);
    setProblem(undefined);
    try {
      const preferred = open?.known === known ? open.playback.setup : undefined;
      viewer.add({
        name,
        text: await inWorker("find", { id: known.game.id, url: known.url, name, preferred }),
      });
      const found = viewer.open!;
      found.cursor.seek(stepOfCase(found, name, found.playback.moves.length));
    } catch (error) {
      setSought(undefined);
      setProblem(messageOf(error));
    }
  };

  const games = viewer.games.known
    .filter(({ game }) => Object.keys(game.cases ?? {}).length > 0)
    .sort((a, b) => Number(b === open?.known) - Number(a === open?.known));
  return (
    <>
      {games.map((known) => (
        <section key={known.game.id}>
          <h3>{known.game.title}</h3>
          <ul class="cases">
            {Object.entries(known.game.cases ?? {}).map(([name, { sentence }]) => (
              <li key={name}>
                <button type="button" onClick={() => show(known, name)}>
                  <b>{name}</b> <span>{sentence}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
      <div class="dialog-foot">
        {problem ? (
          <p class="problem" role="alert">
            {problem}
          </p>
        ) : (
          <p class="faint" aria-live="polite">
            {sought
              ? `Looking for ${sought}… Escape cancels.`
              : "Each opens a short game whose last move shows it, with the open game's setup where that can."}
          </p>
        )}
      </div>
    </>
  );
}
