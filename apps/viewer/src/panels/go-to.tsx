import { type CommonEvent, counted } from "@dicetrace/engine";
import { useEffect, useMemo } from "preact/hooks";
import { bound } from "../forms/bound.ts";
import { stepOfCase } from "../model/case-steps.ts";
import { useForm } from "../model/drafts.ts";
import type { OpenGame } from "../model/open-game.ts";
import type { GameProps } from "../shell/props.ts";

const MOST_TYPES = 100;
/** Finding the very step of a case takes a replay of its move. Past this many, the move's last telling step serves. */
const MOST_CASES_PLACED = 2000;

/** An event is by the player in whose move it happens, whoever it befalls. Only a win is the winners'. */
const isBy = (event: CommonEvent, mover: number, seat: number): boolean =>
  event.type === "Won" ? event.players.includes(seat) : mover === seat;

function stepsWhere(
  { playback }: OpenGame,
  seat: number | undefined,
  test: (type: string) => boolean,
): number[] {
  const steps: number[] = [];
  let step = 0;
  for (const { seq, events } of playback.moves) {
    for (const event of events as CommonEvent[]) {
      step++;
      if (test(event.type) && (seat === undefined || isBy(event, playback.moverOf(seq), seat)))
        steps.push(step);
    }
  }
  return steps;
}

/** A target is `type:NAME`, `case:NAME` or `player:SEAT`. With a `seat`, only that player's count. */
function stepsOf(game: OpenGame, target: string, seat: number | undefined): number[] {
  const name = target.slice(target.indexOf(":") + 1);
  if (target.startsWith("type:")) return stepsWhere(game, seat, (type) => type === name);
  if (target.startsWith("player:")) return stepsWhere(game, Number(name), (type) => type !== "TurnPassed");
  const moves = game.checker.cases.get(name) ?? [];
  return moves
    .filter((seq) => seat === undefined || game.playback.moverOf(seq) === seat)
    .map((seq) =>
      moves.length > MOST_CASES_PLACED ? game.playback.tellingStep(seq) : stepOfCase(game, name, seq),
    );
}

function Options({ label, kind, names }: { label: string; kind: string; names: readonly string[] }) {
  if (names.length === 0) return null;
  return (
    <optgroup label={label}>
      {names.map((name, index) => (
        <option key={name} value={`${kind}:${kind === "player" ? index : name}`}>
          {name}
        </option>
      ))}
    </optgroup>
  );
}

export function GoTo({ game, scene: { setup, step } }: GameProps) {
  const {
    cursor,
    checker,
    playback: { moves },
  } = game;
  const types = useMemo(() => {
    const found = new Set<string>();
    for (const { events } of moves) for (const { type } of events) found.add(type);
    return [...found].slice(0, MOST_TYPES).sort();
  }, [moves, moves.length]);
  const form = useForm(`go to ${game.address}`);
  const what = bound(form, "what", types[0] ? `type:${types[0]}` : "player:0");
  const who = bound(form, "who");
  const steps = useMemo(
    () => stepsOf(game, what.value, who.value === "" ? undefined : Number(who.value)),
    [game, what.value, who.value, moves.length, checker.checking],
  );
  useEffect(() => {
    cursor.showFound(steps);
    return () => cursor.showFound([]);
  }, [cursor, steps]);

  // A `disabled` button would drop the keyboard's focus at the last find.
  const button = (label: string, target: number | undefined) => (
    <button
      type="button"
      class="grow"
      aria-disabled={target === undefined}
      onClick={() => target !== undefined && cursor.seek(target)}
    >
      {label}
    </button>
  );
  return (
    <>
      <div class="row">
        <select class="grow" aria-label="What to look for" {...what}>
          <Options label="Events" kind="type" names={types} />
          <Options label="Edge cases" kind="case" names={[...checker.cases.keys()].sort()} />
          <Options label="Anything by" kind="player" names={setup.players} />
        </select>
        <select
          class="grow"
          aria-label="By which player"
          {...who}
          disabled={what.value.startsWith("player:")}
        >
          <option value="">Any player</option>
          {setup.players.map((name, seat) => (
            <option key={name} value={seat}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <div class="row">
        {button(
          "Previous",
          steps.findLast((each) => each < step),
        )}
        {button(
          "Next",
          steps.find((each) => each > step),
        )}
      </div>
      <p class="faint">
        {counted(steps.length, "step")} in this game, marked on the slider. A player's steps are those of
        their own moves.
      </p>
    </>
  );
}
