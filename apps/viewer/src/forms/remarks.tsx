/** What is wrong with a form, or worth knowing before it is sent. */
export function Remarks({ problem, notes = [] }: { problem?: string; notes?: readonly string[] }) {
  return (
    <div class="stack" role="alert">
      {problem && <p class="problem">{problem}</p>}
      {notes.map((note) => (
        <p key={note} class="notice">
          {note}
        </p>
      ))}
    </div>
  );
}
