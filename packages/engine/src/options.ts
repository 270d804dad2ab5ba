import { InputError } from "./errors.ts";
import { isRecord } from "./shapes.ts";
import { quote, suggest } from "./wording.ts";

/** Refuses an option that a function does not have, which would otherwise be ignored in silence. */
export function checkOptions(caller: string, options: object, known: readonly string[]): void {
  if (!isRecord(options))
    throw new InputError(`the options of ${caller} are an object, not ${quote(options)}.`);
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const hint = known.includes("setup") ? " Players, rules and boards go in setup." : "";
  throw new InputError(`${caller} has no option ${quote(unknown)}. ${suggest(unknown, known)}${hint}`);
}
