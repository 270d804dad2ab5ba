import type { AskedGuard } from "@dicetrace/engine";

const wordFor = (answer: AskedGuard["answer"]) => (answer === null ? "threw" : answer ? "yes" : "no");

/** The guards that the machine asked, in order, with their answers. */
export function Guards({ guards }: { guards: readonly AskedGuard[] }) {
  if (guards.length === 0) return <p class="faint">No guard was asked.</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: many guards scroll, and keys must reach them
    <ol class="guards" aria-label="Guards asked" tabIndex={0}>
      {guards.map(({ name, answer }, index) => (
        <li key={index} class={wordFor(answer)}>
          {name}? <b>{wordFor(answer)}</b>{" "}
        </li>
      ))}
    </ol>
  );
}
