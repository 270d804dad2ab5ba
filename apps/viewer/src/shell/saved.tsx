import { describePlace } from "@dicetrace/page";
import type { GameProps } from "./props.ts";

const MOST_LINES = 4;

const shown = (mark: string, lines: readonly string[]) =>
  [...lines.slice(0, MOST_LINES), ...(lines.length > MOST_LINES ? ["…"] : [])]
    .map((line) => `${mark} ${line.trim()}`)
    .join("\n");

/** What was saved since the page was last green. Only this leads to a bug in a helper, of which no trace knows. */
export function Saved({ viewer, game }: GameProps) {
  const { saved, check } = viewer.dev ?? {};
  const isRed = game.failures.length > 0 || check?.outcome === "failed" || check?.outcome === "impossible";
  if (!isRed || !saved?.edits.length) return null;
  const title = saved.since === "pass" ? "Saved since it was last green" : "Saved since dev started";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: many edits scroll, and keys must reach them
    <section class="saved card" aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      {saved.edits.map((edit) => (
        <div key={describePlace(edit)} class="changes">
          <b>{describePlace(edit)}</b>
          <del>{shown("−", edit.removed)}</del>
          <ins>{shown("+", edit.added)}</ins>
        </div>
      ))}
    </section>
  );
}
