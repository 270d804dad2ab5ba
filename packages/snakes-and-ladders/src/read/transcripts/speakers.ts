// Whom a sentence is about. This is all that one line leaves behind for the next: the names, and whose turn it is.
import { bareName, looksLikeName, Names } from "@dicetrace/transcripts";
import * as cues from "./cues.ts";
import { NEAR } from "./roll-words.ts";

/** A sentence's player, and its words outside that name: "Won" and "Snake" can be names. */
export interface About {
  name?: number;
  rest: string;
}

export class Speakers {
  readonly names: Names;
  /** Whether a roll, or the start of a turn, has had a name of its own. */
  readonly hasNamed = { roll: false, turn: false };
  /** A name that is not known yet is taken from any roll or start of a turn, and also from these lines. */
  alsoLearnsFrom: "squares" | "wins" | undefined;

  constructor(expected: readonly string[], alsoLearnsFrom?: "squares") {
    this.names = new Names(expected, cues.A_JUMP);
    this.alsoLearnsFrom = alsoLearnsFrom;
  }

  /** Gives whether the sentence starts a named player's turn. "You" then means that player. */
  startTurn(text: string): boolean {
    const addressee = this.names.addressee(text);
    if (addressee !== undefined || /\byour turn\b/i.test(text)) this.names.announced = addressee;
    this.hasNamed.turn ||= addressee !== undefined;
    return addressee !== undefined;
  }

  endTurn(): void {
    this.names.announced = undefined;
  }

  /** Who rolls, by the words before the verb. `stays`: the roll does not move the token. */
  roller(subject: string, verb: string, stays: boolean): number | undefined {
    const { names } = this;
    const near = subject.slice(-NEAR);
    if (stays && cues.NOBODY.test(bareName(near)))
      return names.addressee(near) ?? names.announced ?? names.mentioned(near).name;
    const named = this.#startsSentence(near, verb) ? undefined : names.named(subject);
    const name = named ?? names.implied(subject);
    this.hasNamed.roll ||= named !== undefined;
    this.hasNamed.turn ||= name !== undefined && !names.isPronoun(name);
    return name;
  }

  /** Whether the words before a verb are none of its subject: another sentence, a prompt or an ornament. */
  #startsSentence(before: string, verb: string): boolean {
    const hasCapital = /^[A-Z][a-z]/.test(verb);
    if (/(?:\.\.|…) ?$/.test(before) || (hasCapital && /[.!?] ?$/.test(before))) return true;
    const isAnnounced = this.names.announced !== undefined;
    if (!hasCapital && !isAnnounced) return false;
    const words = bareName(before);
    if (this.names.mentioned(words).name !== undefined) return false;
    if (!/[\p{L}\p{N}]/u.test(words)) return true;
    return (
      hasCapital &&
      /[:>] ?$/.test(before) &&
      (isAnnounced || /^(?:press|hit|enter|type|choose|select|please)\b/i.test(words))
    );
  }

  /** Whom a sentence without a roll is about. */
  about(text: string): About {
    const known = this.names.mentioned(text);
    const learns = this.alsoLearnsFrom === "squares";
    if (known.name !== undefined && !learns) return known;

    const head = text.slice(0, 2 * NEAR);
    const verbs = [cues.TELLS_A_MOVE, cues.STAYS, cues.TELLS_A_SQUARE].map((verb) => head.search(verb));
    const verbAt = Math.min(...verbs.filter((index) => index >= 0));
    if (verbAt === Infinity) return known;
    const subject = text.slice(0, verbAt);
    const rest = text.slice(verbAt);
    const name = bareName(subject);
    const isName = looksLikeName(name) && /\p{L}/u.test(name) && !cues.OF_THE_BOARD.test(name);
    if (learns && isName && /\d/.test(rest) && !cues.JUMP_WORD.test(text))
      return { name: this.names.numberOf(name), rest };
    // A name that is not known may hold digits, as "R2D2" does.
    const isUnknown = known.name === undefined && !/\b\d/.test(subject);
    return isUnknown ? { rest: subject.replace(/\d/g, "") + rest } : known;
  }
}
