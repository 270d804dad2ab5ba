import { type Game, located, messageOf } from "@dicetrace/engine";
import { linesOf } from "@dicetrace/log";
import { FieldMissing, likeliestGame } from "@dicetrace/parts";
import type { CheckedTable } from "@dicetrace/transcripts";
import { useEffect, useState } from "preact/hooks";
import { bound } from "../forms/bound.ts";
import { FileText } from "../forms/file-text.tsx";
import { HouseRuleFields } from "../forms/house-rule-fields.tsx";
import { Remarks } from "../forms/remarks.tsx";
import { SetupFields } from "../forms/setup-fields.tsx";
import { draftOf, useForm } from "../model/drafts.ts";
import { isLog } from "../model/file-kinds.ts";
import { knownGame } from "../model/games.ts";
import { labelOf } from "../model/host.ts";
import { openTexts } from "../model/opening.ts";
import { checkText, type Given, gamesWithTranscripts } from "../model/transcripts.ts";
import { fieldsIn, rulesIn, rulesUnder } from "../model/typed-setup.ts";
import type { Viewer } from "../model/viewer.ts";

function givenFor(game: Game): Given {
  const draft = draftOf(`paste ${game.id}`);
  const { fields, files } = fieldsIn(draft, game);
  const patterns = (draftOf("paste").line ?? "").split("\n").filter((line) => line.trim() !== "");
  return { options: { common: { rules: rulesIn(draft, game) }, fields, seed: 0, patterns }, files };
}

function TableVerdict({
  file,
  table: { game, fault, rows, report, notes },
}: {
  file: string;
  table: CheckedTable;
}) {
  return (
    <div class="stack">
      {fault ? (
        <p class="problem" role="alert">
          {located({ ...fault, file })} (rule {fault.rule})
        </p>
      ) : (
        <p class="notice good" aria-live="polite">
          Every row of this table, {rows} in all, agrees with the rules of {game.title}.
        </p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must reach it */}
      <pre tabIndex={0}>{[...report.lines, ...notes].join("\n")}</pre>
    </div>
  );
}

interface Props {
  viewer: Viewer;
  name?: string;
  checkAtOnce?: boolean;
}

export function Paste({ viewer, name = "Pasted text", checkAtOnce }: Props) {
  const readable = gamesWithTranscripts(viewer.games);
  const [chosen, setChosen] = useState("");
  const games = readable.filter(({ id }) => chosen === "" || id === chosen);
  const form = useForm("paste");
  const { text = "" } = form.draft;
  const [game, setGame] = useState(games[0]!);
  useEffect(() => void likeliestGame(games, linesOf(text)).then(setGame, () => {}), [text, chosen]);
  const own = useForm(`paste ${game.id}`);
  const [outcome, setOutcome] = useState<{ problem?: string; table?: CheckedTable }>({});

  const check = async () => {
    try {
      const checked = isLog({ name, text }) ? undefined : await checkText(games, name, text, givenFor);
      if (checked && "kind" in checked) return setOutcome({ table: checked });
      viewer.set({ dialog: undefined });
      if (checked) viewer.add(checked);
      else await openTexts(viewer, [{ name, text }]);
    } catch (error) {
      const missing =
        error instanceof FieldMissing &&
        `This transcript does not show its ${error.field}. Choose the one that it was played on, or paste it.`;
      setOutcome({ problem: missing || messageOf(error) });
    }
  };
  useEffect(() => void (checkAtOnce && check()), []);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    void check();
  };

  return (
    // A verdict is of the form as it was.
    <form onSubmit={submit} onInput={() => setOutcome({})} onDrop={() => setOutcome({})}>
      <FileText
        label="Log or transcript"
        name="text"
        rows={5}
        text={text}
        example="Ann rolled a 4 and moved from 0 to 14"
        onText={(typed) => form.change({ text: typed })}
      />
      <label class="field">
        Game
        <select name="game" value={chosen} onInput={({ currentTarget }) => setChosen(currentTarget.value)}>
          <option value="">as the text shows it</option>
          {readable.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <SetupFields game={game} form={own} unchosen="as the text shows it" />
      <label class="field">
        {labelOf("line")} (a pattern, for moves that are told in a way of their own)
        <textarea
          {...bound(form, "line")}
          rows={1}
          spellcheck={false}
          placeholder="{name} ->[+{roll}]-> {to}"
        />
      </label>
      <fieldset hidden={Object.keys(game.houseRules ?? {}).length === 0}>
        <legend>House rules of {game.title}</legend>
        <HouseRuleFields
          game={game}
          form={own}
          values={rulesUnder(own.draft, knownGame(viewer.games, game.id)!)}
        />
      </fieldset>
      <div class="dialog-foot">
        {outcome.table ? (
          <TableVerdict file={name} table={outcome.table} />
        ) : (
          <Remarks problem={outcome.problem} />
        )}
        <button type="submit" class="primary">
          Check and show
        </button>
      </div>
    </form>
  );
}
