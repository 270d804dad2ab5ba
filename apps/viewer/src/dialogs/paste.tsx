import { messageOf } from "@dicetrace/engine";
import { useState } from "preact/hooks";
import { openContent, transcriptView } from "../model/files.ts";
import type { Viewer } from "../model/viewer.ts";
import { HouseRuleFields, rulesIn } from "./house-rule-fields.tsx";

export function Paste({
  viewer,
  name = "Pasted text",
  text,
}: {
  viewer: Viewer;
  name?: string;
  text?: string;
}) {
  const [problem, setProblem] = useState(
    text && "This transcript does not show its board. Give the one that it was played on.",
  );
  const { game, transcripts } = transcriptView;
  const { Fields } = transcripts!;
  const open = (event: SubmitEvent) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    try {
      openContent(viewer, name, String(fields.get("text")), {
        common: { rules: rulesIn(fields, game) },
        fields,
        seed: 0,
      });
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <form onSubmit={open}>
      <label class="field">
        Log or transcript
        <textarea
          name="text"
          rows={7}
          defaultValue={text}
          spellcheck={false}
          placeholder="Ann rolled a 4 and moved from 0 to 14"
        />
      </label>
      <Fields />
      <fieldset>
        <legend>House rules of a transcript</legend>
        <HouseRuleFields game={game} />
      </fieldset>
      <div role="alert">{problem && <p class="problem">{problem}</p>}</div>
      <button type="submit" class="primary">
        Check and show
      </button>
    </form>
  );
}
