import {
  describeEvent,
  freshSeed,
  type Game,
  isRefusal,
  messageOf,
  type Setup,
  withPlayerNamed,
} from "@dicetrace/engine";
import { headerFor } from "@dicetrace/log";
import { changedSetup, type Difference, diffSetups, Replayer } from "@dicetrace/replay";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { HouseRuleFields } from "../forms/house-rule-fields.tsx";
import { useForm } from "../model/drafts.ts";
import type { Playback } from "../model/playback.ts";
import { rulesIn } from "../model/typed-setup.ts";
import type { GameProps } from "../shell/props.ts";
import { Sides } from "./sides.tsx";

function linesOf(rules: Game, setup: Setup, move: Difference["theirs"]): string[] {
  if (move && isRefusal(move)) return [`Refused: ${move.message}`];
  return (move?.events ?? []).map((event) => describeEvent(rules, event, setup, withPlayerNamed));
}

/** Only the `agreeing` moves are compared: a later one would differ whatever the house rules. */
function compare(
  rules: Game,
  { header, setup, moves }: Playback,
  agreeing: number,
  changes: Record<string, string>,
) {
  try {
    const other = changedSetup(rules, setup, { rules: changes });
    return { other, ...diffSetups(new Replayer(rules, { header, moves: moves.slice(0, agreeing) }), other) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

function Outcome({
  viewer,
  game,
  rules,
  changes,
}: GameProps & { rules: Game; changes: Record<string, string> }) {
  const { playback, checker, cursor, log } = game;
  const { agreeing, departure } = checker;
  const named = Object.entries(changes)
    .map((rule) => rule.join("="))
    .join(", ");
  const outcome = useMemo(() => compare(rules, playback, agreeing, changes), [playback, agreeing, named]);
  if ("problem" in outcome) return <p class="problem">{outcome.problem}</p>;
  const { other, seq, ours, theirs } = outcome;
  if (seq === null) {
    return departure === undefined ? (
      <p>With {named}, every move would be the same.</p>
    ) : (
      <p>
        With {named}, every move before move {departure} would be the same. From there on the log does not
        agree with its own rules, so it is not compared.
      </p>
    );
  }
  const branch = () => {
    const header = headerFor(rules, other, playback.header.seed ?? freshSeed());
    const moves = [...playback.moves.slice(0, seq - 1), ...(theirs && !isRefusal(theirs) ? [theirs] : [])];
    viewer.start({ header, moves }, "Branch", `Branch of ${log.name} with ${named}`);
  };
  return (
    <>
      <p>
        The first move that differs is{" "}
        <button type="button" class="link" onClick={() => cursor.seek(playback.tellingStep(seq))}>
          move {seq}
        </button>
        .
      </p>
      <Sides
        sides={[
          { title: "As recorded", lines: linesOf(rules, playback.setup, ours) },
          { title: `With ${named}`, lines: linesOf(rules, other, theirs) },
        ]}
      />
      <button type="button" onClick={() => viewer.attempt(branch)}>
        Continue under these rules
      </button>
    </>
  );
}

/** Plays the game's own commands and dice under other house rules, and shows where it first goes another way. */
export function OtherRules(props: GameProps & { rules: Game }) {
  const {
    game,
    rules,
    scene: { setup },
  } = props;
  const form = useForm(`other rules ${game.address}`);
  const changes = rulesIn(form.draft, rules, setup.rules);
  const hasChanges = Object.keys(changes).length > 0;
  const outcome = useRef<HTMLDivElement>(null);
  // The answer lies below the fields, and so as a rule below the panel's fold.
  useLayoutEffect(() => {
    if (hasChanges) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [JSON.stringify(changes), game.checker.checking]);
  return (
    <form onSubmit={(event) => event.preventDefault()}>
      <h2>…the house rules were different?</h2>
      <HouseRuleFields game={rules} form={form} values={setup.rules} />
      <div ref={outcome} class="stack" aria-live="polite">
        {hasChanges &&
          (game.checker.checking ? (
            <p>The log is still being checked.</p>
          ) : (
            <Outcome {...props} changes={changes} />
          ))}
      </div>
    </form>
  );
}
