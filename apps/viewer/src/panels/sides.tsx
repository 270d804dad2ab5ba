import type { Side } from "@dicetrace/replay";

/** Accounts of one move, side by side. A line that the others lack stands out. */
export function Sides({ sides }: { sides: readonly Side[] }) {
  const isShared = (line: string) => sides.every(({ lines }) => lines.includes(line));
  return (
    <div class="sides">
      {sides.map(({ title, lines }) => (
        <div key={title}>
          <h3>{title}</h3>
          <ol>
            {lines.map((line, index) => (
              <li key={index}>{isShared(line) ? line : <mark>{line}</mark>}</li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
