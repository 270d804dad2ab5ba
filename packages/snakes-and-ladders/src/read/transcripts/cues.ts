// The words by which a line of a transcript shows what kind of sentence it is.
// Every pattern is anchored or bounded, so that reading takes time linear in a line's length.
import { NO_NUMBER } from "@dicetrace/transcripts";

export const LONGEST_SENTENCE = 400;

const anyOf = (...sources: string[]) => new RegExp(sources.join("|"), "gi");
const PLACE = "(?:position|pos|square|cell|location|tile|spot|space|box|block|field)";
const ARROW = "(?:[=-]{1,3}>|[→➡➜⇒])";

/** The line that dicetrace prints. It is read as it stands, whatever words the player's name is made of. */
export const OWN_LINE =
  /^((?:(?!rolled)[^.:!?,]){1,100}) rolled a (\d{1,9}) and moved from (\d{1,9}) to (\d{1,9})$/;
export const ROLL_VERB = /\b(?:rolled|rolls|threw|throws|tossed|tosses)(?![a-z])|rolled(?= an? )/gi;
/** These tell a roll only on a line that says little else, or that also says where the token went. */
export const LOOSE_ROLL_VERB =
  /\b(?:roll|rolling|throw|got|gets|drew|dice|die|it'?s(?= an? ))(?![a-z])|\bdice(?=val|roll|num)/gi;
/** Words before a loose verb that make its number a setting. */
export const A_SETTING =
  /\b(?:(?:number|no\.?|count) of|enter|many|sides?|faces?|total|(?:max|min)(?:imum)?)\b[a-z ]{0,20}$/i;
/** Above the game, a line with this is of the setup. */
export const A_COUNT = /\b(?:number|no\.?|count) of\b[^:]{0,40}:? ?\d{0,9}$/i;
/** Above the game this may be a house rule, or the first roll. */
export const DICE_COUNT = /^\W{0,8}dice\W{1,4}\d{1,3}$/i;
export const AGAIN = /\b(?:again|another|extra|bonus)\b/i;

/** A line with one of these and a number must be read, or it is an error. */
export const TELLS_A_MOVE =
  /\b(?:rolled|rolls|threw|throws|moved|moves|went|advanced|advances|climbed|climbs|bitten|slid|slides)(?![a-z])/i;
export const ASKS_FOR_A_MOVE = /\b(?:roll|rolling|throw|move|moving)(?![a-z])/i;
export const HAS_HAPPENED = /\b(?:rolled|moved)\b/i;
export const HAS_JUMPED = /\b(?:moved|went|advanced|climbed|bitten|slid|climbs a|slides down a)\b/i;
/** What a bug prints where a move's number should be. */
export const BROKEN_NUMBER = new RegExp(
  String.raw`\b(?:rolled|rolls|threw|got|dice|from|to|at|on|position|square)(?: an?)?[ :=-]{1,3}${NO_NUMBER}|\bmoved from to\b`,
  "i",
);
/** A line like these is never left out: any, and one with \0 in place of a player's name. */
export const FORM_OF_A_MOVE = /\b(?:rolled|rolls|threw|throws) an? \d|\bmove[ds] (?:from|to)\b/i;
export const PLAYER_MOVES =
  /(?:\0|\byou)\W{0,3}(?:(?:rolls|throws|moves)(?! ?[:=])|advances|climbs|slides|got|gets)\b|\b(?:rolled|threw|moved|went|advanced|climbed|bitten|slid)\b/i;
/** Its number is how often something happened, whatever its verb. */
export const HOW_OFTEN = /\d (?:times?|ladders?|snakes?|ones|twos|threes|fours|fives|sixes)\b/i;
/** Many lines speak of snakes and ladders. These say that one was taken. */
export const TOOK_A_JUMP =
  /(?<!(?:almost|nearly|never|not|n't|have) (?:been |got )?)\b(?:(?:climb(?:ed|s)|found|took|hit|got|encountered|(?:landed|stepped) on|(?:bitten|swallowed|eaten) by|slid)(?: up| down)? (?:an? |the )?(?:snake|ladder)(?= *(?:[.!,]|and\b|$))|snake (?:bit|ate|swallowed)\b)/i;
/** The roll that would have finished. */
export const NEEDS = /\b(?:needs?|needed|requires?|exactly) (?:an? |only )?(\d{1,2})\b(?!,| or \d)/i;
export const JUMP_WORD =
  /\b(?:snakes?|ladders?|chutes?|bit|bitten|swallowed|eaten|climb(?:ing)?|shortcut|slither(?:s|ed)?|bounce[ds])\b/i;
export const STAYS =
  /\b(?:stay|stays|stayed|staying|remains?|remained|oversh[o]+ts?|too (?:high|far|big|large|much))\b/i;
/** A line with one of these may say where a token is. If it cannot be read, it is skipped. */
export const TELLS_A_SQUARE = new RegExp(
  [
    String.raw`(?:\b(?:is|are|am|was|now|currently|still|stands|standing)|['’]re) (?:at|on|in)\b`,
    String.raw`(?:\b|(?<=new|cur|current))${PLACE}(?![a-z]{2})`,
    String.raw`\b(?:land(?:s|ed)|reache[sd]|arrive[sd]|go(?:es|ing)?|jump(?:s|ed)?|sent|back|up|down) (?=\D{0,30}\d)`,
    String.raw`\b\d{1,9} ?${ARROW}(?= ?\d)`,
  ].join("|"),
  "i",
);
/** These three are held against all the words of a line that are no names, in lower case. */
export const LIST_OF_SQUARES = new RegExp(`^(?:[a-z]{1,9} )?${PLACE}s?(?: (?:are|now|after|and)){0,9}$`);
export const SCOREBOARD = /^(?:current )?(?:scores?|scoreboard|standings|status|board)?(?: ?and)?$/;
export const SCORE = /^(?:(?:your|s|new|current|total) ){0,3}score(?: is| now| of| for){0,2}$/;
/** What may begin a game that tells no rolls. A board's own lines never read like this. */
export const NAMES_A_TOKEN = /\b(?:is (?:now |currently )?(?:at|on)|new position|land(?:s|ed) on)\b/i;
export const OF_THE_BOARD =
  /\b(?:snakes?|ladders?|head|tail|top|bottom|start|end|enter|finish|goal|winning)\d{0,3}\b/i;
export const WIN =
  /\b(?:wins|won(?!['’]t| the toss)|winner|victorious|(?<=\b(?:is|are) (?:the|our) )(?:champ|champion|victor)|champion(?= is\b|:)|(?<!\b(?:to|will|can|may|an?|the|and|for|per) |\bif you )win(?=\W{0,9}$| the (?:game|match)|!))\b/i;
/** The winner's name comes after these. */
export const WINNER_IS = /winner|champion(?= is\b|:)/i;
/** All that a line says beside a name. Programs cheer a ladder as well as a win. */
export const CHEER =
  /^\W{0,20}(?:game over\W{1,9})?(?:congrat(?:ulation)?s|well done|bravo|hooray|hurray|victory|🏆|(?:has )?(?:reached the (?:finish(?: line)?|end|goal)|finished first))(?: to| for)?\W{0,20}$/i;

/** A sentence with one of these states a rule of the game. */
export const INSTRUCTION =
  /\b(?:if|when|whenever|each|every|whoever|first (?:player(?!['’]s| turn)|one|person|to))\b/i;
/** A line with one of these speaks of a jump that was not taken. */
export const WARNING =
  /\b(?:next (?:snake|ladder)|watch out|beware|avoided|missed (?:an?|the) (?:snake|ladder))\b/i;
export const JUMP_SIGNS: Record<string, string> = { "🐍": " snake ", "🪜": " ladder " };
/** In "a ladder" and "the snake" neither word is a name, even if a player has it. */
export const A_JUMP = /\b(?:an?|the) (?:snake|ladder)\b/gi;

/** Words that seem to tell of a move, and do not: statistics, keys, sides, the game's title and jumps not taken. */
export const ASIDES = anyOf(
  String.raw`\b(?:in|after|took|of|made|with) \d{1,9} (?:dice )?(?:moves|rolls|throws|turns)\b`,
  String.raw`\b(?:rolled|threw|moved|climbed|bitten)[a-z ]{0,20} \d{1,9} times?\b`,
  String.raw`(?<!player ?): ?\d{1,9} (?:wins|moves|rolls)(?=,|\W{0,4}$)`,
  String.raw`\b(?:(?:total|number of|no\.? of) (?:dice |die )?(?:moves|rolls|throws)|average \w{1,9}|ladders climbed|snakes bitten|wins|(?:roll|move|dice) count)[a-z ]{0,30}[:=] ?\d[\d.]{0,20}`,
  String.raw`^(?:rolls|moves|throws)(?: so far| taken| made)? ?[:=] ?\d{1,9}$`,
  String.raw`\b(?:press|enter|type) ['"]?\d['"]? (?:to|for)\b`,
  String.raw`\b\d{1,9} (?:squares?|spaces?|steps?) (?:behind|away|short|left|to go)\b`,
  String.raw`['’]s (?:path|route|history) ?:[\d ,>[\]→-]{1,2000}$`,
  String.raw`\b\d{1,3}[- ](?:sided|faced)\b`,
  String.raw`\(\d ?(?:-|to) ?\d{1,3}\)(?= ?:)`,
  String.raw`\bsnakes? ?(?:and|&|'?n'?) ?ladders?\b`,
  String.raw`\b(?:no|neither|not (?:\w{1,9} ){0,2}an?) (?:snake|ladder)s?(?:(?:,| or| nor| and| ?/) ?(?:no |an? )?(?:snake|ladder)s?)?`,
);

const WHO = String.raw`(player ?#?\d{1,3}|\p{L}[\p{L}\p{N}_-]{0,40}(?: \p{L}{1,40})??)`;
const IS = String.raw`(?: is\b[ :]{0,3}| ?[:=] ?)`;

const TO_ROLL = "to (?:roll|throw)(?: (?:the |a |your )?dic?e)?";
const PROMPT_END = String.raw`[ )\]]?[:.…>!?]{1,6} ?`;

const promptWith = (words: string) =>
  String.raw`(?![^:?]{0,80}\b(?:press|hit|roll\w{0,3}|thr[eo]ws?|turn|moved|got)\b)(?=[^:?]{0,80}\b(?:${words})\b)[^:?]{1,80}[:?] ?(?=\p{L})`;
const ASKS_FOR_SETUP = "how many|number of|enter|names?|size";

/** Piped answers are not echoed, so the questions about the board and the players run into the game's first line. */
export const UNANSWERED_PROMPTS = new RegExp(
  `^${promptWith(ASKS_FOR_SETUP)}(?:${promptWith(String.raw`${ASKS_FOR_SETUP}|(?:snake|ladder)s?\d{0,3}|head|tail|start|end`)}){1,500}`,
  "iu",
);

/** Other orders of words, put into the one that the grammar reads. */
export const REWORDINGS: readonly [RegExp, string][] = [
  [/\bsp(?:un|ins)(?= (?:an? )?\d)/i, "rolled"],
  // A prompt that ends in no space runs into the next line.
  [
    /\b((?:[Pp]ress|[Hh]it) (?:[\p{L}' ]{1,40} )?(?:[Ee]nter|key|roll|dic?e|continue|play))(?=\p{Lu})/u,
    "$1... ",
  ],
  // What follows a prompt on its line is a sentence of its own, and the prompt's verb tells no roll.
  [
    new RegExp(
      String.raw`\b((?:press|hit|tap) \W?(?:enter|return|space|any key)\W?) ${TO_ROLL}${PROMPT_END}(?=\d{1,2}\W{0,3}$)`,
      "i",
    ),
    "$1 to move... dice ",
  ],
  [new RegExp(String.raw`\b${TO_ROLL}${PROMPT_END}(?=\p{L}\D{0,60}\d)`, "iu"), "to move... "],
  [new RegExp(String.raw`\b(to (?:continue|play))${PROMPT_END}(?=\p{L})`, "iu"), "$1... "],
  [
    /\b((?:moved|moves) .{1,60}?)[ ,(]{1,2}(?:after|by|on|with|having) (?:rolling|rolled|a (?:dice |die )?roll of) ((?:an? )?\d{1,9})/i,
    "rolled $2 and $1",
  ],
  [/^🎲(?=\W{0,3}\d{1,3}\W{0,3}$)|\byour (?:[a-z]{1,9} )?(?:number|value)(?= is\b|:)/iu, "dice"],
  [/\b(dice|die) (?:landed|lands|stopped|fell) on\b/i, "$1 shows"],
  [
    new RegExp(
      String.raw`\b(?:the )?(?:dice|die|roll|rolled|number)(?: (?:value|roll|number|result|rolled|thrown))? (?:for|of|by) ${WHO}${IS}(?=\d)`,
      "iu",
    ),
    ". $1 rolled ",
  ],
  [
    new RegExp(String.raw`\b(?:the )?(?:new |current |final )?${PLACE} (?:for|of) ${WHO}${IS}(?=\d)`, "iu"),
    ". $1 is at ",
  ],
  [new RegExp(String.raw`\b(${PLACE}\W{1,3})(\d{1,9}) ?\+ ?\d{1,4} ?= ?(?=\d)`, "i"), "$1 from $2 to "],
  [/\b((?:rolled|rolls) (?:an? )?(\d{1,4}))[:, (]{1,3}(\d{1,9}) ?\+ ?\2 ?= ?(?=\d)/i, "$1 from $3 to "],
  [new RegExp(String.raw`\b((?:at|on|to|${PLACE})\W{1,3}\d{1,9}) ?/ ?\d{1,9}`, "i"), "$1"],
  // "Roll 1 or 6 to get on the board" tells that the token stayed.
  [
    /\b(?:roll|throw|get|needs?)(?: to (?:roll|get|throw))? (?:an? )?\d{1,2}(?: or (?:an? )?\d{1,2}){0,3} to (?:get (?:on|in|out|started)|enter|start|begin|open|leave|come)\b/i,
    " stays ",
  ],
  [/\bup (?:you|we) go\b/i, " ladder "],
  [/\bdown (?:you|we) go\b/i, " snake "],
  // What a player must roll says nothing of what was rolled.
  [
    /\b(?:(?:must|ha(?:ve|s) to|should) (?:roll|throw|get|land|reach)(?![a-z ]{0,12}exact)[a-z ]{1,20}\d{1,9}(?: or (?:an? )?\d{1,2}){0,3}|(?:roll|throw|get) (?:an? )?\d{1,2}(?: or (?:an? )?\d{1,2}){0,3}(?= to [a-z]))/i,
    " ",
  ],
  [
    /\b(?:out of (?:the )?(?:board|bounds?|range)|(?:past|beyond) the (?:end|board|last|finish))\b/i,
    " stays ",
  ],
];

/** The square that the words before a roll's verb may give: "Ann, on square 5, rolls". */
export const ORIGIN = new RegExp(
  String.raw`(?:['’]s)?[ ,(|.:-]{1,4}(?:(?:(?:who )?(?:is|was|are|were) )?(?:currently |now |standing )?(?:at|on|in|from|@)(?: ${PLACE})?|(?:current |old )?${PLACE}(?: is)?) ?[:=]? ?(\d{1,9})\)?([ ,.:|-]{0,4}(?:and )?(?:you )?)$`,
  "i",
);

/** It has no number but its own and a player's, and tells of nothing that has happened. */
export const MENU_CHOICE =
  /^\W{0,3}\d[.):\]] ?(?!.*\b(?:rolled|moved|wins|won|winner|snake|ladder)\b)(?:player ?#?\d|\D){1,60}$/i;

/** A digit at the end of a word, as in "Good luck1", and no other after it. */
export const STRAY_DIGIT = /(?<=\p{Ll}{3})\d(?=\D{0,200}$)/u;

export const COUNTERS =
  /\b(?:turn|round|game|step)\s?#?\d+|^\W{0,8}(?:(?:move|roll)\s?#?\d+\s?[:\])=-]|\d+[.):]\s|\d+\])/gi;
/** What stands in place of a name where a program tells an overshoot without one. */
export const NOBODY = /^(you|player|the player)$|[!.]$|\b(move|cannot|invalid)\b/i;
/** How a line ends that stops in the middle of a move. */
export const UNFINISHED =
  /\b(?:rolled|rolls|an?|and(?: m\w{0,4})?|move[ds](?: f\w{0,3})?|move[ds] from(?: \w{1,9})? \d{1,9}(?: t)?|to)$|->$/i;
