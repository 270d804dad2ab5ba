import type { Recording } from "../model/recording.ts";
import type { Viewer } from "../model/viewer.ts";

function badgeOf({ exhibit, sealed, fault, checkable, checking, percentChecked }: Recording): {
  tone: string;
  text: string;
} {
  const origin = exhibit.transcript
    ? "Transcript"
    : sealed
      ? "Sealed"
      : exhibit.ignoreSums
        ? "Sums ignored"
        : "Unsealed";
  if (fault?.rule === "log") return { tone: "bad", text: `Damaged at line ${fault.line}` };
  if (fault) return { tone: "bad", text: `${origin} · breaks the rules` };
  if (!checkable) return { tone: "unsure", text: `${origin} · not checked: this game's rules are not here` };
  if (checking) return { tone: "unsure", text: `${origin} · checking the rules, ${percentChecked}%` };
  return { tone: sealed ? "good" : "unsure", text: `${origin} · agrees with the rules` };
}

/** Says how far the log can be believed. */
export function Trust({ viewer, recording }: { viewer: Viewer; recording: Recording }) {
  const { fault, torn, exhibit, narrator, moves } = recording;
  const { tone, text } = badgeOf(recording);
  const notes = [
    ...(exhibit.transcript?.notes ?? []),
    ...(torn ? [`Line ${torn} is torn, and is left out.`] : []),
  ];
  return (
    <div class="trust">
      <span class={`badge ${tone}`}>{text}</span>
      {fault && (
        <div class="problem fault">
          <p>
            <b>
              Line {fault.line}, move {fault.seq}:
            </b>{" "}
            {fault.message}
          </p>
          <p>
            <code>{fault.rule}</code> {narrator.rule(fault.rule)}
          </p>
          <p>
            {fault.seq > moves.length && `The good part ends with move ${moves.length}. `}
            <button type="button" class="link" onClick={() => viewer.seekMove(fault.seq)}>
              Go to the fault
            </button>
          </p>
        </div>
      )}
      {notes.map((note) => (
        <p key={note} class="faint">
          {note}
        </p>
      ))}
    </div>
  );
}
