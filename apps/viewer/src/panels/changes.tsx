import { changesBetween, describePath, type State } from "@dicetrace/engine";
import { shownValue } from "../shell/fields.tsx";

export function Changes({ before, after }: { before: State; after: State }) {
  const changes = changesBetween(before, after);
  return (
    <div class="changes">
      {changes.length === 0 && "Nothing changed."}
      {changes.map((change, index) => (
        <div key={index}>
          <code>{describePath(change.path)}</code> <del>{shownValue(change.before)}</del> →{" "}
          <ins>{shownValue(change.after)}</ins>
        </div>
      ))}
    </div>
  );
}
