// Finds a name among the words of a line, without knowing any player.
import { trimmed } from "./cleaning.ts";

const EMOJI =
  /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u2680-\u2685]|\u200d|\ufe0f/gu;
const ORNAMENTS = " *=•·~_";

const COUNTER =
  /^(?:(?:turn|round|move|step|roll)\s?(?:no\.?|number)?\s?#?\d+(?:\/\d+)?|#?\d+)\s?[.):,-]?\s(?=\S)/i;
const BRACKETED = /^(?:\[[^\]]*\]|\([^)]*\))\s?(?=\S)/;
const BEFORE_YOU = /^.{1,200} (?=your?$)/i;
/** A full stop that ends a sentence, and not a title or an initial. */
const FULL_STOP = String.raw`(?<!\b(?:dr|mr|mrs|ms|st|jr|sr|prof|\p{L}))\.`;
const BEFORE_A_NAME = new RegExp(
  String.raw`^.*(?:[:=>|?!…]|\s[-–—]\s|\.\.|(?:${FULL_STOP}|,)\s|\bturn[.,]|\bto (?:roll|continue|play|throw)\b(?: the (?:dice|die)\b)?[.,]?|\b(?:enter|key)'?\.)(?=.*[\p{L}\p{N}])`,
  "iu",
);
const BEFORE_A_VERB =
  /(?:[\s:,>|-]|\s(?:has|have|is|are|was|just|then|now|dice|die|turn|and|current|new)|['’](?:s|ve|re)){1,12}$/i;

/** These stand for a player whom another line names. Some programs have no other name for the human. */
export const PRONOUN = /^(?:you|your|u|i|he|she|(?:the |current )?player)$/i;
/** These stand where a name would, and name nobody. */
export const A_THING =
  /^(?:(?:the |your |a )?(?:dice|die|token|piece|pawn)|the|it|(?:the )?(?:number|value) on(?: the)?)$/i;
const NO_NAME = new RegExp(
  `^(?:${[
    "ah alas alright and awesome bad better careful congrats congratulations cool current damn done end enter error",
    "excellent final finally first(?!\\splayer) game go good great hey hit hooray hurray invalid it it's just last let let's lucky my new next",
    "nice no now oh ok okay oops ouch over please press ready round sorry so start the then this time too type ugh uh",
    "initial old original prev previous starting updated",
    "luckily unfortunately unlucky waiting well whoa whoops woohoo wow yay yes yikes you your",
  ]
    .join(" ")
    .replaceAll(" ", "|")})(?![\\p{L}\\p{N}])`,
  "iu",
);

export const withoutEmoji = (text: string): string => text.replace(EMOJI, " ").replace(/\s+/g, " ").trim();

export const withoutVerbHelpers = (words: string): string => words.replace(BEFORE_A_VERB, "");

/** What is left of the words before a verb once sentences, prompts, counters and ornaments are taken off. */
export function bareName(words: string): string {
  const plain = withoutEmoji(words) || words.trim();
  let name = trimmed(withoutVerbHelpers(plain), ORNAMENTS).replace(BEFORE_A_NAME, "");
  for (let before = ""; name !== before; ) {
    before = name;
    name = trimmed(name, `${ORNAMENTS},-`)
      .replace(BRACKETED, "")
      .replace(COUNTER, "")
      .replace(BEFORE_YOU, "");
  }
  if (!/[\p{L}\p{N}\p{So}]/u.test(name) || /^(?:turn|round|move|step) ?#?\d+$/i.test(name)) return "";
  return /^(\[.*\]|<.*>?|\(.*\)|".*"|'.*')$/.test(name) ? trimmed(name, "[]<>()\"' ") : name;
}

/** "Ann" of "Oh no Ann". What is left of "Lucky Luke" is no name, so this serves only to find one that is known. */
export function withoutCries(name: string): string {
  const words = name.split(" ");
  return words.slice(words.findIndex((word) => !NO_NAME.test(word))).join(" ");
}

/** Where only a guess says that words are a name, they must look like one. */
export function looksLikeName(words: string): boolean {
  const [first = "", ...others] = words.split(" ");
  const isShaped = /^[\p{L}\p{N}].*(?<![.!?])$/u.test(words) && others.length < 3;
  const goesOnAsAName = others.every((word) => !/^\p{Ll}{2}/u.test(word)) || /^player$/i.test(first);
  return isShaped && goesOnAsAName && !NO_NAME.test(words) && !PRONOUN.test(words) && !A_THING.test(words);
}

const ONE_NAME = String.raw`(player ?#?\d+|\p{L}[\p{L}\p{N}_-]*(?:(?: \p{L}+){1,2}$)?)`;
const POSSESSIVE =
  /^(?:.{0,60}\b(?:it['’]?s|is|for|now|next|of|starting)[,:]? )?(.{1,140}) ?['’]s (?:turn|chance|go)\b/i;
const GUESSES = [
  String.raw`\b(?:(?:turn|chance) (?:of|for|is)\b|(?:current|next|active) (?:player|turn)(?: is)?|now playing|turn ?[:=])[ :=-]{0,4}${ONE_NAME}`,
  String.raw`^(.{1,100}?)[,: -]{1,4}(?:it['’]?s |it is |now |please ){0,2}(?:your (?:turn|move|go)|press|hit(?!:)|tap|type|click|enter|roll|throw|turn|to (?:roll|play|move)|is (?:rolling|playing|up)|(?:rolls|rolled|throws|threw) (?:the |a )?(?:dice|die))\b`,
  String.raw`\b(?:your (?:turn|go|move)|to (?:roll|throw)(?: the dic?e)?)(?:,| for| \() ?${ONE_NAME}\W{0,9}$`,
].map((source) => new RegExp(source, "iu"));

export const ABOUT_A_TURN =
  /\b(?:turn|chance|roll\w{0,3}|throws?|threw|dice|die|play|playing|move|go|up|press|hit|(?:current|next|active) player)\b/i;
export const ABOUT_ANOTHER_TURN =
  /\b(?:again|another|extra|bonus|skip\w{0,4}|los[et]s?|miss\w{0,3}|over|ends?|ended)\b/i;

/** The name in "Ann, you". It may as well be a cry, as in "Yikes, you". */
export function vocativeIn(words: string): string | undefined {
  const [, called = ""] = /^\[?(.+)[,:\]] ?your?\b[a-z' ]{0,12}$/i.exec(words) ?? [];
  return [bareName(called)].find(looksLikeName);
}

/** The name in "Ann's turn". */
export const ownerOfTurn = (text: string): string | undefined => POSSESSIVE.exec(text)?.[1];

/** The name in "Ann, press Enter to roll" or "Current player: Ann". */
export function guessedAddressee(text: string): string | undefined {
  return GUESSES.map((guess) => bareName(guess.exec(text)?.[1] ?? "")).find(looksLikeName);
}
