import { indented, ruleValues } from "@dicetrace/engine";
import type { Command } from "commander";
import { defineCommand, gameArgument, json } from "../flags.ts";
import { gameNamed } from "../games.ts";
import { print, printJson } from "../output.ts";

function printSection(title: string, rows: [name: string, ...lines: string[]][]): void {
  if (rows.length === 0) return;
  const width = Math.max(...rows.map(([name]) => name.length));
  print(title, "bold");
  for (const [name, first = "", ...more] of rows) {
    print(
      indented([
        `${name.padEnd(width)}  ${first}`.trimEnd(),
        ...more.map((line) => `${" ".repeat(width)}  ${line}`),
      ]),
    );
  }
  print("");
}

async function rules(name: string, flags: { json?: boolean }): Promise<void> {
  const game = await gameNamed(name);
  const houseRules = Object.entries(game.houseRules ?? {});
  const listing = {
    rules: Object.entries(game.rules).map(([id, sentence]) => ({ id, sentence })),
    houseRules: houseRules.map(([name, { sentence, values, others }]) => ({
      name,
      sentence,
      default: values[0],
      values,
      others: others?.hint,
    })),
    properties: (game.properties ?? []).map(({ name }) => ({ name })),
    cases: Object.entries(game.cases ?? {}).map(([name, { sentence, needs }]) => ({ name, sentence, needs })),
  };
  if (flags.json) return printJson(listing);

  const needing = (needs: object = {}) =>
    Object.entries(needs)
      .map((rule) => ` Try --rule ${rule.join("=")}.`)
      .join("");
  printSection(
    `Rules of ${game.title}`,
    listing.rules.map(({ id, sentence }) => [id, sentence]),
  );
  printSection(
    "House rules (--rule NAME=VALUE; the first value is the default)",
    houseRules.map(([name, rule]) => [name, ruleValues(rule), rule.sentence]),
  );
  printSection(
    "Properties (check holds the game to these)",
    listing.properties.map(({ name }) => [name]),
  );
  printSection(
    "Edge cases (find --case NAME)",
    listing.cases.map(({ name, sentence, needs }) => [name, sentence + needing(needs)]),
  );
}

export function addRules(program: Command): void {
  defineCommand(program, "rules", {
    summary: "list a game's rules, house rules, properties and edge cases",
    flags: [json()],
    examples: ["dicetrace rules yahtzee"],
  })
    .argument(...gameArgument)
    .action(rules);
}
