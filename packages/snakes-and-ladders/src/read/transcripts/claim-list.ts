import { type Claim, GUESS_FORMS } from "./claims.ts";

const KINDS = ["roll", "move", "jump", "position", "win"] as const;
const JUMP_KINDS = [undefined, "snake", "ladder"] as const;
const CLAIMS_IN_A_PAGE = 8192;
const ABSENT = -(2 ** 31);

/** Each claim has four bytes (kind, variety, flag, name) and three numbers (line, and two of its own). */
interface Page {
  bytes: Int8Array;
  numbers: Int32Array;
}

const present = (value: number | undefined) => (value === ABSENT ? undefined : value);

function ownFields(claim: Claim): [first?: number, second?: number, flag?: boolean] {
  switch (claim.kind) {
    case "roll":
      return [claim.total, claim.topFace];
    case "move":
      return [claim.from, claim.to, claim.stays];
    case "jump":
      return [claim.from, claim.to, claim.eitherEnd];
    case "position":
      return [claim.square, claim.guess?.wording, claim.guessed];
    case "win":
      return [undefined, undefined, claim.isCheer];
  }
}

function varietyOf(claim: Claim): number {
  if (claim.kind === "move") return claim.needs ?? -1;
  if (claim.kind === "jump")
    return JUMP_KINDS.indexOf(claim.jumpKind) + (claim.isSure ? JUMP_KINDS.length : 0);
  return claim.kind === "position" && claim.guess ? GUESS_FORMS.indexOf(claim.guess.form) : 0;
}

/** Claims packed as numbers: they are gone through many times, and a million as objects would not fit in memory. */
export class ClaimList {
  length = 0;
  readonly #pages: Page[] = [];

  push(claim: Claim): void {
    const place = this.length++ % CLAIMS_IN_A_PAGE;
    if (place === 0)
      this.#pages.push({
        bytes: new Int8Array(CLAIMS_IN_A_PAGE * 4),
        numbers: new Int32Array(CLAIMS_IN_A_PAGE * 3),
      });
    const { bytes, numbers } = this.#pages.at(-1)!;
    const [first = ABSENT, second = ABSENT, flag = false] = ownFields(claim);
    bytes[place * 4] = KINDS.indexOf(claim.kind);
    bytes[place * 4 + 1] = varietyOf(claim);
    bytes[place * 4 + 2] = Number(flag);
    bytes[place * 4 + 3] = claim.name ?? -1;
    numbers[place * 3] = claim.line;
    numbers[place * 3 + 1] = first;
    numbers[place * 3 + 2] = second;
  }

  *[Symbol.iterator](): Generator<Claim> {
    for (let index = 0; index < this.length; index++) yield this.at(index)!;
  }

  at(index: number): Claim | undefined {
    if (index < 0 || index >= this.length) return undefined;
    const { bytes, numbers } = this.#pages[Math.floor(index / CLAIMS_IN_A_PAGE)]!;
    const place = index % CLAIMS_IN_A_PAGE;
    const kind = KINDS[bytes[place * 4]!]!;
    const variety = bytes[place * 4 + 1]!;
    const flag = bytes[place * 4 + 2] === 1;
    const name = bytes[place * 4 + 3]! < 0 ? undefined : bytes[place * 4 + 3];
    const line = numbers[place * 3]!;
    const first = present(numbers[place * 3 + 1]);
    const second = present(numbers[place * 3 + 2]);
    switch (kind) {
      case "roll":
        return { kind, line, name, total: first!, topFace: second };
      case "move":
        return {
          kind,
          line,
          name,
          from: first,
          to: second,
          stays: flag,
          needs: variety < 0 ? undefined : variety,
        };
      case "jump":
        return {
          kind,
          line,
          name,
          from: first,
          to: second,
          eitherEnd: flag,
          jumpKind: JUMP_KINDS[variety % JUMP_KINDS.length],
          isSure: variety >= JUMP_KINDS.length,
        };
      case "position": {
        const guess = second === undefined ? undefined : { form: GUESS_FORMS[variety]!, wording: second };
        return { kind, line, name, square: first!, guessed: flag, guess };
      }
      case "win":
        return { kind, line, name, isCheer: flag };
    }
  }
}
