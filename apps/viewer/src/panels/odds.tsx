import { messageOf } from "@dicetrace/engine";
import { useEffect, useState } from "preact/hooks";
import type { GameView } from "../games/view.ts";
import { inWorker } from "../model/jobs.ts";
import { PlayerName } from "../shell/token.tsx";
import { OddsGraph } from "./odds-graph.tsx";
import type { PanelProps } from "./panels.tsx";

export function OddsPanel({
  viewer,
  scene: { recording, setup, move },
  view,
}: PanelProps & { view: GameView }) {
  const { odds, checking, fault, moves } = recording;
  const [asked, setAsked] = useState(odds !== undefined || !view.odds.slow);
  const [progress, setProgress] = useState<number>();
  const [problem, setProblem] = useState<string>();
  const good = Math.min(moves.length, (fault?.seq ?? Infinity) - 1);
  useEffect(() => {
    if (!asked || checking) return;
    inWorker("odds", { game: view.game.id, setup, moves: moves.slice(0, good) }, setProgress).then(
      (result) => {
        recording.odds = result;
        viewer.set({});
      },
      (error: unknown) => setProblem(messageOf(error)),
    );
  }, [viewer, view, recording, setup, moves, asked, checking, good]);

  if (problem) return <p class="problem">{problem}</p>;
  if (!asked) {
    return (
      <div class="odds-to-come">
        <p>{view.odds.slow}</p>
        <button type="button" class="primary" onClick={() => setAsked(true)}>
          Work out the odds
        </button>
      </div>
    );
  }
  if (!odds)
    return (
      <div class="odds-to-come">
        <progress aria-label="Working out the odds" value={progress} />
      </div>
    );

  const seq = Math.min(move?.seq ?? 0, odds.series.length - 1);
  return (
    <>
      {odds.series.length > 0 && (
        <>
          <h2>{view.odds.title}</h2>
          <OddsGraph
            odds={odds}
            seq={seq}
            title={view.odds.title}
            format={view.odds.format}
            onSeek={(at) => viewer.seekMove(at)}
          />
          <ul class="players">
            {odds.series[seq]!.map((value, seat) => (
              <li key={seat}>
                <PlayerName seat={seat} name={setup.players[seat]} /> <b>{view.odds.format(value)}</b>
              </li>
            ))}
          </ul>
        </>
      )}
      {odds.marks.length > 0 && <h2>{odds.marksTitle}</h2>}
      <ul class="marked-moves">
        {odds.marks.map((mark) => (
          <li key={mark.seq}>
            <button type="button" aria-current={mark.seq === seq} onClick={() => viewer.seekMove(mark.seq)}>
              <PlayerName seat={mark.player} name={`Move ${mark.seq}`} /> <span>{mark.text}</span>
            </button>
          </li>
        ))}
      </ul>
      {odds.notes.map((note) => (
        <p key={note} class="faint">
          {note}
        </p>
      ))}
    </>
  );
}
