// The words by which a line of a transcript shows what kind of sentence it is.

export const ROLL_VERB = /\b(?:rolled|rolls|threw|throws|tossed|tosses)(?![a-z])|rolled(?= an? )/gi;
export const LOOSE_ROLL_VERB = /\b(?:roll|rolling|got|gets|dice|die)(?![a-z])/gi;
/** A whole line that shows what the dice gave: "Dice: 4", "It's a 4". */
export const BARE_ROLL =
  /^\W{0,8}(?:(?:dice|die|roll)(?: (?:roll|value|shows|showed|result))?(?: is)?|it'?s an?)\W{1,4}(\d{1,3})\W{0,4}$/i;
export const AGAIN = /\b(?:again|another|extra|bonus)\b/i;
export const STATUS = /\b(?:now (?:at|on)|new (?:position|square|cell|location))\b/i;
export const JUMP_WORD = /\b(?:snakes?|ladders?|bit|bitten)\b/i;
export const JUMP_SIGNS: Record<string, string> = { "🐍": " snake ", "🪜": " ladder " };
export const WHOSE_TURN =
  /^(?:.{0,60}\b(?:it['’]?s|is|for|now|next|of|starting)[,:]? )?(.{1,140})['’]s (?:turn|chance)\b/i;
/** Numbers beside a word for rolling or moving that count something else: statistics, keys and sides. */
export const ASIDES = new RegExp(
  [
    String.raw`\b(?:in|after|took|of|made) \d{1,9} (?:moves|rolls|throws)\b`,
    String.raw`\b(?:rolled|threw|moved|climbed|bitten)[a-z ]{0,20} \d{1,9} times\b`,
    String.raw`(?<!player ?): ?\d{1,9} (?:wins|moves|rolls)(?=,|\W{0,4}$)`,
    String.raw`\b(?:(?:total|number of) (?:dice )?(?:moves|rolls|throws)|average \w{1,9}|ladders climbed|snakes bitten)[a-z ]{0,20}[:=] ?\d[\d.]{0,20}`,
    String.raw`\b(?:press|enter|type) ['"]?\d['"]? to\b`,
    String.raw`\b\d{1,3}[- ](?:sided|faced)\b`,
  ].join("|"),
  "gi",
);
export const TELLS_A_MOVE =
  /\b(?:rolled|rolls|threw|throws|moved|moves|went|advanced|advances|climbed|climbs|bitten|slid|slides)(?![a-z])/i;
export const ASKS_FOR_A_MOVE = /\b(?:roll|rolling|throw|move|moving)(?![a-z])/i;
export const OTHER_SEQUELS = /\b(?:snakes?|ladders?|bit|bounce[ds]|stay(?:s|ed)|remain(?:s|ed))\b/i;
export const WIN = /\b(?:wins|won(?!['’]t)|winner|(?<=(?<!if )you )win)\b/i;
export const ROLL_TOLD_LAST =
  /\b((?:moved|moves) .{1,60}?)[ ,(]{1,2}(?:after|by|on|with|having) (?:rolling|rolled|a (?:dice |die )?roll of) ((?:an? )?\d{1,9})/i;
export const COUNTERS =
  /\b(?:turn|round|game|step)\s?#?\d+|^\W{0,8}(?:(?:move|roll)\s?#?\d+\s?[:\])=-]|\d+[.):]\s|\d+\])/gi;
/** What stands in place of a name where a program tells an overshoot without one. */
export const NOBODY = /^(you|player|the player)$|[!.]$|\b(move|cannot|invalid)\b/i;
