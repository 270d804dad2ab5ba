import { checksumOfBytes } from "@dicetrace/log";
import type { Cache } from "@dicetrace/parts";
import type { JokerRule } from "../types.ts";
import { type SolveOptions, solve } from "./solver.ts";
import type { Layout, Solution } from "./table.ts";

/** Raise it when the table's layout changes. */
const LAYOUT = 1;

/** The solution from the cache if it is whole there, or else a new one. */
export function cachedSolution(
  layout: Layout,
  rule: JokerRule,
  rulesVersion: number,
  cache: Cache,
  options?: SolveOptions,
): Solution {
  const name = `${layout.sheet.id}-${rulesVersion}-${rule}-${LAYOUT}.bin`;
  const size = layout.length * Float64Array.BYTES_PER_ELEMENT;
  // The seal holds the name too, so that another rule's table is not taken for this one.
  const seal = (bytes: Uint8Array) => `${name} ${checksumOfBytes(bytes)}`;

  const stored = cache.read(name) ?? new Uint8Array();
  const bytes = new Uint8Array(stored.subarray(0, size));
  if (bytes.length === size && new TextDecoder().decode(stored.subarray(size)) === seal(bytes)) {
    return { layout, rule, table: new Float64Array(bytes.buffer) };
  }
  const solution = solve(layout, rule, options);
  const solved = new Uint8Array(solution.table.buffer);
  cache.write(name, [solved, new TextEncoder().encode(seal(solved))]);
  return solution;
}
