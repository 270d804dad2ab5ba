import { messageOf, quote } from "@dicetrace/engine";
import { titleOf } from "@dicetrace/replay";
import type { PlacedFailure } from "../model/checker.ts";
import { stepOfTrouble } from "../model/difference.ts";
import type { OpenGame } from "../model/open-game.ts";
import { failuresHere } from "../model/scene.ts";
import { checkText, withRules } from "../model/transcripts.ts";
import { withoutFlags } from "../model/wording.ts";
import type { GameProps } from "./props.ts";

/** The title has said that the property failed, so an explanation is all that a plain failure needs. */
function linesOf({ kind, rule, message, explanation }: PlacedFailure): [string, string?] {
  if (kind !== "property") return [withoutFlags(message).text, explanation];
  const how = message.replace(`the property ${quote(rule)}`, "it");
  return explanation && how === "it is false." ? [explanation] : [how, explanation];
}

const goTo = (game: OpenGame, { seq }: PlacedFailure) => game.cursor.seek(stepOfTrouble(game, seq));

/** A button for each set of house rules under which a transcript has no fault. */
function FittingRules({ viewer, game }: GameProps) {
  const { name, transcript } = game.log;
  const { source, fits = [] } = transcript ?? {};
  const rules = game.playback.game;
  if (!source || !rules) return null;
  const checkUnder = (fit: string[]) =>
    checkText([rules], name, source.text, () => withRules(source, fit)).then(
      (checked) => "kind" in checked || viewer.replace(checked),
      (error) => viewer.set({ problems: [{ text: messageOf(error) }] }),
    );
  return fits.map((fit) => (
    <button key={fit.join()} type="button" class="link" onClick={() => checkUnder(fit)}>
      Check it under {fit.join(" and ")}
    </button>
  ));
}

/** The failure of the move on show, or else the first, with the way to each of the others. */
export function FailureCard(props: GameProps) {
  const { viewer, game } = props;
  const { failures, playback, log } = game;
  const here = failuresHere(game);
  const shown = here.length > 0 ? here : failures.slice(0, 1);
  const [first] = shown;
  if (!first) return null;
  // Without the game's code, the moves past the damage could not be shown.
  const mayReadOn = playback.game || !log.precomputed;
  const advisesIgnoringSums =
    mayReadOn && shown.some(({ message }) => withoutFlags(message).advisesIgnoringSums);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long message scrolls, and keys must reach it
    <div class="problem fault" role="alert" tabIndex={0}>
      {shown.map((failure) => {
        const { kind, rule, line, seq } = failure;
        const [what, more] = linesOf(failure);
        const sentence = kind !== "property" && playback.narrator.rule(rule);
        return (
          <div key={`${kind} ${rule}`}>
            <h2>{titleOf(failure)}</h2>
            <p>
              <b>{line === undefined ? `Move ${seq}:` : `Line ${line}, move ${seq}:`}</b> {what}
            </p>
            {more && <p>{more}</p>}
            {sentence && (
              <p>
                <code>{rule}</code> {sentence}
              </p>
            )}
          </div>
        );
      })}
      <div class="row">
        {first.seq > playback.moves.length && (
          <span>The good part ends with move {playback.moves.length}.</span>
        )}
        <button type="button" class="link" onClick={() => goTo(game, first)}>
          Go to the fault
        </button>
        {advisesIgnoringSums && (
          <button
            type="button"
            class="link"
            onClick={() => viewer.replace({ ...log, ignoreSums: true, failures: undefined })}
          >
            Ignore the sums
          </button>
        )}
        <FittingRules {...props} />
        {failures
          .filter((failure) => !shown.includes(failure))
          .map((failure, index) => (
            <button key={index} type="button" class="link" onClick={() => goTo(game, failure)}>
              Also move {failure.seq}: {failure.rule || titleOf(failure)}
            </button>
          ))}
      </div>
    </div>
  );
}
