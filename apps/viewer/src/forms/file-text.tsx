import { messageOf } from "@dicetrace/engine";
import { useState } from "preact/hooks";
import { readFile } from "../model/file-kinds.ts";

interface Props {
  label: string;
  name: string;
  text: string;
  example: string;
  rows: number;
  onText(text: string): void;
}

/** A box for a file's text. The file itself may be dropped on it. */
export function FileText({ label, name, text, example, rows, onText }: Props) {
  const [problem, setProblem] = useState<string>();
  const drop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    setProblem(undefined);
    readFile(file).then(
      (read) => onText(read.text),
      (error) => setProblem(messageOf(error)),
    );
  };
  return (
    <>
      <label class="field">
        {label}
        <textarea
          name={name}
          rows={rows}
          value={text}
          placeholder={example}
          spellcheck={false}
          onInput={(event) => onText(event.currentTarget.value)}
          onDrop={drop}
        />
      </label>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
