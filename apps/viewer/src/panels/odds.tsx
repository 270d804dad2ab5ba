import { messageOf, sum } from "@dicetrace/engine";
import { type OddsGraph as Figures, partsOf } from "@dicetrace/parts";
import { PlayerName, type View } from "@dicetrace/ui";
import { useEffect, useState } from "preact/hooks";
import type { KnownGame } from "../model/games.ts";
import { inWorker } from "../model/jobs.ts";
import type { GameProps } from "../shell/props.ts";
import { OddsGraph } from "./odds-graph.tsx";

/** A share that would be shown as more than nothing. */
const NOTICEABLE = 0.0005;

type Props = GameProps & { known: KnownGame; wording: View["odds"] };

function FiguresNow({ game, scene, wording, odds }: Props & { odds: Figures }) {
  const { seq } = game.cursor;
  const { departure = Infinity } = game.checker;
  if (seq >= departure)
    return <p class="notice">There are no odds here: the log left the rules at move {departure}.</p>;
  const figures = odds.series[seq];
  if (!figures) return <p class="faint">Working out this move…</p>;
  const rest = 1 - sum(figures);
  return (
    <>
      <ul class="players">
        {figures.map((value, seat) => (
          <li key={seat}>
            <PlayerName seat={seat} name={scene.setup.players[seat]} /> <b>{wording.format(value)}</b>
          </li>
        ))}
      </ul>
      {wording.rest && rest >= NOTICEABLE && (
        <p class="faint">
          {wording.rest}: {wording.format(rest)}.
        </p>
      )}
    </>
  );
}

function ExactOdds(props: Props) {
  const { viewer, game, known, wording } = props;
  const {
    odds,
    cursor,
    playback,
    checker: { checking, agreeing },
  } = game;
  const [asked, setAsked] = useState(odds !== undefined || !wording.slow);
  const [progress, setProgress] = useState<number>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    if (!asked || checking) return;
    const input = {
      id: known.game.id,
      url: known.url,
      setup: playback.setup,
      moves: playback.moves.slice(0, agreeing),
    };
    inWorker("odds", input, setProgress).then(
      (result) => {
        game.odds = result;
        viewer.changed();
      },
      (error: unknown) => setProblem(messageOf(error)),
    );
  }, [game, asked, checking, agreeing]);

  if (problem) return <p class="problem">{problem}</p>;
  if (!asked) {
    return (
      <>
        <p>{wording.slow}</p>
        <button type="button" class="primary" onClick={() => setAsked(true)}>
          Work out the odds
        </button>
      </>
    );
  }
  if (!odds) return <progress aria-label="Working out the odds" value={progress} />;
  return (
    <>
      {odds.series.length > 0 && (
        <>
          <h2>{wording.title}</h2>
          <OddsGraph
            odds={odds}
            seq={cursor.seq}
            title={wording.title}
            format={wording.format}
            onSeek={(seq) => cursor.seekMove(seq)}
          />
          <FiguresNow {...props} odds={odds} />
        </>
      )}
      {odds.marks.length > 0 && <h2>{odds.marksTitle}</h2>}
      <ul class="marked-moves">
        {odds.marks.map(({ seq, player, text }) => (
          <li key={seq}>
            <button
              type="button"
              aria-current={seq === cursor.seq}
              onClick={() => cursor.seek(playback.tellingStep(seq))}
            >
              <PlayerName seat={player} name={`Move ${seq}`} /> <span>{text}</span>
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

export function Odds(props: GameProps) {
  const { known, view } = props.game;
  if (known && view && partsOf(known.game).odds)
    return <ExactOdds {...props} known={known} wording={view.odds} />;
  return (
    <p>
      There are no exact odds: they are worked out for the rules of the built-in game, which this one changes.
    </p>
  );
}
