import type { AskedGuard } from "@dicetrace/engine";
import type { GameProps } from "../shell/props.ts";
import { At } from "./at.tsx";

const wordFor = (answer: AskedGuard["answer"]) => (answer === null ? "threw" : answer ? "yes" : "no");

/** The guards that the machine asked, in order, with their answers. Where one is written is told once. */
export function Guards({ guards, ...props }: GameProps & { guards: readonly AskedGuard[] }) {
  if (guards.length === 0) return <p class="faint">No guard was asked.</p>;
  const isFirst = (name: string, index: number) => guards.findIndex((guard) => guard.name === name) === index;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: many guards scroll, and keys must reach them
    <ol class="guards" aria-label="Guards asked" tabIndex={0}>
      {guards.map(({ name, answer, arrow }, index) => (
        <li key={index} class={wordFor(answer)}>
          {name}? <b>{wordFor(answer)}</b>{" "}
          {name === "if" && <At {...props} part={({ arrows }) => arrows[arrow]} />}
          {isFirst(name, index) && <At {...props} part={(places) => places.guards[name]} />}
        </li>
      ))}
    </ol>
  );
}
