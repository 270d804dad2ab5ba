import type { Claim } from "./claims.ts";

const CLAIMS_IN_A_PAGE = 8192;
/** Its form, its line and two squares. */
const NUMBERS_IN_A_CLAIM = 4;
const ABSENT = -(2 ** 31);

const present = (value: number | undefined) => (value === ABSENT ? undefined : value);

/** Claims packed as numbers: they are gone through many times, and a million as objects would not fit in memory. */
export class ClaimList {
  length = 0;
  readonly #pages: Int32Array[] = [];
  /** A claim without its line and its squares is a form, which many share. */
  readonly #forms: Claim[] = [];
  readonly #formNumbers = new Map<string, number>();

  push(claim: Claim): void {
    const { line, from, to, square, ...form }: Claim & Partial<Record<"from" | "to" | "square", number>> =
      claim;
    const key = JSON.stringify(form);
    if (!this.#formNumbers.has(key)) this.#formNumbers.set(key, this.#forms.push(claim) - 1);
    const place = this.length++ % CLAIMS_IN_A_PAGE;
    if (place === 0) this.#pages.push(new Int32Array(CLAIMS_IN_A_PAGE * NUMBERS_IN_A_CLAIM));
    const numbers = [this.#formNumbers.get(key)!, line, from ?? ABSENT, to ?? square ?? ABSENT];
    this.#pages.at(-1)!.set(numbers, place * NUMBERS_IN_A_CLAIM);
  }

  *[Symbol.iterator](): Generator<Claim> {
    for (let index = 0; index < this.length; index++) yield this.at(index)!;
  }

  at(index: number): Claim | undefined {
    if (index < 0 || index >= this.length) return undefined;
    const page = this.#pages[Math.floor(index / CLAIMS_IN_A_PAGE)]!;
    const start = (index % CLAIMS_IN_A_PAGE) * NUMBERS_IN_A_CLAIM;
    const form = this.#forms[page[start]!]!;
    const line = page[start + 1]!;
    if (form.kind === "roll" || form.kind === "win") return { ...form, line };
    if (form.kind === "position") return { ...form, line, square: page[start + 3]! };
    return { ...form, line, from: present(page[start + 2]), to: present(page[start + 3]) };
  }
}
