import { type Game, isRefusal, listed, Match, quote, type Setup } from "@dicetrace/engine";
import { Contradiction, CUT_SHORT, type Seating, type ToldMove } from "@dicetrace/transcripts";
import { keeping, keptFaces, REROLLS } from "../commands.ts";
import { DICE } from "../scoring.ts";
import type { CardCommand, CardMove, CardState } from "../types.ts";
import { boxOn } from "./box-names.ts";
import { inOrder } from "./claims.ts";
import type { NamedClaim, Transcript } from "./transcript.ts";

type Said<K extends NamedClaim["kind"]> = Extract<NamedClaim, { kind: K }>;

const BONUS_RULES = { upper: "upper-bonus", yahtzee: "joker" };

/** Which dice a line rolls again. It tells their places only through the order of the dice that it makes. */
function placesOf(dice: readonly number[], { kept, faces, dice: made }: Said<"reroll">): number[] {
  const makesThem = (places: number[]) =>
    inOrder(keptFaces(dice, places)) === inOrder(kept) &&
    dice.every(
      (face, place) => made[place] === (places.includes(place) ? faces[places.indexOf(place)] : face),
    );
  const usual = keeping(dice, kept).places;
  return [...([usual, ...REROLLS].find(makesThem) ?? usual)];
}

/** Plays a transcript's lines through the game's machine, and holds what they say against the events. */
export class ClaimChecker {
  readonly #transcript: Transcript;
  readonly #seats: Seating["seats"];
  readonly #setup: Setup;
  readonly #match: Match;
  /** The index of the first claim that is not checked yet. */
  #next = 0;

  constructor(game: Game, transcript: Transcript, { setup, seats }: Seating) {
    this.#transcript = transcript;
    this.#seats = seats;
    this.#setup = setup;
    this.#match = new Match(game, setup);
  }

  /** The good moves. It throws a `Contradiction` at a fault, and an `InputError` at a line that cannot be read. */
  *moves(warn?: (line: number, message: string) => void): Generator<ToldMove<CardMove>> {
    const { claims, ending } = this.#transcript;
    for (let claim = claims[0]; claim; claim = claims[this.#next]) {
      this.#next++;
      if (claim.kind === "win") this.#win(claim);
      else if (claim.kind === "tie") this.#tie(claim);
      else if (claim.kind === "bonus") throw this.#unearned(claim);
      else yield { move: this.#moveUnlessExcused(claim), line: claim.line, evidence: "faces" };
    }
    if (ending.unread && !ending.isCut) throw ending.unread;
    if (ending.unread) warn?.(ending.last!.line, CUT_SHORT);
  }

  get #state(): CardState {
    return this.#match.state as CardState;
  }

  get #name(): string {
    return this.#setup.players[this.#state.player]!;
  }

  #isBy({ name }: NamedClaim, seat: number): boolean {
    return name === undefined || this.#seats[name] === seat;
  }

  #moveUnlessExcused(claim: Said<"roll" | "reroll" | "score">): CardMove {
    try {
      return this.#move(claim);
    } catch (error) {
      throw (error instanceof Contradiction && claim.excuse) || error;
    }
  }

  #move(claim: Said<"roll" | "reroll" | "score">): CardMove {
    const { line } = claim;
    if (!this.#state.over && !this.#isBy(claim, this.#state.player)) {
      const message = `${this.#transcript.names[claim.name!]} plays, but it is ${this.#name}'s turn.`;
      throw new Contradiction({ line, rule: "rounds", message });
    }
    if (claim.kind === "roll") return this.#play({ type: "Roll" }, claim.dice, line);
    return claim.kind === "reroll" ? this.#reroll(claim) : this.#score(claim);
  }

  #play(command: CardCommand, faces: number[], line: number): CardMove {
    const move = this.#match.play(command, faces);
    if (!isRefusal(move)) return move as CardMove;
    throw new Contradiction({
      line,
      rule: move.rule,
      message: move.message,
      faces: faces.length > 0 ? faces : undefined,
    });
  }

  #reroll(claim: Said<"reroll">): CardMove {
    const { line, kept, faces } = claim;
    const { dice, over } = this.#state;
    const wrong = (message: string) => new Contradiction({ line, rule: "rolls", message, faces });
    const name = this.#name;
    const places = placesOf(dice, claim);
    if (dice.length > 0 && !over && places.length + kept.length !== DICE)
      throw wrong(`${name} keeps ${kept.join(" ")}, but the dice show ${dice.join(" ")}.`);
    // With no dice on the table the machine's refusal says more than a count of faces would.
    const move = this.#play(
      { type: "Reroll", places: dice.length > 0 ? places : [...faces.keys()] },
      faces,
      line,
    );
    if (inOrder(move.after.dice) === inOrder(claim.dice)) return move;
    throw wrong(
      `${name}'s dice make ${move.after.dice.join(" ")}, but the line says ${claim.dice.join(" ")}.`,
    );
  }

  #score({ line, box: named, words, points }: Said<"score">): CardMove {
    const box = boxOn(this.#transcript.sheet, named);
    if (!box) throw new Contradiction({ line, rule: "one-box", message: `there is no box ${quote(words)}.` });
    const move = this.#play({ type: "Score", box }, [], line);
    const scored = move.events.find((event) => event.type === "Scored");
    if (scored?.points !== points) {
      const message = `${move.before.dice.join(" ")} scores ${scored?.points ?? "nothing"} in ${box}, but the line says ${points}.`;
      throw new Contradiction({ line, rule: scored?.rule ?? "one-box", message });
    }
    this.#bonuses(move, line);
    return move;
  }

  /** Each bonus that a move earns must be told right after it, unless the file stops there. */
  #bonuses({ events, before }: CardMove, scoreLine: number): void {
    const { claims } = this.#transcript;
    const name = this.#setup.players[before.player];
    let untold = events.filter((event) => event.type === "BonusEarned");
    for (let claim = claims[this.#next]; claim?.kind === "bonus"; claim = claims[++this.#next]) {
      const { line, bonus, points } = claim;
      const earned = untold.find((event) => event.kind === bonus);
      if (!earned || !this.#isBy(claim, before.player)) throw this.#unearned(claim);
      if (earned.points !== points) {
        const message = `the ${bonus} bonus is ${earned.points}, but the line says ${points}.`;
        throw new Contradiction({ line, rule: BONUS_RULES[bonus], message });
      }
      untold = untold.filter((event) => event !== earned);
    }
    const [missing] = untold;
    if (!missing || this.#next === claims.length) return;
    const message = `${name} earns the ${missing.kind} bonus of ${missing.points} here, but no line says so.`;
    throw new Contradiction({ line: scoreLine, rule: BONUS_RULES[missing.kind], message });
  }

  #unearned({ line, bonus, name }: Said<"bonus">): Contradiction {
    const who = name === undefined ? "someone" : this.#transcript.names[name];
    const message = `the line says that ${who} earns the ${bonus} bonus, but no move earns it here.`;
    return new Contradiction({ line, rule: BONUS_RULES[bonus], message });
  }

  /** Before the end it may tell how the game stands. */
  #tie({ line }: Said<"tie">): void {
    const { over, winners } = this.#state;
    if (!over || winners.length > 1) return;
    const message = `${this.#setup.players[winners[0]!]} wins, but the line tells of a tie.`;
    throw new Contradiction({ line, rule: "win", message });
  }

  #win({ line, winners, total, subject, isBrief }: Said<"win">): void {
    const state = this.#state;
    const wrong = (message: string) => new Contradiction({ line, rule: "win", message });
    if (!state.over) throw wrong(`the line tells of a win, but ${this.#name} still has a box to fill.`);
    const best = this.#match.game.scores(state, this.#setup)[state.winners[0]!];
    const names = listed(state.winners.map((seat) => this.#setup.players[seat]!));
    const truth = `${names} ${state.winners.length > 1 ? "win" : "wins"} with ${best}`;
    const named = isBrief ? this.#transcript.claims.flatMap((claim) => claim.winners) : winners;
    const told = new Set(named.map((name) => this.#seats[name]));
    const namesNobody = subject.trim() === "" && state.winners.length === 1;
    const isRight =
      winners.every((name) => state.winners.includes(this.#seats[name]!)) &&
      state.winners.every((seat) => told.has(seat));
    if (!namesNobody && !isRight) throw wrong(`${truth}, but the line names ${quote(subject.trim())}.`);
    if (total !== undefined && total !== best) throw wrong(`${truth}, but the line says ${total}.`);
  }
}
