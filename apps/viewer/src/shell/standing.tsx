import { freshSeed } from "@dicetrace/engine";
import type { Failure } from "@dicetrace/replay";
import type { OpenGame } from "../model/open-game.ts";
import type { Banner } from "../model/viewer.ts";
import type { GameProps } from "./props.ts";

const VERDICTS: Record<Failure["kind"], string> = {
  rule: "breaks the rules",
  property: "fails a property",
  throw: "the game's code throws",
  implementation: "the implementation differs",
};

function originOf({ log, playback }: OpenGame): string {
  if (log.transcript) return "Transcript";
  if (log.ignoreSums) return "Sums ignored";
  return playback.sealed ? "Sealed" : "Unsealed";
}

function badgeOf(game: OpenGame): Banner {
  const {
    playback,
    checker,
    failures: [failure],
  } = game;
  const origin = originOf(game);
  if (failure?.kind === "rule" && failure.rule === "log")
    return { tone: "bad", text: `Damaged at line ${failure.line}` };
  if (failure)
    return {
      tone: "bad",
      text: `${origin} · ${failure.title?.replace(/^./, (first) => first.toLowerCase()) ?? VERDICTS[failure.kind]}`,
    };
  if (!playback.narrator.knowsRules)
    return { tone: "unsure", text: `${origin} · not checked: this game's rules are not here` };
  if (checker.checking)
    return { tone: "unsure", text: `${origin} · checking the rules, ${checker.percent}%` };
  if (checker.unchecked)
    return { tone: "unsure", text: `${origin} · ${checker.unchecked} is not checked here` };
  return { tone: playback.sealed ? "good" : "unsure", text: `${origin} · agrees with the rules` };
}

function WayToPlay({ viewer, game }: GameProps) {
  const { cursor, playback, log } = game;
  if (game.live) {
    return (
      !cursor.keepsUp && (
        <button type="button" class="link" onClick={() => cursor.seek(Infinity)}>
          Return to the game
        </button>
      )
    );
  }
  if (!game.isUnfinished || game.checker.checking || game.save?.isOutdated) return null;
  const header = { ...playback.header, seed: playback.header.seed ?? freshSeed() };
  const playOn = () =>
    viewer.start({ header, moves: playback.moves }, "Saved game", `Played on from ${log.name}`);
  return (
    <button type="button" class="link" title="Play on in a saved copy" onClick={() => viewer.attempt(playOn)}>
      Play on
    </button>
  );
}

/** How far the log can be believed, where it came from, and the way to play on in it. */
export function Standing(props: GameProps) {
  const { tone, text } = badgeOf(props.game);
  const origin = props.game.save?.origin;
  return (
    <div class="standing">
      <span class={`badge ${tone}`} title={text}>
        {text}
      </span>
      {origin && (
        <span class="tag origin" title={origin}>
          {origin}
        </span>
      )}
      <WayToPlay {...props} />
    </div>
  );
}
