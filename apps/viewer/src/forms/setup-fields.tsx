import type { Game } from "@dicetrace/engine";
import { partsOf, type SetupField } from "@dicetrace/parts";
import type { Form } from "../model/drafts.ts";
import { labelOf, TYPED_FILE } from "../model/host.ts";
import { draftWithFile, textField } from "../model/typed-setup.ts";
import { bound } from "./bound.ts";
import { FileText } from "./file-text.tsx";

interface Props {
  game: Game;
  form: Form;
  /** What to call a choice that is left open. Without it, that is the field's default. */
  unchosen?: string;
}

function Choice({ field, form, unchosen }: Omit<Props, "game"> & { field: SetupField }) {
  const { name, choices = [], typedFile } = field;
  return (
    <>
      <label class="field">
        {labelOf(name)}
        <select {...bound(form, name, unchosen ? "" : choices[0])}>
          {unchosen && <option value="">{unchosen}</option>}
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
          {typedFile && <option value={TYPED_FILE}>typed or pasted below</option>}
        </select>
      </label>
      {typedFile && (
        <FileText
          {...typedFile}
          name={textField(field)}
          rows={4}
          text={form.draft[textField(field)] ?? ""}
          onText={(text) => form.change(draftWithFile(field, text))}
        />
      )}
    </>
  );
}

/** The fields that a game declares for its setup, less those that only spell out what a typed file can say. */
export function SetupFields({ game, ...rest }: Props) {
  const fields = partsOf(game).fields ?? [];
  const hasFile = fields.some(({ typedFile }) => typedFile);
  return fields.map((field) =>
    field.choices || field.typedFile ? (
      <Choice key={field.name} field={field} {...rest} />
    ) : (
      !hasFile && (
        <label key={field.name} class="field">
          {labelOf(field.name)}
          <input {...bound(rest.form, field.name)} placeholder={field.about} autocomplete="off" />
        </label>
      )
    ),
  );
}
