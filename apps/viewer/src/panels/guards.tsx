import type { AskedGuard } from "@dicetrace/engine";
import type { GameProps } from "../shell/props.ts";

const wordFor = (answer: AskedGuard["answer"]) => (answer === null ? "threw" : answer ? "yes" : "no");

/** The guards that the machine asked, in order, with their answers. Where one is written is told once. */
export function Guards({ viewer, game, guards }: GameProps & { guards: readonly AskedGuard[] }) {
  if (guards.length === 0) return <p class="faint">No guard was asked.</p>;
  const { outside } = viewer.games;
  const places = new Map(
    outside?.id === game.playback.header.game ? Object.entries(outside.guardPlaces ?? {}) : [],
  );
  const isFirst = (name: string, index: number) => guards.findIndex((guard) => guard.name === name) === index;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: many guards scroll, and keys must reach them
    <ol class="guards" aria-label="Guards asked" tabIndex={0}>
      {guards.map(({ name, answer }, index) => (
        <li key={index} class={wordFor(answer)} title={places.get(name)}>
          {name}? <b>{wordFor(answer)}</b>{" "}
          {places.has(name) && isFirst(name, index) && <small>{places.get(name)} </small>}
        </li>
      ))}
    </ol>
  );
}
