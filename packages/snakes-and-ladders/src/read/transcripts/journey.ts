import { isHop, journeyOf } from "../../events.ts";
import type { Hop, SnakesMove } from "../../types.ts";
import type { Claim } from "./claims.ts";

const HOP_TYPES = { snake: "Bitten", ladder: "Climbed" };

/** The hops of one move, and how far along them a transcript's lines have got. */
export class Journey {
  readonly origin: number;
  readonly rest: number;
  readonly #hops: Hop[];
  /** The line that gives the move's squares. */
  readonly #line: number;
  /** The last hop that has been told, so that a jump told now must be a later one. */
  #told = 0;
  /** Where the lines so far leave the token. */
  reached: number;

  constructor({ events }: SnakesMove, line: number) {
    ({ from: this.origin, to: this.rest } = journeyOf(events)!);
    this.#hops = events.filter(isHop);
    this.#line = line;
    this.reached = this.#hops[0]?.to ?? this.origin;
  }

  /** The hop that a jump told now should be. */
  get nextHop(): Hop | undefined {
    return this.#hops[this.#told + 1];
  }

  /** Takes the square on the move's own line. It may be the rest, with the jumps to it told as well. */
  landsOn(square: number): boolean {
    if (square !== this.rest) this.#told = this.#hops.findIndex((hop) => hop.to === square);
    this.reached = square;
    return this.#told >= 0;
  }

  takes({ from, to, jumpKind, line }: Claim): boolean {
    const at = this.#hops.findIndex(
      (hop, index) => index > this.#told && (hop.type !== "Bounced" || !jumpKind),
    );
    const hop = this.#hops[at];
    if (!hop || (jumpKind && hop.type !== HOP_TYPES[jumpKind])) return false;
    const starts = [hop.from, line === this.#line ? this.origin : hop.from].includes(from ?? hop.from);
    if (!starts || ![hop.to, this.rest].includes(to ?? hop.to)) return false;
    this.#told = (to ?? hop.to) === hop.to ? at : this.#hops.length - 1;
    this.#reach(to ?? hop.to);
    return true;
  }

  /** Takes a line that only says where the token is now, and perhaps where it was. */
  passes({ from = this.origin, to }: Claim): boolean {
    const squares = [this.origin, ...this.#hops.map((hop) => hop.to)];
    if (!squares.includes(from) || !(to === this.rest || squares.includes(to!, this.#told + 1))) return false;
    this.#reach(to!);
    return true;
  }

  #reach(square: number): void {
    if (this.reached !== this.rest) this.reached = square;
  }
}
