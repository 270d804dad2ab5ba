import { sum } from "@dicetrace/engine";
import { isHop, isJump } from "../../events.ts";
import type { Hop, SnakesMove } from "../../types.ts";
import type { Detail, JumpClaim, MoveClaim, PositionClaim } from "./claims.ts";

const HOP_TYPES = { snake: "Bitten", ladder: "Climbed" };

export const originOf = ({ before }: SnakesMove): number => before.positions[before.player]!;

export const restOf = ({ before, after }: SnakesMove): number => after.positions[before.player]!;

export const hasStayed = ({ events }: SnakesMove): boolean => events.some((event) => event.type === "Stayed");

/** Every square that a right program may name on the way: one past the end too, if it then takes the token back. */
export function squaresOf(move: SnakesMove): number[] {
  const origin = originOf(move);
  const counted = origin + sum(move.faces);
  const squares = counted > move.setup.board.size ? [origin, counted] : [origin];
  for (const event of move.events) if (isHop(event)) squares.push(event.to);
  if (squares.length === 1 || squares.at(-1) !== restOf(move)) squares.push(restOf(move));
  return squares;
}

/** The way of one token in one move, and how far along it a transcript's lines have got. */
export class Journey {
  readonly #move: SnakesMove;
  readonly #squares: number[];
  /** An index into `#squares`, or −1 while no line has said where the token went. */
  #reached = -1;
  /** A jump was told without its squares, so the token may be further than the lines say. */
  #mayBeFurther = false;
  /** Whether a line gave the square that the token stood on. */
  originTold = false;
  /** The line that took the token to `reached`. */
  line = 0;
  /** The last line that told a true jump without its squares. */
  lineOfBareJump = 0;

  constructor(move: SnakesMove) {
    this.#move = move;
    this.#squares = squaresOf(move);
  }

  /** Where the lines so far leave the token. */
  get reached(): number | undefined {
    return this.#squares[this.#reached];
  }

  get isComplete(): boolean {
    return this.reached === restOf(this.#move);
  }

  /** No more need be said. A roll with no word of the token is all that some programs print for an overshoot. */
  get hasEnded(): boolean {
    return this.isComplete || (this.isUntold && hasStayed(this.#move));
  }

  /** The lines name a square short of the rest, and hint at nothing more. */
  get fallsShort(): boolean {
    return this.reached !== undefined && !this.isComplete && !this.#mayBeFurther;
  }

  get isUntold(): boolean {
    return this.reached === undefined && !this.#mayBeFurther;
  }

  /** The jump that a line should tell next. */
  get nextJump(): Hop | undefined {
    const jumps = this.#move.events.filter(isJump);
    return this.reached === undefined ? jumps[0] : jumps.find((jump) => jump.from === this.reached);
  }

  /** Whether a claim is true of this move. If it is, it takes the token that far. */
  takes(claim: Detail): boolean {
    if (claim.kind === "move") return this.#takesMove(claim);
    return claim.kind === "jump" ? this.#takesJump(claim) : this.#takesPosition(claim);
  }

  /** A true word of the win says that the token is on the last square. */
  finish(line: number): void {
    this.#reach(restOf(this.#move), line);
  }

  /** A later line may take the token on from a square on its way. */
  mayStartOn(square: number): boolean {
    const isOnTheWay = this.#squares.slice(1, -1).includes(square);
    return square === originOf(this.#move) || (isOnTheWay && !this.isUntold);
  }

  #takesMove({ from, to, stays, line }: MoveClaim): boolean {
    const origin = originOf(this.#move);
    const staysAtRest = from === to && from === this.reached;
    if (from !== undefined && !this.mayStartOn(from) && !staysAtRest) return false;
    if (to !== undefined && !this.#squares.includes(to, 1) && !(to === origin && this.isUntold)) return false;
    this.originTold ||= from === origin;
    // In "42 is past the end", 42 is where the token did not go.
    const isPastTheEnd = to === undefined || to > this.#move.setup.board.size;
    const end = stays && isPastTheEnd ? origin : to;
    if (end !== undefined) this.#reach(end, line);
    return true;
  }

  #takesPosition({ name, square, guessed, line }: PositionClaim): boolean {
    const isGoodGuess =
      square === restOf(this.#move) ||
      (name !== undefined && this.isUntold && square !== originOf(this.#move));
    if (!this.#squares.includes(square) || (guessed && !isGoodGuess)) return false;
    // Unlike the other claims it tells the present, so it can take the token back.
    if (square !== this.reached) this.#reached = -1;
    this.#reach(square, line);
    return true;
  }

  #takesJump({ from, to, jumpKind, eitherEnd, line }: JumpClaim): boolean {
    const rest = restOf(this.#move);
    const endsRight = (hop: Hop, square: number) => square === hop.to || square === rest;
    const isOfKind = (hop: Hop) => (jumpKind ? hop.type === HOP_TYPES[jumpKind] : hop.type !== "Moved");
    const hops = this.#move.events.filter(isHop).filter(isOfKind);
    if (from === undefined && to === undefined) {
      if (hops.length > 0) this.lineOfBareJump = line;
      this.#mayBeFurther ||= hops.length > 0;
      return hops.length > 0;
    }
    // A bounce may be told from any square before it: the last one, or the one past the end.
    const startsRight = (hop: Hop) =>
      from === undefined ||
      from === hop.from ||
      (to !== undefined && this.#squares.slice(0, this.#indexOf(hop.to)).includes(from));
    const hop = hops.find((each) => endsRight(each, to ?? each.to) && startsRight(each));
    const endsThere = eitherEnd && hops.some((each) => endsRight(each, from!));
    if (hop) this.#reach(to ?? hop.to, line);
    else if (endsThere) this.#reach(from!, line);
    return hop !== undefined || endsThere === true;
  }

  #indexOf(square: number): number {
    return this.#squares.lastIndexOf(square);
  }

  #reach(square: number, line: number): void {
    const index = this.#indexOf(square);
    if (index <= this.#reached) return;
    this.#reached = index;
    this.#mayBeFurther = false;
    this.line = line;
  }
}
