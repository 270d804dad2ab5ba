import { describeEvent, freshSeed, isRefusal, messageOf, type Setup } from "@dicetrace/engine";
import { headerFor } from "@dicetrace/log";
import { changedSetup, type Difference, diffSetups, Replayer } from "@dicetrace/replay";
import { useMemo, useState } from "preact/hooks";
import { HouseRuleFields, rulesIn } from "../dialogs/house-rule-fields.tsx";
import type { GameView } from "../games/view.ts";
import type { PanelProps } from "./panels.tsx";

type Props = PanelProps & { view: GameView };

function Side({
  title,
  move,
  view,
  setup,
}: {
  title: string;
  move: Difference["theirs"];
  view: GameView;
  setup: Setup;
}) {
  const lines =
    move && isRefusal(move)
      ? [`Refused: ${move.message}`]
      : (move?.events ?? []).map((event) => describeEvent(view.game, event, setup));
  return (
    <div>
      <h3>{title}</h3>
      <ol>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </div>
  );
}

/** Plays the game's own commands and dice under other house rules, and shows where it first goes another way. */
export function OtherRules({ viewer, scene: { recording, setup }, view }: Props) {
  const { game } = view;
  const { header, moves } = recording;
  const [rules, setRules] = useState<Record<string, string>>({});
  const changes = Object.entries(rules)
    .map((rule) => rule.join("="))
    .join(", ");
  const outcome = useMemo(() => {
    try {
      const other = changes === "" ? undefined : changedSetup(game, setup, { rules });
      return other && { other, ...diffSetups(new Replayer(game, { header, moves }), other) };
    } catch (error) {
      return messageOf(error);
    }
  }, [game, setup, header, moves, moves.length, rules, changes]);

  const branch = ({ other, seq, theirs }: Difference & { other: Setup }) => {
    const kept = [...moves.slice(0, seq! - 1), ...(theirs && !isRefusal(theirs) ? [theirs] : [])];
    viewer.start(`Branch with ${changes}`, {
      header: headerFor(game, other, header.seed ?? freshSeed()),
      moves: kept,
    });
  };

  return (
    <form
      onChange={(event) => setRules(rulesIn(new FormData(event.currentTarget), game, setup.rules))}
      onSubmit={(event) => event.preventDefault()}
    >
      <h2>…the house rules were different?</h2>
      <HouseRuleFields game={game} values={setup.rules} />
      <div aria-live="polite">
        {typeof outcome === "string" && <p class="problem">{outcome}</p>}
        {typeof outcome === "object" && outcome.same && <p>With {changes}, every move would be the same.</p>}
        {typeof outcome === "object" && !outcome.same && (
          <>
            <p>
              The first move that differs is{" "}
              <button type="button" class="link" onClick={() => viewer.seekMove(outcome.seq!)}>
                move {outcome.seq}
              </button>
              .
            </p>
            <div class="sides">
              <Side title="As recorded" move={outcome.ours} view={view} setup={setup} />
              <Side title={`With ${changes}`} move={outcome.theirs} view={view} setup={outcome.other} />
            </div>
            <button type="button" onClick={() => branch(outcome)}>
              Continue under these rules
            </button>
          </>
        )}
      </div>
    </form>
  );
}
