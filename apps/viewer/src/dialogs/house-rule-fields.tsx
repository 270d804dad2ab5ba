import { type Game, houseRules, type Setup } from "@dicetrace/engine";
import { useState } from "preact/hooks";

const fieldName = (rule: string) => `rule-${rule}`;

/** The rules that a form sets to something other than `values`. */
export function rulesIn(
  fields: FormData,
  game: Game,
  values: Setup["rules"] = houseRules(game),
): Record<string, string> {
  const given = Object.keys(values).map(
    (name) => [name, String(fields.get(fieldName(name)) ?? "").trim()] as const,
  );
  return Object.fromEntries(given.filter(([name, value]) => value !== "" && value !== String(values[name])));
}

export function HouseRuleFields({
  game,
  values = houseRules(game),
}: {
  game: Game;
  values?: Setup["rules"];
}) {
  const [explained, explain] = useState("");
  const sentence = game.houseRules?.[explained]?.sentence;
  return (
    <div>
      <div class="house-rules">
        {Object.entries(game.houseRules ?? {}).map(([name, rule]) => (
          // biome-ignore lint/a11y/noLabelWithoutControl: either branch below is its control
          <label
            key={`${game.id} ${name}`}
            class="field"
            title={rule.sentence}
            onFocusIn={() => explain(name)}
          >
            {name}
            {rule.others ? (
              <input
                name={fieldName(name)}
                defaultValue={String(values[name])}
                placeholder={rule.others.hint}
                autocomplete="off"
              />
            ) : (
              <select name={fieldName(name)}>
                {[values[name], ...rule.values.filter((value) => value !== values[name])]
                  .map(String)
                  .map((value) => (
                    <option key={value}>{value}</option>
                  ))}
              </select>
            )}
          </label>
        ))}
      </div>
      <p class="faint">
        {sentence ? `${explained}: ${sentence}` : "Choose a field to see what its rule means."}
      </p>
    </div>
  );
}
