import { InputError, type Place } from "@dicetrace/engine";
import { DEEPEST_NESTING } from "./format.ts";

function opensAtMost(text: string, most: number): boolean {
  let opened = 0;
  for (const bracket of "[{") {
    for (let at = text.indexOf(bracket); at >= 0; at = text.indexOf(bracket, at + 1)) {
      if (++opened > most) return false;
    }
  }
  return true;
}

/** Refuses JSON that is nested too deeply, before a parser spends memory or stack on it. */
export function checkNesting(text: string, place: Place): void {
  if (opensAtMost(text, DEEPEST_NESTING)) return;
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') inString = !inString;
    else if (inString) at += char === "\\" ? 1 : 0;
    else if (char === "]" || char === "}") depth--;
    else if ((char === "[" || char === "{") && ++depth > DEEPEST_NESTING) {
      throw new InputError(`this is nested past the limit of ${DEEPEST_NESTING} levels.`, place);
    }
  }
}
