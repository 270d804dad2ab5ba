import { checksumOfBytes } from "@dicetrace/log";
import type { Cache } from "@dicetrace/parts";
import { yahtzee } from "../game.ts";
import type { JokerRule } from "../types.ts";
import { type SolveOptions, solve } from "./solver.ts";
import { type Solution, TABLE_LENGTH } from "./table.ts";

/** Raise it when the table's layout changes. */
const LAYOUT = 1;
const TABLE_BYTES = TABLE_LENGTH * Float64Array.BYTES_PER_ELEMENT;

/** The solution from the cache if it is whole there, or else a new one. */
export function cachedSolution(rule: JokerRule, cache: Cache, options?: SolveOptions): Solution {
  const name = `yahtzee-${yahtzee.rulesVersion}-${rule}-${LAYOUT}.bin`;
  // The seal holds the name too, so that another rule's table is not taken for this one.
  const seal = (bytes: Uint8Array) => `${name} ${checksumOfBytes(bytes)}`;

  const stored = cache.read(name) ?? new Uint8Array();
  const bytes = new Uint8Array(stored.subarray(0, TABLE_BYTES));
  if (
    bytes.length === TABLE_BYTES &&
    new TextDecoder().decode(stored.subarray(TABLE_BYTES)) === seal(bytes)
  ) {
    return { rule, table: new Float64Array(bytes.buffer) };
  }
  const solution = solve(rule, options);
  const solved = new Uint8Array(solution.table.buffer);
  cache.write(name, [solved, new TextEncoder().encode(seal(solved))]);
  return solution;
}
