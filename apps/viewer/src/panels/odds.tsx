import { messageOf, percent, sum } from "@dicetrace/engine";
import { type OddsGraph as Figures, partsOf } from "@dicetrace/parts";
import { PlayerName, type View } from "@dicetrace/ui";
import { useEffect, useState } from "preact/hooks";
import { cancelJobs, inWorker } from "../model/jobs.ts";
import type { GameProps } from "../shell/props.ts";
import { OddsGraph } from "./odds-graph.tsx";

/** A share that would be shown as more than nothing. */
const NOTICEABLE = 0.0005;

const CHANCES: View["odds"] = {
  title: "Chance to win",
  format: (chance) => percent(chance),
  rest: "Nobody wins",
};

type Props = GameProps & { wording: View["odds"] };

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

function Choices({ odds: { series, next }, game }: Props & { odds: Figures }) {
  const isAtEnd = game.cursor.seq === series.length - 1 && game.playback.moves.length === game.cursor.seq;
  if (!next || !isAtEnd) return null;
  return (
    <>
      <h2>Each choice now</h2>
      <ul class="players">
        {next.map(({ command, chance }, rank) => (
          <li key={rank}>
            <span>{command}</span> <b>{percent(chance)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Odds({ viewer, game, scene }: GameProps) {
  const {
    odds,
    cursor,
    playback,
    known,
    view,
    log,
    checker: { checking, agreeing },
  } = game;
  const wording = (view && (!known || partsOf(known.game).odds) && view.odds) || CHANCES;
  const props = { viewer, game, scene, wording };
  const [asked, setAsked] = useState(odds !== undefined || !wording.slow);
  const [progress, setProgress] = useState<number>();
  const [problem, setProblem] = useState<string>();
  const isInPage = odds !== undefined && odds === log.odds && odds.series.length > agreeing;
  useEffect(() => {
    if (!asked || checking || !known || isInPage) return;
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
        <p>{wording.slow ?? "The odds come from every state of the game, which can take a minute."}</p>
        <button type="button" class="primary" onClick={() => setAsked(true)}>
          Work out the odds
        </button>
      </>
    );
  }
  if (!odds) {
    const cancel = () => {
      cancelJobs("odds");
      setAsked(false);
      setProgress(undefined);
    };
    return (
      <>
        <p>
          {wording.slow ??
            "Going through every state of the game. A game with too many is given up, after some minutes."}
        </p>
        <progress aria-label="Working out the odds" value={progress} />
        <button type="button" onClick={cancel}>
          Cancel
        </button>
      </>
    );
  }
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
          <Choices {...props} odds={odds} />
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
