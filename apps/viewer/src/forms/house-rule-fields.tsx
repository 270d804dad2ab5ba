import type { Game, Setup } from "@dicetrace/engine";
import { useState } from "preact/hooks";
import type { Form } from "../model/drafts.ts";
import { ruleField } from "../model/typed-setup.ts";
import { bound } from "./bound.ts";

interface Props {
  game: Game;
  form: Form;
  /** What the fields show until they are changed. */
  values: Setup["rules"];
}

export function HouseRuleFields({ game, form, values }: Props) {
  const [explained, explain] = useState("");
  const rules = Object.entries(game.houseRules ?? {});
  const sentence = game.houseRules?.[explained]?.sentence;
  if (rules.length === 0) return <p class="faint">{game.title} has no house rules.</p>;
  return (
    <div>
      <div class="small-fields">
        {rules.map(([name, rule]) => {
          const control = bound(form, ruleField(name), String(values[name]));
          return (
            // biome-ignore lint/a11y/noLabelWithoutControl: either branch below is its control
            <label
              key={`${game.id} ${name}`}
              class="field"
              title={rule.sentence}
              onFocusIn={() => explain(name)}
            >
              {name}
              {rule.others ? (
                <input {...control} placeholder={rule.others.hint} autocomplete="off" />
              ) : (
                <select {...control}>
                  {rule.values.map(String).map((value) => (
                    <option key={value}>{value}</option>
                  ))}
                </select>
              )}
            </label>
          );
        })}
      </div>
      <p class="faint explained">
        {sentence ? `${explained}: ${sentence}` : "Choose a field to see what its rule means."}
      </p>
    </div>
  );
}
